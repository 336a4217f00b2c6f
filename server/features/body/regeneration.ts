import { here, Hook, type Entity, type World } from '../../engine/index.ts';
import {
  adjustVitals,
  attributeOf,
  isAffected,
  levelOf,
  maximaOf,
  positionOf,
  rollPercent,
  skillOf,
  skillUsed,
  vitalsOf,
} from '../sheet/index.ts';
import { callingOf } from '../growth/index.ts';
import { conditionOf } from './conditions.ts';

/** Answer percentages of the usual rate. That for hit points holds for movement too. */
export const regenerationRate = new Hook<
  { readonly character: Entity },
  { readonly hitPoints: number; readonly mana: number }
>();

const VITALS = ['hitPoints', 'mana', 'movement'] as const;
type Vital = (typeof VITALS)[number];

const PLAYER_DIVISORS: Readonly<Record<string, number>> = { sleeping: 1, resting: 2, fighting: 6 };
const CREATURE_SIXTHS: Readonly<Record<string, number>> = { sleeping: 9, resting: 6, fighting: 2 };
const DEXTERITY_SHARES: Readonly<Record<string, number>> = { sleeping: 1, resting: 0.5 };

function helpedBy(world: World, character: Entity, skill: string, base: number): number {
  const known = skillOf(world, character, skill);
  const roll = known > 0 ? rollPercent(world) : Infinity;
  if (roll >= known) return base;
  world.emit(skillUsed, { character, skill, succeeded: true });
  return base + Math.trunc((base * roll) / 100);
}

function playerGain(world: World, player: Entity, vital: Vital): number {
  const [level, position, calling] = [levelOf(world, player), positionOf(world, player), callingOf(world, player)];
  const divisor = PLAYER_DIVISORS[position] ?? 4;
  if (vital === 'movement') {
    const share = DEXTERITY_SHARES[position] ?? 0;
    return Math.max(15, level) + Math.trunc(attributeOf(world, player, 'dexterity') * share);
  }
  if (vital === 'hitPoints') {
    const sturdiness = Math.max(3, attributeOf(world, player, 'constitution') - 3 + Math.trunc(level / 2));
    return Math.trunc(helpedBy(world, player, 'fast-healing', sturdiness + calling.hitPoints[1] - 10) / divisor);
  }
  const wits = Math.trunc(
    (attributeOf(world, player, 'wisdom') + attributeOf(world, player, 'intelligence') + level) / 2,
  );
  return Math.trunc(helpedBy(world, player, 'meditation', wits) / (calling.caster ? 1 : 2) / divisor);
}

function creatureGain(world: World, creature: Entity, vital: Vital): number {
  const level = levelOf(world, creature);
  if (vital === 'movement') return Math.max(1, level);
  const doubling = vital === 'hitPoints' && isAffected(world, creature, 'regeneration') ? 2 : 1;
  return Math.trunc(((5 + level) * doubling * (CREATURE_SIXTHS[positionOf(world, creature)] ?? 3)) / 6);
}

/** In percent, in the order in which they apply. */
function ratesFor(world: World, character: Entity, vital: Vital): number[] {
  const { hunger, thirst } = conditionOf(world, character);
  const { healRate = 100, manaRate = 100 } = here(world, character);
  const has = (affect: string): boolean => isAffected(world, character, affect);
  return [
    hunger === 0 ? 50 : 100,
    thirst === 0 ? 50 : 100,
    vital === 'mana' ? manaRate : healRate,
    ...world.gather(regenerationRate, { character }).map((rate) => (vital === 'mana' ? rate.mana : rate.hitPoints)),
    has('poison') ? 25 : 100,
    has('plague') ? 12.5 : 100,
    has('haste') || has('slow') ? 50 : 100,
  ];
}

export function missingVitals(world: World, character: Entity): Vital[] {
  const [now, most] = [vitalsOf(world, character), maximaOf(world, character)];
  return VITALS.filter((vital) => now[vital] < most[vital]);
}

export function regenerate(world: World, character: Entity): void {
  for (const vital of missingVitals(world, character)) {
    const base = (character.kind === 'player' ? playerGain : creatureGain)(world, character, vital);
    const gain = ratesFor(world, character, vital).reduce((left, rate) => Math.trunc((left * rate) / 100), base);
    if (gain > 0) adjustVitals(world, character, { [vital]: gain });
  }
}
