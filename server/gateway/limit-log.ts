import type { Log } from './log.ts';

const QUIET_MS = 10_000;

/** A socket emits this just before it is dropped for not reading its output. */
export const FELL_BEHIND = 'fellBehind';

/** Tells the owner which setting is turning clients away. A flood of them must not become a flood of log lines. */
export class LimitLog {
  readonly #log: Log;
  readonly #loggedAt = new Map<string, number>();

  constructor(log: Log) {
    this.#log = log;
  }

  warn(limit: string, address: string, message: string): void {
    const now = performance.now();
    if (now - (this.#loggedAt.get(message + limit) ?? -Infinity) < QUIET_MS) return;
    this.#loggedAt.set(message + limit, now);
    this.#log.warn({ address, limit }, message);
  }

  fellBehind(address: string): void {
    this.warn('limits.outputBacklog', address, 'A client that was not reading its output was disconnected.');
  }
}
