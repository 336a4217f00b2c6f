import type { Readable } from 'node:stream';

/** More than this at once was not typed. */
const TYPED_BYTES = 512;
const SLICE_BYTES = 4096;
const REST_MS = 1;

/**
 * Reads typing at once. Pastes and floods share one lane, a slice at a time and in turns, so however many there are
 * the loop is soon free again. What is not read yet stays with the sender.
 */
export class SlowLane {
  readonly #waiting = new Set<Readable>();
  #isResting = false;

  /** To be called from the stream's `data` event. Returns the part to read now, and the rest arrives again later. */
  take(stream: Readable, chunk: Buffer): Buffer {
    if (chunk.length <= TYPED_BYTES) return chunk;
    stream.pause();
    if (chunk.length > SLICE_BYTES) stream.unshift(chunk.subarray(SLICE_BYTES));
    this.#waiting.add(stream);
    this.#restThenResume();
    return chunk.subarray(0, SLICE_BYTES);
  }

  #restThenResume(): void {
    if (this.#isResting) return;
    this.#isResting = true;
    setTimeout(() => {
      this.#isResting = false;
      for (const stream of this.#waiting) {
        this.#waiting.delete(stream);
        if (stream.destroyed) continue;
        stream.resume();
        return this.#restThenResume();
      }
    }, REST_MS);
  }
}
