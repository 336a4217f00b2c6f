import type { Feature } from '../engine/index.ts';
import { resets } from './resets/index.ts';

/** In the order in which they get an abbreviation. */
export const builtInFeatures: readonly Feature[] = [resets];
