import { LONGEST_SCROLL, STAR_ROW_PAUSE_MS } from '../protocol/star-scroll.ts';

/** A stretch of finished output. */
export interface Beat {
  readonly text: string;
  /** A pause follows a row of stars, and a skip leaves it out. */
  readonly isSky: boolean;
}

/** With more than this waiting, the sky is skipped. */
const MOST_HELD = { characters: 65_536, beats: 2 * LONGEST_SCROLL };

/** Writes one terminal's output in order: at once, unless it is behind a star scroll. */
export class Pacer {
  readonly #write: (text: string) => void;
  #held: Beat[] = [];
  #pause: ReturnType<typeof setTimeout> | undefined;

  /** The last write of a scroll, which may be empty, comes when `isPlaying` is already false. */
  constructor(write: (text: string) => void) {
    this.#write = write;
  }

  get isPlaying(): boolean {
    return this.#pause !== undefined;
  }

  add(beats: readonly Beat[]): void {
    if (!this.isPlaying && !beats.some((beat) => beat.isSky)) return this.#write(textOf(beats));
    for (const beat of beats) if (beat.text !== '') this.#held.push(beat);
    if (!this.isPlaying) this.#play();
    if (this.isPlaying && this.#isOverfull()) this.skip();
  }

  /** Writes all that is held but the sky. */
  skip(): void {
    if (!this.isPlaying) return;
    const kept = this.#held.filter((beat) => !beat.isSky);
    this.stop();
    this.#write(textOf(kept));
  }

  /** Forgets all that is held. */
  stop(): void {
    clearTimeout(this.#pause);
    this.#pause = undefined;
    this.#held = [];
  }

  #play(): void {
    const sky = this.#held.findIndex((beat) => beat.isSky);
    const due = this.#held.splice(0, sky < 0 ? this.#held.length : sky + 1);
    this.#pause = sky < 0 ? undefined : setTimeout(() => this.#play(), STAR_ROW_PAUSE_MS);
    this.#write(textOf(due));
  }

  #isOverfull(): boolean {
    const characters = this.#held.reduce((sum, beat) => sum + (beat.isSky ? 0 : beat.text.length), 0);
    return characters > MOST_HELD.characters || this.#held.length > MOST_HELD.beats;
  }
}

function textOf(beats: readonly Beat[]): string {
  return beats.reduce((text, beat) => text + beat.text, '');
}
