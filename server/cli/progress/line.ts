const FIRST_DRAWN_MS = 1000;
const FIRST_SENTENCE_MS = 3000;
const BETWEEN_SENTENCES_MS = 15_000;

const ERASE = '\r\x1b[K';
// With wrapping off, a long line stays one line, whatever its characters and however the window is resized.
const unwrapped = (text: string): string => `\x1b[?7l${text}\x1b[?7h`;

const [HELD, DRAWN] = [0, 1];

/** `sentences` moves no cursor and seldom speaks, for screen readers and dumb terminals. */
export type ProgressStyle = 'redrawn' | 'sentences';

/** The last line of a terminal. One thread draws it and another erases it, each with its own view of `memory`. */
export class ProgressLine {
  readonly memory: SharedArrayBuffer;
  readonly #flags: Int32Array;
  readonly #write: (text: string) => void;
  #lastDrawn = '';
  #nextSentenceMs = FIRST_SENTENCE_MS;

  constructor(write: (text: string) => void, memory = new SharedArrayBuffer(8)) {
    this.memory = memory;
    this.#flags = new Int32Array(memory);
    this.#write = write;
  }

  /** Does nothing while the line is held. */
  draw(style: ProgressStyle, step: string, elapsedMs: number): void {
    if (Atomics.compareExchange(this.#flags, HELD, 0, 1) !== 0) return;
    try {
      if (style === 'redrawn') this.#redraw(step, elapsedMs);
      else this.#say(step, elapsedMs);
    } finally {
      this.release();
    }
  }

  /** Erases the line, and keeps it empty until `release`. */
  hold(): void {
    while (Atomics.compareExchange(this.#flags, HELD, 0, 1) !== 0) Atomics.wait(this.#flags, HELD, 1);
    if (Atomics.exchange(this.#flags, DRAWN, 0) !== 0) this.#write(ERASE);
  }

  release(): void {
    Atomics.store(this.#flags, HELD, 0);
    Atomics.notify(this.#flags, HELD);
  }

  #redraw(step: string, elapsedMs: number): void {
    if (elapsedMs < FIRST_DRAWN_MS) return;
    const seconds = Math.floor(elapsedMs / 1000);
    const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')} ${step}`;
    const wasDrawn = Atomics.exchange(this.#flags, DRAWN, 1) !== 0;
    if (!wasDrawn || text !== this.#lastDrawn) this.#write(ERASE + unwrapped(text));
    this.#lastDrawn = text;
  }

  #say(step: string, elapsedMs: number): void {
    if (elapsedMs < this.#nextSentenceMs) return;
    this.#nextSentenceMs = elapsedMs + BETWEEN_SENTENCES_MS;
    this.#write(`${step}. ${Math.floor(elapsedMs / 1000)} seconds so far.\n`);
  }
}
