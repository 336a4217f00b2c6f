// The entry of the thread of `readerOnThread`.
import { parentPort } from 'node:worker_threads';
import { loadPlugins } from '../plugins/index.ts';
import { CannotStart } from '../world-files.ts';
import { readerOf, type AreaReader, type ReadRequest } from './reading.ts';
import type { ReaderSetup } from './worker.ts';

async function prepare({ files, settings }: ReaderSetup): Promise<AreaReader> {
  try {
    return readerOf({ ...files, plugins: await loadPlugins(settings) });
  } catch (error) {
    if (error instanceof CannotStart) return () => Promise.resolve(error.message);
    throw error;
  }
}

parentPort?.once('message', (setup: ReaderSetup) => {
  const reader = prepare(setup);
  parentPort?.on('message', (request: ReadRequest) => {
    void reader.then((read) => read(request)).then((fresh) => parentPort?.postMessage(fresh));
  });
});
