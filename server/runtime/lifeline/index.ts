import { Worker } from 'node:worker_threads';

/** Sees to it that this process does not outlive that one, which is its parent. */
export function tieTo(gatewayPid: number): void {
  const resourceLimits = { maxYoungGenerationSizeMb: 1 };
  new Worker(new URL('lifeline-thread.js', import.meta.url), { workerData: gatewayPid, resourceLimits }).unref();
}
