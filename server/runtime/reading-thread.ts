// The entry of the thread of `readerOnThread`.
import { parentPort } from 'node:worker_threads';
import { rereadAreas } from './world-files.ts';

parentPort?.once('message', ({ paths, loaded }: { paths: string[]; loaded: Map<string, string> }) => {
  void rereadAreas(paths, loaded).then((fresh) => parentPort?.postMessage(fresh));
});
