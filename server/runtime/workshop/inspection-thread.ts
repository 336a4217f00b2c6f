// The entry of the thread of `inspectorOnThread`.
import { parentPort } from 'node:worker_threads';
import { loadPlugins } from '../plugins/index.ts';
import { inspect } from './inspection.ts';
import type { InspectionOrder } from './inspector.ts';

parentPort?.once('message', ({ files, settings, inspection }: InspectionOrder) => {
  void loadPlugins(settings)
    .then((plugins) => inspect({ ...files, plugins }, settings, inspection))
    .then((report) => parentPort?.postMessage(report));
});
