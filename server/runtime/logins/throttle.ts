const WINDOW_MS = 60_000;

/** Counts each address's logins, a minute at a time. */
export class LoginThrottle {
  readonly #perMinute: number;
  // In the order of their start, so that the stale ones are always at the front.
  readonly #windows = new Map<string, { readonly start: number; count: number }>();

  constructor(perMinute: number) {
    this.#perMinute = perMinute;
  }

  admits(address: string, now = Date.now()): boolean {
    for (const [known, { start }] of this.#windows) {
      if (now - start < WINDOW_MS) break;
      this.#windows.delete(known);
    }
    const window = this.#windows.get(address) ?? { start: now, count: 0 };
    this.#windows.set(address, window);
    return ++window.count <= this.#perMinute;
  }
}
