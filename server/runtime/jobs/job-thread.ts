// The entry of the thread of `workOnThread`.
import { parentPort } from 'node:worker_threads';
import { standardRules } from '../rules.ts';

const { jobs } = standardRules();

parentPort?.on('message', ({ name, input }: { name: string; input: unknown }) => {
  parentPort?.postMessage(jobs.get(name)?.work(input));
});
