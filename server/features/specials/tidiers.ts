import { inScope, objectDefOf } from '../../engine/index.ts';
import { isIdle, litterNear, pickUp } from '../creatures/index.ts';
import type { Behaviour } from './behaviour.ts';

const WORTH_LEAVING = 10;

export const fido: Behaviour = (world, actor) => {
  const corpse = inScope({ world, actor, scope: 'lying' }).find(
    (item) => objectDefOf(world, item)?.type === 'npc-corpse',
  );
  if (!corpse) return undefined;
  world.tell('{Actor} {gobble} up {corpse}.', { actor, corpse });
  for (const item of world.contents(corpse)) world.move(item, actor.place);
  world.remove(corpse);
  return true;
};

export const janitor: Behaviour = (world, actor) => {
  if (!isIdle(world, actor)) return undefined;
  // A thing with no stated cost may be a quest's, so it is not taken for worthless.
  const rubbish = litterNear(world, actor).find(
    ({ def }) => def.type === 'trash' || def.type === 'drink' || (def.cost ?? WORTH_LEAVING) < WORTH_LEAVING,
  );
  return rubbish && pickUp(world, actor, rubbish.item);
};
