/** The upper bounds of every histogram's buckets. One more bucket holds whatever is slower. */
export const BUCKETS_MS = [0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 25, 50, 100, 250, 500, 1000, 5000];

export interface Durations {
  /** How many fell in each bucket alone. */
  readonly counts: number[];
  totalMs: number;
}

export interface Timings {
  readonly commands: Durations;
  readonly pulses: Durations;
  /** How long after its time each pulse began. */
  readonly lateness: Durations;
  readonly commits: Durations;
}

export interface Usage {
  /** Of all the process's threads, since it started. */
  readonly cpuSeconds: number;
  /** How long the event loop has been at work. */
  readonly busySeconds: number;
  readonly heapBytes: number;
  readonly residentBytes: number;
}

export interface WorldQueues {
  /** Lines that wait for a busy character, or have more commands to run. */
  readonly lines: number;
  /** Messages that wait for a commit. */
  readonly messages: number;
  readonly jobs: number;
}

/** What a world reports each second. The timings are those since its last report. */
export interface Measures {
  readonly timings: Timings;
  readonly queues: WorldQueues;
  readonly usage: Usage;
}

function noDurations(): Durations {
  return { counts: Array.from({ length: BUCKETS_MS.length + 1 }, () => 0), totalMs: 0 };
}

export function noTimings(): Timings {
  return { commands: noDurations(), pulses: noDurations(), lateness: noDurations(), commits: noDurations() };
}

export function noteDuration(durations: Durations, ms: number): void {
  let bucket = 0;
  while (ms > (BUCKETS_MS[bucket] ?? Infinity)) bucket++;
  durations.counts[bucket] = (durations.counts[bucket] ?? 0) + 1;
  durations.totalMs += ms;
}

export function addDurations(sum: Durations, more: Durations): void {
  sum.counts.forEach((count, bucket) => (sum.counts[bucket] = count + (more.counts[bucket] ?? 0)));
  sum.totalMs += more.totalMs;
}
