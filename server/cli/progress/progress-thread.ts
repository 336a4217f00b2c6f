// The entry of the thread of `withProgress`.
import { parentPort } from 'node:worker_threads';
import { ProgressLine } from './line.ts';
import { writerTo, type ProgressStart } from './index.ts';

const DRAW_EVERY_MS = 500;

parentPort?.once('message', ({ fd, style, memory, startedAt }: ProgressStart) => {
  const line = new ProgressLine(writerTo(fd), memory);
  let step = 'Working';
  parentPort?.on('message', (text: string) => (step = text));
  setInterval(() => line.draw(style, step, Date.now() - startedAt), DRAW_EVERY_MS);
});
