const MOST_KEYS = 20_000;

/** Counts by key. A count lasts for a span of time from its start. Past a fixed number of keys, the oldest is dropped. */
export class Tally {
  readonly #span: number;
  readonly #mostKeys: number;
  // In the order of their start, so that the stale ones are always at the front.
  readonly #counts = new Map<string, { readonly start: number; count: number }>();

  constructor(span: number, mostKeys = MOST_KEYS) {
    this.#span = span;
    this.#mostKeys = mostKeys;
  }

  count(key: string, now: number): number {
    const entry = this.#counts.get(key);
    return entry && now - entry.start < this.#span ? entry.count : 0;
  }

  add(key: string, now: number): void {
    const entry = this.#counts.get(key);
    if (entry && now - entry.start < this.#span) {
      entry.count += 1;
      return;
    }
    this.#counts.delete(key);
    for (const [known, { start }] of this.#counts) {
      if (now - start < this.#span && this.#counts.size < this.#mostKeys) break;
      this.#counts.delete(known);
    }
    this.#counts.set(key, { start: now, count: 1 });
  }

  takeBack(key: string): void {
    const entry = this.#counts.get(key);
    if (entry && --entry.count === 0) this.#counts.delete(key);
  }
}
