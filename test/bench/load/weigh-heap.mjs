// Loaded into each of a server's processes. Now and then it collects the garbage, and notes what is left in a file
// named after the process: the collector runs too seldom by itself for its troughs to show a slow leak.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { isMainThread } from 'node:worker_threads';

const asked = new URL(import.meta.url).searchParams;

function weigh() {
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  appendFileSync(join(asked.get('folder'), String(process.pid)), `${Date.now()} ${heapUsed + external}\n`);
}

if (isMainThread) setInterval(weigh, Number(asked.get('everyMs'))).unref();
