/** ROM 2.4's 99th percentile with 1,000 players. Its 250 ms pulse sets it, so it is alike on any machine. */
export const ROM_P99_MS = 257;
