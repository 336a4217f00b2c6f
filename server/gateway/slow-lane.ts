import type { Readable } from 'node:stream';
import { clamp } from '../protocol/numbers.ts';

/** More than this at once was not typed. */
const TYPED_BYTES = 256;
const SLICE_BYTES = 2048;
/** Some bytes cost far more than others, so the lane rests for this many times as long as it has worked. */
const REST_RATIO = 4;
/** One slice that was unlucky, as with a garbage collection, must not stall every paste. */
const LONGEST_REST_MS = 100;

/**
 * Reads typing at once. Pastes and floods share one lane, a slice at a time and in turns, so however many there are
 * the loop is soon free again. What is not read yet stays with the sender.
 */
export class SlowLane {
  readonly #waiting = new Set<Readable>();
  #isMoving = false;
  /** Since the last rest. */
  #workedMs = 0;

  /** Takes the place of listening to the stream's `data`. */
  follow(stream: Readable, read: (bytes: Buffer) => void): void {
    stream.on('data', (chunk: Buffer) => {
      if (chunk.length <= TYPED_BYTES) return read(chunk);
      stream.pause();
      if (chunk.length > SLICE_BYTES) stream.unshift(chunk.subarray(SLICE_BYTES));
      this.#waiting.add(stream);
      const began = performance.now();
      read(chunk.subarray(0, SLICE_BYTES));
      this.#workedMs += performance.now() - began;
      if (!this.#isMoving) this.#nextTurn();
    });
  }

  #nextTurn(): void {
    this.#isMoving = true;
    const rest = clamp(this.#workedMs * REST_RATIO, 1, LONGEST_REST_MS);
    this.#workedMs = 0;
    setTimeout(() => {
      for (const stream of this.#waiting) {
        this.#waiting.delete(stream);
        if (stream.destroyed) continue;
        stream.resume();
        // After the resumed stream's slice, which is read on the next tick.
        return process.nextTick(() => this.#nextTurn());
      }
      this.#isMoving = false;
    }, rest);
  }
}
