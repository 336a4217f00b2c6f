import {
  inScope,
  objectDefOf,
  refOf,
  runCommand,
  type Entity,
  type ObjectDef,
  type World,
} from '../../engine/index.ts';
import { isPersonal } from '../fighting/index.ts';
import { isFloorFind } from '../resets/index.ts';
import { hasFlag } from '../sheet/index.ts';

const TEMPTED_ONE_IN = 64;

/** What a creature may carry off. That leaves out all that still lies where its area put it. */
export function litterNear(world: World, actor: Entity): { item: Entity; def: ObjectDef }[] {
  return inScope({ world, actor, scope: 'lying' }).flatMap((item) => {
    const def = objectDefOf(world, item);
    if (!def?.portable || def.type === 'pc-corpse' || !item.disturbed) return [];
    return isPersonal(world, item) || isOrHoldsGame(world, item) ? [] : [{ item, def }];
  });
}

function isOrHoldsGame(world: World, item: Entity): boolean {
  const isGame = objectDefOf(world, item)?.traits?.['game'] !== undefined;
  return isGame || world.contents(item).some((held) => isOrHoldsGame(world, held));
}

export function pickUp(world: World, creature: Entity, item: Entity): true | undefined {
  return runCommand(world, creature, `get ${refOf(item)}`) ? undefined : true;
}

export function scavenge(world: World, creature: Entity): true | undefined {
  if (!hasFlag(world, creature, 'flags', 'scavenger') || !world.dice.oneIn(TEMPTED_ONE_IN)) return undefined;
  const [best] = litterNear(world, creature)
    .filter(({ item }) => !isFloorFind(world, item))
    .toSorted((a, b) => (b.def.cost ?? 0) - (a.def.cost ?? 0));
  return best && (best.def.cost ?? 0) > 1 ? pickUp(world, creature, best.item) : undefined;
}
