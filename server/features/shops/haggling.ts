import type { Call } from '../../engine/index.ts';
import { rollPercent, skillOf, skillUsed } from '../sheet/index.ts';
import { haggleShift } from './prices.ts';

/** The coins by which the actor can talk a price round, up to `most`. */
export function haggle({ world, actor }: Call, cost: number, most: number): number {
  const skill = skillOf(world, actor, 'haggle');
  if (skill <= 0 || most <= 0) return 0;
  const shift = Math.min(most, haggleShift(cost, rollPercent(world), skill));
  if (shift <= 0) return 0;
  world.reply(actor, '{Actor} {haggle}, and {get} a better price.');
  world.emit(skillUsed, { character: actor, skill: 'haggle', succeeded: true });
  return shift;
}
