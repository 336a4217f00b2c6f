import { canSee, hasRole, mobileDefOf, type Entity, type World } from '../../engine/index.ts';
import { attack, opponentOf, whyNotAttack } from '../combat/index.ts';
import { isPet } from '../groups/index.ts';
import { isAffected, isAwake } from '../sheet/index.ts';

/** A pet or a charmed creature does only as it is told. */
export function hasOwnWill(world: World, creature: Entity): boolean {
  return !isAffected(world, creature, 'charm') && !isPet(world, creature);
}

/** A creature that is awake, not fighting, and free to act. */
export function isIdle(world: World, creature: Entity): boolean {
  return (
    creature.kind === 'mobile' &&
    !opponentOf(world, creature) &&
    isAwake(world, creature) &&
    hasOwnWill(world, creature)
  );
}

/** One without a level is part of the scenery, and keeps to its place. */
export function hasLevel(world: World, creature: Entity): boolean {
  return mobileDefOf(world, creature)?.level !== undefined;
}

/** Whether the creature may pick on them of its own accord. */
export function isFairGame(world: World, creature: Entity, victim: Entity): boolean {
  if (victim.kind === 'object' || victim === creature || hasRole(world, victim, 'builder')) return false;
  return canSee(world, creature, victim) && !whyNotAttack(world, creature, victim);
}

/** Tells the room, with the slots `actor` and `victim`, and starts the fight. */
export function setUpon(world: World, actor: Entity, victim: Entity, sentence: string): true {
  world.tell(sentence, { actor, victim }, { topic: 'combat' });
  attack(world, actor, victim);
  return true;
}
