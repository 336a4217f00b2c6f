import { randomInt } from 'node:crypto';
import { freshWorld, type SavedWorld } from '../engine/index.ts';

/** A world in which nothing has happened yet. Without a seed its dice cannot be foreseen. */
export function newWorld(seed: number | undefined): SavedWorld {
  return freshWorld(seed ?? randomInt(2 ** 48 - 1));
}
