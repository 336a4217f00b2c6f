import { existsSync, readFileSync } from 'node:fs';

const THREAD_CLOCK = '/proc/thread-self/schedstat';
export const hasThreadClock = existsSync(THREAD_CLOCK);

/** This thread's CPU time where Linux tells it, and else the clock's, which is never less. */
function threadMs() {
  if (!hasThreadClock) return performance.now();
  // Asking for the process's time makes the kernel bring the thread's up to date.
  process.cpuUsage();
  return Number(readFileSync(THREAD_CLOCK, 'latin1').split(' ')[0]) / 1e6;
}

/** The longest that a timer, due every millisecond, was kept waiting while `work` went on, whatever the cause. */
export async function longestHold(work) {
  const longest = { cpu: 0, wall: 0 };
  let last = { cpu: threadMs(), wall: performance.now() };
  const probe = () => {
    const now = { cpu: threadMs(), wall: performance.now() };
    longest.cpu = Math.max(longest.cpu, now.cpu - last.cpu);
    longest.wall = Math.max(longest.wall, now.wall - last.wall);
    last = now;
  };
  const timer = setInterval(probe, 1);
  try {
    await work();
    probe();
  } finally {
    clearInterval(timer);
  }
  return longest;
}
