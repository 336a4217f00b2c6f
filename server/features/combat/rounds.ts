import { z } from 'zod';
import { canSee, isBusy, isOnline, seconds, state, timer, type Entity, type World } from '../../engine/index.ts';
import { groupOf } from '../groups/index.ts';
import {
  hasFlag,
  isAffected,
  isAwake,
  positionOf,
  rollPercent,
  setPosition,
  skillOf,
  skillUsed,
} from '../sheet/index.ts';
import { strike } from './blows.ts';
import { attackersOf, awaitRound, disengage, isDown, stopFighting, turnToNext } from './fighters.ts';
import { extraAttackChances } from './formulas.ts';
import { settleWounds } from './harm.ts';
import { roundFought } from './hooks.ts';
import { areFaceToFace, opponent, opponentOf } from './opponent.ts';
import { whyNotAttack } from './safety.ts';
import { narrate, sumUpRound } from './wording.ts';

export const holdsBack = state('combat.no-autoassist', z.literal(true));

/** How long a fight waits for a player after a restart. */
export const RETURN_TIME = seconds(30);

export const absenceTimer = timer('combat.absence', (world, owner) => {
  const player = world.entity(owner);
  if (player && !isOnline(world, player)) stopFighting(world, player);
});

function extraAttack(world: World, character: Entity, skill: string, chance: number): boolean {
  if (rollPercent(world) > chance) return false;
  world.emit(skillUsed, { character, skill, succeeded: true });
  return true;
}

/** One round of the attacker's blows, which starts a fight if there is none. */
export function attack(world: World, attacker: Entity, victim: Entity): void {
  if (whyNotAttack(world, attacker, victim)) return;
  const goesOn = (): boolean => areFaceToFace(world, attacker, victim) && opponentOf(world, attacker) === victim;
  strike(world, attacker, victim);
  if (!goesOn()) return;
  if (hasFlag(world, attacker, 'offence', 'area-attack')) {
    for (const other of attackersOf(world, attacker)) if (other !== victim) strike(world, attacker, other);
    if (!goesOn()) return;
  }
  const slowed = isAffected(world, attacker, 'slow');
  if (isAffected(world, attacker, 'haste') || (!slowed && hasFlag(world, attacker, 'offence', 'fast')))
    strike(world, attacker, victim);
  if (!goesOn()) return;
  const [second, third] = extraAttackChances({
    second: skillOf(world, attacker, 'second-attack'),
    third: skillOf(world, attacker, 'third-attack'),
    slowed,
  });
  if (extraAttack(world, attacker, 'second-attack', second)) strike(world, attacker, victim);
  if (goesOn() && extraAttack(world, attacker, 'third-attack', third)) strike(world, attacker, victim);
}

function rallyGroup(world: World, fighter: Entity, foe: Entity): void {
  for (const ally of groupOf(world, fighter)) {
    if (ally === fighter || whyNotAttack(world, ally, foe) || positionOf(world, ally) !== 'standing') continue;
    if (opponentOf(world, ally) || world.get(holdsBack, ally) || !canSee(world, ally, foe)) continue;
    narrate(world, '{Ally} {join} the fight.', { ally });
    attack(world, ally, foe);
  }
}

function isAway(world: World, character: Entity): boolean {
  return character.kind === 'player' && !isOnline(world, character);
}

export function fightRound(world: World, character: Entity): void {
  if (character.kind === 'player' && isOnline(world, character)) settleWounds(world, character);
  if (world.get(opponent, character) === undefined) return;
  const foe = opponentOf(world, character);
  if (!foe) return turnToNext(world, character);
  awaitRound(world, character);
  if (isAway(world, character) || isAway(world, foe)) return;
  if (!isAwake(world, character) || isDown(world, character) || whyNotAttack(world, character, foe))
    return disengage(world, character);
  if (positionOf(world, character) !== 'fighting' && !isBusy(world, character))
    setPosition(world, character, 'fighting');
  attack(world, character, foe);
  if (!world.entity(character.id) || opponentOf(world, character) !== foe) return;
  rallyGroup(world, character, foe);
  if (!world.entity(character.id) || opponentOf(world, character) !== foe) return;
  if (character.kind === 'player') sumUpRound(world, character, foe);
  world.emit(roundFought, { character });
}
