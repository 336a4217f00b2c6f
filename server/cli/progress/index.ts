import { writeSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { printable } from '../../formats/problems.ts';
import { ProgressLine, type ProgressStyle } from './line.ts';

export interface Progress {
  /** Says what is being done now. */
  readonly step: (text: string) => void;
  /** Whatever is printed during the work goes through this, so that the line makes way for it. */
  readonly aside: (print: () => void) => void;
}

/** What `progress-thread.ts` is sent first. The steps follow, as strings. */
export interface ProgressStart {
  readonly fd: number;
  readonly style: ProgressStyle;
  readonly memory: SharedArrayBuffer;
  readonly startedAt: number;
}

interface Surroundings {
  readonly stderr: { readonly isTTY?: boolean; readonly fd: number };
  readonly env: NodeJS.ProcessEnv;
}

const UNSEEN: Progress = { step() {}, aside: (print) => print() };

export function progressStyle({ stderr, env }: Surroundings): ProgressStyle | undefined {
  if (!stderr.isTTY || env.MUDWRIGHT_PROGRESS === 'off') return undefined;
  return env.MUDWRIGHT_PROGRESS === 'reader' || env.TERM === 'dumb' ? 'sentences' : 'redrawn';
}

/** A thread's own `process.stderr` would wait for the main thread. */
export function writerTo(fd: number): (text: string) => void {
  return (text) => {
    try {
      writeSync(fd, text);
    } catch {
      // A terminal that is busy or has gone is no reason to stop the work.
    }
  };
}

/** Shows how `work` is going, where a person is watching. A thread draws it, since one file can hold this one for long. */
export async function withProgress<T>(
  work: (progress: Progress) => Promise<T>,
  surroundings: Surroundings = process,
): Promise<T> {
  const style = progressStyle(surroundings);
  if (!style) return work(UNSEEN);
  const { fd } = surroundings.stderr;
  const line = new ProgressLine(writerTo(fd));
  const thread = new Worker(new URL('progress-thread.js', import.meta.url));
  thread.postMessage({ fd, style, memory: line.memory, startedAt: Date.now() } satisfies ProgressStart);
  thread.unref();
  try {
    return await work({
      step: (text) => thread.postMessage(printable(text)),
      aside(print) {
        line.hold();
        try {
          print();
        } finally {
          line.release();
        }
      },
    });
  } finally {
    line.hold();
    await thread.terminate();
  }
}
