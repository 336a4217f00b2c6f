import { Rulebook, type Feature } from '../engine/index.ts';
import { builtInFeatures } from '../features/index.ts';
import { builtInGames } from '../games/index.ts';

/** The built-in rules, and any others after them. */
export function standardRules(more: readonly Feature[] = []): Rulebook {
  return new Rulebook([...builtInFeatures, ...builtInGames, ...more]);
}
