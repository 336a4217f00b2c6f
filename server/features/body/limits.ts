import { refuse, type Command, type Entity, type Refusal, type World } from '../../engine/index.ts';
import type { Move } from '../movement/index.ts';
import { isAwake, isInTown, positionOf } from '../sheet/index.ts';
import { getUpSilently, isSettled } from './positions.ts';

/** These ask nothing of the body. The commands that change position make their own refusals. */
const ALWAYS = new Set(
  `score who affects skills spells purse inventory equipment journal credits socials time group wimpy note
  gtell autoassist autoloot nofollow wake stand sit rest sleep mail channels pronouns description`.split(/\s+/),
);
const ON_FOOT = new Set('kill backstab bash berserk dirt disarm kick rescue trip steal sneak'.split(' '));

function whyNotOnFoot(world: World, actor: Entity): Refusal | undefined {
  const position = positionOf(world, actor);
  if (position === 'standing' || position === 'fighting') return undefined;
  if (position === 'sleeping') return refuse('{Actor} {are} fast asleep. Type "wake" first.');
  if (isSettled(world, actor)) return refuse('{Actor} {are} {position}. Type "stand" first.', { position });
  return refuse('{Actor} {are} too badly hurt to do that.');
}

export function whyUnable(world: World, actor: Entity, { verb, essential, role }: Command): Refusal | undefined {
  if (essential || role !== 'player' || ALWAYS.has(verb) || !isInTown(world, actor)) return undefined;
  return ON_FOOT.has(verb) || !isAwake(world, actor) ? whyNotOnFoot(world, actor) : undefined;
}

export function whyImmobile(world: World, { actor, how }: Move): Refusal | undefined {
  if (!isInTown(world, actor)) return undefined;
  if (how !== 'home') return whyNotOnFoot(world, actor);
  getUpSilently(world, actor);
  return undefined;
}
