import { Rulebook, type AreaDef, type Feature } from '../engine/index.ts';
import { prepareTraits } from '../engine/traits.ts';
import { builtInFeatures } from '../features/index.ts';
import { scriptsIn, type Sandbox } from '../features/scripts/index.ts';
import { builtInGames } from '../games/index.ts';
import { NOBODY_WAITING, QuickJsSandbox } from './sandbox/index.ts';

/** The built-in rules, and any others after them. */
export function standardRules(
  more: readonly Feature[] = [],
  sandbox: Sandbox = new QuickJsSandbox(NOBODY_WAITING),
): Rulebook {
  return new Rulebook([...builtInFeatures, scriptsIn(sandbox), ...builtInGames, ...more]);
}

/** For areas that were not read on this thread: reading one prepares for it. */
export function prepareFor(areas: readonly AreaDef[], rules: Rulebook): Promise<void> {
  return prepareTraits(rules.traits, areas);
}
