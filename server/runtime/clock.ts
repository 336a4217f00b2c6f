import { PULSE_MS } from '../engine/index.ts';

// After a longer stall, such as a laptop's sleep, the lost time is let go rather than raced through.
const LONGEST_CATCH_UP_MS = 4 * PULSE_MS;

/** Calls `pulse` at a steady rate, without drift, and tells it how late it is. Returns the way to stop it. */
export function startClock(pulse: (lateMs: number) => void): () => void {
  let due = performance.now();
  let timeout: NodeJS.Timeout;
  const schedule = (): void => {
    const now = performance.now();
    due = Math.max(due + PULSE_MS, now - LONGEST_CATCH_UP_MS);
    timeout = setTimeout(
      () => {
        const lateMs = Math.max(0, performance.now() - due);
        schedule();
        pulse(lateMs);
      },
      Math.max(0, due - now),
    );
  };
  schedule();
  return () => clearTimeout(timeout);
}

/** Where the server is, as 2026-12-31. */
export function localDate(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
