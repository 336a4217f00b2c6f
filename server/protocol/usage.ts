import type { Usage } from './measures.ts';

/** Here because both processes report it, and must mean the same by it. */
export function ownUsage(): Usage {
  const { user, system } = process.cpuUsage();
  const { heapUsed, rss } = process.memoryUsage();
  return {
    cpuSeconds: (user + system) / 1e6,
    busySeconds: performance.eventLoopUtilization().active / 1000,
    heapBytes: heapUsed,
    residentBytes: rss,
  };
}
