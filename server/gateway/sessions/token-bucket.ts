/** How many seconds of unused allowance can be spent at once. */
const BURST_SECONDS = 2;

export class TokenBucket {
  readonly #perSecond: number;
  #tokens = Infinity;
  #filledAt = 0;

  constructor(perSecond: number) {
    this.#perSecond = perSecond;
  }

  /** Takes a token and returns 0, or returns the milliseconds until there will be one. */
  take(now: number): number {
    const earned = ((now - this.#filledAt) * this.#perSecond) / 1000;
    this.#tokens = Math.min(this.#perSecond * BURST_SECONDS, this.#tokens + earned);
    this.#filledAt = now;
    if (this.#tokens < 1) return Math.ceil(((1 - this.#tokens) * 1000) / this.#perSecond);
    this.#tokens -= 1;
    return 0;
  }
}
