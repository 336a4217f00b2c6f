import { here, type Entity, type World } from '../../engine/index.ts';
import { loadOf } from '../carrying/index.ts';
import { weaponSkillOf } from '../combat/index.ts';
import { wieldedBy } from '../equipment/index.ts';
import {
  armourOf,
  attributeOf,
  hasFlag,
  isAffected,
  levelOf,
  maximaOf,
  positionOf,
  sizeOf,
  skillOf,
  vitalsOf,
} from '../sheet/index.ts';

// Each chance is a percentage, which a roll of 1 to 100 must be under.

const LOOSE_GROUND: Readonly<Record<string, number>> = { inside: -20, city: -10, field: 5, mountain: -10, desert: 10 };

function isQuick(world: World, character: Entity): boolean {
  return hasFlag(world, character, 'offence', 'fast') || isAffected(world, character, 'haste');
}

function speedEdge(world: World, actor: Entity, victim: Entity, victimsWorth: number): number {
  return (isQuick(world, actor) ? 10 : 0) - (isQuick(world, victim) ? victimsWorth : 0);
}

function levelEdge(world: World, actor: Entity, victim: Entity): number {
  return levelOf(world, actor) - levelOf(world, victim);
}

export function bashChance(world: World, actor: Entity, victim: Entity): number {
  const taller = sizeOf(world, actor) - sizeOf(world, victim);
  const chance =
    skillOf(world, actor, 'bash') +
    Math.trunc(loadOf(world, actor).weight / 250) -
    Math.trunc(loadOf(world, victim).weight / 200) +
    taller * (taller < 0 ? 15 : 10) +
    attributeOf(world, actor, 'strength') -
    Math.trunc((attributeOf(world, victim, 'dexterity') * 4) / 3) -
    Math.trunc(armourOf(world, victim, 'bash') / 25) +
    speedEdge(world, actor, victim, 30) +
    levelEdge(world, actor, victim);
  const dodge = victim.kind === 'player' ? skillOf(world, victim, 'dodge') : 0;
  return chance - 3 * Math.max(0, dodge - Math.max(0, chance));
}

export function tripChance(world: World, actor: Entity, victim: Entity): number {
  return (
    skillOf(world, actor, 'trip') +
    10 * Math.min(0, sizeOf(world, actor) - sizeOf(world, victim)) +
    attributeOf(world, actor, 'dexterity') -
    Math.trunc((attributeOf(world, victim, 'dexterity') * 3) / 2) +
    speedEdge(world, actor, victim, 20) +
    2 * levelEdge(world, actor, victim)
  );
}

export function dirtChance(world: World, actor: Entity, victim: Entity): number {
  return (
    skillOf(world, actor, 'dirt-kicking') +
    attributeOf(world, actor, 'dexterity') -
    2 * attributeOf(world, victim, 'dexterity') +
    speedEdge(world, actor, victim, 25) +
    2 * levelEdge(world, actor, victim) +
    (LOOSE_GROUND[here(world, actor).terrain ?? 'inside'] ?? 0)
  );
}

export function disarmChance(world: World, actor: Entity, victim: Entity, weapon: Entity): number {
  const own = wieldedBy(world, actor);
  const leverage = (skillOf(world, actor, 'disarm') * weaponSkillOf(world, actor, own)) / (own ? 100 : 150);
  const knowledge = Math.trunc(weaponSkillOf(world, actor, weapon) / 2) - weaponSkillOf(world, victim, weapon);
  return (
    Math.trunc(leverage) +
    Math.trunc(knowledge / 2) +
    attributeOf(world, actor, 'dexterity') -
    2 * attributeOf(world, victim, 'strength') +
    2 * levelEdge(world, actor, victim)
  );
}

/** Rage comes more easily in a fight, and to the wounded. */
export function berserkChance(world: World, actor: Entity): number {
  const health = Math.trunc((100 * vitalsOf(world, actor).hitPoints) / Math.max(1, maximaOf(world, actor).hitPoints));
  const provoked = positionOf(world, actor) === 'fighting' ? 10 : 0;
  return skillOf(world, actor, 'berserk') + provoked + 25 - Math.trunc(health / 2);
}
