import type { Feature } from '../engine/index.ts';

export const builtInGames: readonly Feature[] = [];
