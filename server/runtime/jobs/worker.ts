import { Worker } from 'node:worker_threads';
import type { SettingValues } from '../../engine/index.ts';

/** Does one job's work. It is given one at a time. */
export type Work = (name: string, input: unknown) => Promise<unknown>;

// Far more than any job should take. It only frees the thread from one that never ends.
const LONGEST_JOB_MS = 60_000;

/** The thread starts with the first job, and is replaced after one that fails. */
export function workOnThread(settings: SettingValues): Work {
  let thread: Worker | undefined;
  return (name, input) => {
    const worker = (thread ??= new Worker(new URL('job-thread.js', import.meta.url)));
    return new Promise((resolve, reject) => {
      const fail = (error: Error): void => {
        clearTimeout(deadline);
        thread = undefined;
        void worker.terminate();
        reject(error);
      };
      const deadline = setTimeout(() => fail(new Error(`The job ${name} did not end.`)), LONGEST_JOB_MS);
      worker.once('error', fail).once('message', (output: unknown) => {
        clearTimeout(deadline);
        worker.off('error', fail);
        resolve(output);
      });
      worker.postMessage({ name, input, settings });
    });
  };
}
