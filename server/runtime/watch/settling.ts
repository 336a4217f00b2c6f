/** Calls `then` later, and returns the way to call that off. */
export type Delay = (ms: number, then: () => void) => () => void;

export const realDelay: Delay = (ms, then) => {
  const timeout = setTimeout(then, ms);
  return () => clearTimeout(timeout);
};

/** Longer than the gap between the steps of an ordinary save. */
export const SHORT_STILL_MS = 200;
/** Long enough for a slow disk, a sync program or git to have finished. */
export const LONG_STILL_MS = 3000;

/** One try at reloading. */
export interface Round {
  /** What has been written, added or removed since the last round that was settled. */
  readonly paths: ReadonlySet<string>;
  /** The files had lain still for the long wait before it began. */
  readonly isLongStill: boolean;
  /** Something has changed since it began, so what it has read may be half of a save. */
  isStale(): boolean;
}

/** A round that is `unsure` is run again after the long wait. */
export type Verdict = 'settled' | 'unsure';

/** Turns bursts of changes into rounds, one at a time, each begun when the files have lain still. */
export class Settling {
  readonly #run: (round: Round) => Promise<Verdict>;
  readonly #delay: Delay;
  readonly #paths = new Set<string>();
  #changes = 0;
  #callOff: (() => void)[] = [];
  #stillness: 'none' | 'short' | 'long' = 'none';
  #needsLong = false;
  #running: Promise<void> | undefined;

  /** `run` must not reject. */
  constructor(run: (round: Round) => Promise<Verdict>, delay: Delay) {
    this.#run = run;
    this.#delay = delay;
  }

  noteChange(path: string): void {
    this.#interrupt();
    this.#paths.add(path);
    this.#callOff = [
      this.#delay(SHORT_STILL_MS, () => this.#reach('short')),
      this.#delay(LONG_STILL_MS, () => this.#reach('long')),
    ];
  }

  /** Resolves when no round is under way. */
  async idle(): Promise<void> {
    while (this.#running) await this.#running;
  }

  stop(): Promise<void> {
    this.#interrupt();
    return this.idle();
  }

  #interrupt(): void {
    for (const callOff of this.#callOff) callOff();
    this.#changes += 1;
    this.#stillness = 'none';
    this.#needsLong = false;
  }

  #reach(stillness: 'short' | 'long'): void {
    this.#stillness = stillness;
    this.#beginIfDue();
  }

  #beginIfDue(): void {
    const isStill = this.#stillness === 'long' || (this.#stillness === 'short' && !this.#needsLong);
    if (this.#running || this.#paths.size === 0 || !isStill) return;
    const changes = this.#changes;
    const round: Round = {
      paths: new Set(this.#paths),
      isLongStill: this.#stillness === 'long',
      isStale: () => this.#changes !== changes,
    };
    this.#running = this.#run(round).then((verdict) => this.#finish(round, verdict));
  }

  #finish(round: Round, verdict: Verdict): void {
    this.#running = undefined;
    if (!round.isStale()) {
      if (verdict === 'unsure' && !round.isLongStill) this.#needsLong = true;
      else this.#paths.clear();
    }
    this.#beginIfDue();
  }
}
