import { Hook, timer, type Entity, type World } from '../../engine/index.ts';
import { endEffectsGranting, leaderOf, stopFollowing } from '../groups/index.ts';
import { positionOf, ROUND, setPosition, vitalsOf } from '../sheet/index.ts';
import { fightBegun } from './hooks.ts';
import { whyNotAttack } from './safety.ts';
import { opponent, opponentOf } from './opponent.ts';

/** It is this character's turn to fight, or to see whether they can get up. */
export const roundDue = new Hook<{ readonly character: Entity }>();

export const roundTimer = timer('combat.round', (world, owner) => {
  const character = world.entity(owner);
  if (character) world.emit(roundDue, { character });
});

/** Everyone's rounds fall on the same pulse, so that a round is read, or spoken, in one piece. */
export function awaitRound(world: World, character: Entity): void {
  if (world.remaining(roundTimer, character) === undefined)
    world.after(ROUND - (world.now % ROUND), roundTimer, character);
}

export function attackersOf(world: World, character: Entity, place = character.place): Entity[] {
  return world.contents(place).filter((other) => world.get(opponent, other) === character.id);
}

export function isDown(world: World, character: Entity): boolean {
  return vitalsOf(world, character).hitPoints <= 0;
}

/** Turns the character on the victim, whether or not they were fighting. */
export function switchOpponent(world: World, character: Entity, victim: Entity): void {
  if (character === victim || isDown(world, character)) return;
  endEffectsGranting(world, character, 'sleep');
  world.set(opponent, character, victim.id);
  if (positionOf(world, character) !== 'fighting') setPosition(world, character, 'fighting');
  awaitRound(world, character);
}

/** Takes the character out of the fight. Those who attack them carry on. */
export function disengage(world: World, character: Entity): void {
  world.set(opponent, character, undefined);
  if (positionOf(world, character) === 'fighting') setPosition(world, character, 'standing');
}

/** For a fighter whose opponent is gone: they turn to another attacker, if there is one. */
export function turnToNext(world: World, character: Entity): void {
  const [next] = attackersOf(world, character);
  if (next) switchOpponent(world, character, next);
  else disengage(world, character);
}

/** Ends the character's fight, and every attack on them. `place` is where it was, if they have just left. */
export function stopFighting(world: World, character: Entity, place = character.place): void {
  disengage(world, character);
  for (const attacker of attackersOf(world, character, place)) turnToNext(world, attacker);
}

/** Sets each on the other, unless they already have an opponent or the attack is not allowed. No blow is struck. */
export function startFight(world: World, attacker: Entity, victim: Entity): void {
  if (whyNotAttack(world, attacker, victim)) return;
  const isNew = !opponentOf(world, attacker);
  if (isNew) switchOpponent(world, attacker, victim);
  // A blow also brings someone who was knocked over back to their feet.
  switchOpponent(world, victim, opponentOf(world, victim) ?? attacker);
  for (const affect of ['invisible', 'hide']) endEffectsGranting(world, attacker, affect);
  if (leaderOf(world, victim) === attacker && victim.kind === 'mobile') stopFollowing(world, victim);
  if (isNew) world.emit(fightBegun, { attacker, victim });
}
