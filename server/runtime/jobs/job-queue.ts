import { finishJob, isWanted, pendingJobs, type PendingJob, type World } from '../../engine/index.ts';
import type { Work } from './worker.ts';

export interface JobQueueParts {
  readonly world: World;
  readonly work: Work;
  readonly onFault: (error: unknown) => void;
  /** The world has taken an answer. */
  readonly onFinished: () => void;
}

/** Has the world's jobs done, first come first served. */
export class JobQueue {
  readonly #parts: JobQueueParts;
  readonly #queue = new Map<object, PendingJob>();

  constructor(parts: JobQueueParts) {
    this.#parts = parts;
  }

  get length(): number {
    return this.#queue.size;
  }

  /** Takes on the jobs that are new. */
  collect(): void {
    const wasIdle = this.#queue.size === 0;
    for (const pending of pendingJobs(this.#parts.world)) this.#queue.set(pending.request, pending);
    if (wasIdle && this.#queue.size > 0) void this.#workThrough();
  }

  async #workThrough(): Promise<void> {
    const { world, work, onFault, onFinished } = this.#parts;
    for (const [request, pending] of this.#queue) {
      if (isWanted(world, pending)) {
        finishJob(world, pending, await work(pending.kind.name, pending.request.input).catch(onFault));
        onFinished();
      }
      this.#queue.delete(request);
    }
  }
}
