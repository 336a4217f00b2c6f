import { objectDefOf, refuse, type Entity, type Refusal, type World } from '../../engine/index.ts';
import { counted } from '../../protocol/text.ts';
import { userOf } from '../furniture/index.ts';
import { handled } from '../items/index.ts';
import { costOf } from '../money/index.ts';
import { earn } from '../purse/index.ts';
import { levelOfObject, townCommand } from '../sheet/index.ts';

function whyPrecious(world: World, item: Entity): Refusal | undefined {
  const def = objectDefOf(world, item);
  const user = userOf(world, item);
  if (user) return refuse('{User} {are} using {item}.', { user, item });
  if (def?.type === 'money') return refuse('Money is better picked up.');
  // Triggers and games hang on traits, and a quest may have no second copy.
  const isSpecial = Object.keys(def?.traits ?? {}).length > 0 || item.privateTo !== undefined;
  if (!def?.portable || def.wear?.includes('no-sacrifice') || isSpecial) {
    return refuse('{Item} cannot be sacrificed.', { item });
  }
  if (def.type !== 'npc-corpse' && world.contents(item).length > 0) {
    return refuse('There are things in {item}, so it cannot be sacrificed.', { item });
  }
  return undefined;
}

function rewardFor(world: World, item: Entity): number {
  const byLevel = Math.max(1, 3 * levelOfObject(world, item));
  return objectDefOf(world, item)?.type.endsWith('-corpse') ? byLevel : Math.min(byLevel, costOf(world, item));
}

export const sacrifice = townCommand({
  syntax: 'sacrifice <thing:lying>',
  aliases: ['sac'],
  group: 'Things',
  role: 'player',
  spelledOut: true,
  help: 'Offer up something that lies here, for a few coins. It is gone for good.',
  run({ world, actor, thing: item }) {
    const refusal = whyPrecious(world, item);
    if (refusal) return refusal;
    const reward = rewardFor(world, item);
    world.tell('{Actor} {offer} up {item}, and it is gone in a puff of sparks.', { actor, item });
    world.emit(handled, { actor, item, how: 'sac' });
    if (world.entity(item.id)) world.remove(item);
    if (reward === 0 || !world.entity(actor.id)) return undefined;
    earn(world, actor, reward);
    return world.reply(actor, '{Actor} {find} {coins} in its place.', { coins: counted(reward, 'coin') });
  },
});
