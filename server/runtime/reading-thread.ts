// The entry of the thread of `readerOnThread`.
import { parentPort } from 'node:worker_threads';
import type { AreaSource, SettingValues } from '../engine/index.ts';
import { loadPlugins } from './plugins.ts';
import type { FreshAreas } from './reloader.ts';
import { CannotStart, rereadAreas } from './world-files.ts';

interface Request {
  readonly paths: readonly string[];
  readonly lenient?: boolean;
  readonly settings: SettingValues;
  readonly loaded: ReadonlyMap<string, AreaSource>;
}

async function read({ paths, lenient, settings, loaded }: Request): Promise<FreshAreas | string> {
  try {
    return await rereadAreas({ paths, lenient, plugins: await loadPlugins(settings) }, loaded);
  } catch (error) {
    if (error instanceof CannotStart) return error.message;
    throw error;
  }
}

parentPort?.once('message', (request: Request) => {
  void read(request).then((fresh) => parentPort?.postMessage(fresh));
});
