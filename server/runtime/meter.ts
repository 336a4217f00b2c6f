import { noteDuration, noTimings, type Measures, type Timings, type WorldQueues } from '../protocol/measures.ts';
import { ownUsage } from '../protocol/usage.ts';
import type { Writer } from '../store/rows.ts';

/** Counts how long the world's work takes, for the gateway to serve at /metrics. */
export class Meter {
  #timings = noTimings();

  note(what: keyof Timings, ms: number): void {
    noteDuration(this.#timings[what], ms);
  }

  /** The same writer, with each commit timed until it succeeds or fails. */
  timing(writer: Writer): Writer {
    return {
      close: () => writer.close(),
      commit: async (batch) => {
        const start = performance.now();
        try {
          return await writer.commit(batch);
        } finally {
          this.note('commits', performance.now() - start);
        }
      },
    };
  }

  take(queues: WorldQueues): Measures {
    const timings = this.#timings;
    this.#timings = noTimings();
    return { timings, queues, usage: ownUsage() };
  }
}
