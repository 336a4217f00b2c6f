import { Worker } from 'node:worker_threads';
import { StoreError } from './errors.ts';
import { flatten } from './flat-batch.ts';
import type { Synchronous, Writer } from './rows.ts';
import type { Assignment } from './store-thread.ts';

function startThread(assignment: Assignment): Worker {
  const thread = new Worker(new URL('store-thread.js', import.meta.url), {
    resourceLimits: { maxYoungGenerationSizeMb: 4 },
  });
  thread.postMessage(assignment);
  return thread;
}

/** Commits on one thread and checkpoints on another, so that neither the loop nor a commit waits for a slow disk. */
export function startWriter(file: string, synchronous: Synchronous): Writer {
  const writing = startThread({ job: 'write', file, synchronous });
  const threads = [writing, startThread({ job: 'checkpoint', file, synchronous })];
  const exits = threads.map((thread) => new Promise((resolve) => thread.once('exit', resolve)));
  let pending: { resolve(): void; reject(error: Error): void } | undefined;
  let broken: Error | undefined;

  writing.on('message', (failure: string | undefined) =>
    failure ? pending?.reject(new StoreError(failure)) : pending?.resolve(),
  );
  for (const thread of threads) {
    thread.on('error', (error: Error) => {
      broken = error;
      pending?.reject(error);
    });
  }
  return {
    commit: (batch) =>
      new Promise((resolve, reject) => {
        if (broken) throw broken;
        pending = { resolve, reject };
        writing.postMessage(flatten(batch));
      }),
    async close() {
      for (const thread of threads) thread.postMessage('close');
      await Promise.all(exits);
    },
  };
}
