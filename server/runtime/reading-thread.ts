// The entry of the thread of `readerOnThread`.
import { parentPort } from 'node:worker_threads';
import type { AreaSource } from '../engine/index.ts';
import { rereadAreas } from './world-files.ts';

parentPort?.once('message', ({ paths, loaded }: { paths: string[]; loaded: Map<string, AreaSource> }) => {
  void rereadAreas(paths, loaded).then((fresh) => parentPort?.postMessage(fresh));
});
