import type { Feature } from '../engine/index.ts';

/** In the order in which they get an abbreviation. */
export const builtInFeatures: readonly Feature[] = [];
