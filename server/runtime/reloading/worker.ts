import { Worker } from 'node:worker_threads';
import type { SettingValues } from '../../engine/index.ts';
import type { WorldFiles } from '../world-files.ts';
import type { AreaReader, FreshAreas } from './reading.ts';

export interface ReaderSetup {
  /** The thread loads the plugins itself. */
  readonly files: Omit<WorldFiles, 'plugins'>;
  readonly settings: SettingValues;
}

/** The thread holds a second copy of the world, which is worth its memory only while someone is building. */
const IDLE_MS = 10 * 60 * 1000;

/** Reads and checks the files on a thread, while everyone plays on. */
export function readerOnThread({ paths, copies, lenient }: WorldFiles, settings: SettingValues): AreaReader {
  let thread: Worker | undefined;
  let idle: NodeJS.Timeout | undefined;
  let waiting: { resolve(fresh: FreshAreas | string): void; reject(error: unknown): void } | undefined;

  function dismiss(): void {
    void thread?.terminate();
    thread = undefined;
  }

  function start(): Worker {
    const setup: ReaderSetup = { files: { paths, copies, lenient }, settings };
    const started = new Worker(new URL('reading-thread.js', import.meta.url));
    const fail = (error: unknown): void => {
      if (thread !== started) return;
      dismiss();
      waiting?.reject(error);
    };
    started.on('message', (fresh: FreshAreas | string) => waiting?.resolve(fresh));
    started.on('error', fail).on('exit', () => fail(new Error('The thread that reads areas has ended.')));
    started.postMessage(setup);
    return started;
  }

  return async (request) => {
    clearTimeout(idle);
    thread ??= start();
    const answer = new Promise<FreshAreas | string>((resolve, reject) => (waiting = { resolve, reject }));
    thread.ref();
    thread.postMessage(request);
    try {
      const fresh = await answer;
      // A plugin that would not load is tried afresh the next time.
      if (typeof fresh === 'string') dismiss();
      return fresh;
    } finally {
      waiting = undefined;
      thread?.unref();
      idle = setTimeout(dismiss, IDLE_MS).unref();
    }
  };
}
