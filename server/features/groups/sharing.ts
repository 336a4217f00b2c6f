import { refuse, type Entity, type Refusal, type World } from '../../engine/index.ts';
import { counted } from '../../protocol/text.ts';
import { earn, spend } from '../purse/index.ts';
import { groupOf, TOPIC } from './following.ts';

/** Shares coins evenly among the group's players who are in the room. The giver keeps what is left over. */
export function shareCoins(world: World, actor: Entity, amount: number): Refusal | void {
  const others = groupOf(world, actor).filter(
    (member) => member !== actor && member.kind === 'player' && member.place === actor.place,
  );
  if (others.length === 0) return refuse('No other player of {actor:their} group is here to share with.', { actor });
  const share = Math.floor(amount / (others.length + 1));
  if (!Number.isSafeInteger(amount)) return refuse('Type a whole number of coins, as in "split 20".');
  if (share < 1) return refuse('That is not enough for everyone to get a coin.');
  const refusal = spend(world, actor, amount);
  if (refusal) return refusal;
  earn(world, actor, amount - share * others.length);
  for (const other of others) earn(world, other, share);
  const slots = { actor, total: counted(amount, 'coin'), each: share };
  return world.tell('{Actor} {share} out {total}: {each} each.', slots, { to: [actor, ...others], topic: TOPIC });
}
