import { mobileDefOf, type Entity, type World } from '../../engine/index.ts';
import { clamp } from '../../protocol/numbers.ts';
import { bearingOf, hasFlag, modifierOf } from './bearing.ts';
import { ATTRIBUTES, classes, type Attribute } from './kinds.ts';
import { isAwake } from './position.ts';
import { classOf, levelOf, profileOf, raceRowOf, sizeOf } from './profile.ts';

const [LOWEST, HIGHEST] = [3, 25];
const MEDIUM = 2;
/** How far gear and spells can lift a player beyond what can be trained. */
const HEADROOM = { any: 4, prime: 2 };

const scale = (figures: string): number[] => figures.split(' ').map(Number);

/** Each scale runs from a score of 3 to one of 25. */
const BONUSES = {
  hit: ['strength', scale('-3 -2 -2 -1 -1 0 0 0 0 0 0 0 1 1 2 2 3 3 4 4 5 5 6')],
  damage: ['strength', scale('-1 -1 -1 0 0 0 0 0 0 0 0 1 1 2 3 3 4 5 6 6 7 8 9')],
  carry: ['strength', scale('10 25 55 80 90 100 100 115 115 130 130 140 150 165 180 200 225 250 300 350 400 450 500')],
  wield: ['strength', scale('3 4 5 6 7 8 9 10 11 12 13 14 15 16 22 25 30 35 40 45 50 55 60')],
  armour: ['dexterity', scale('40 30 20 10 0 0 0 0 0 0 0 0 -10 -15 -20 -30 -40 -50 -60 -75 -90 -105 -120')],
  hitPoints: ['constitution', scale('-2 -1 -1 -1 0 0 0 0 0 0 0 0 1 2 2 3 3 4 4 5 6 7 8')],
  practices: ['wisdom', scale('0 0 1 1 1 1 1 1 1 1 1 1 2 2 2 3 3 3 3 4 4 4 5')],
  learning: ['intelligence', scale('8 9 10 11 12 13 15 17 19 22 25 28 31 34 37 40 44 49 55 60 70 80 85')],
} as const;

const CLASS_SHIFTS: Readonly<Record<string, Partial<Record<Attribute, number>>>> = {
  warrior: { strength: 3, intelligence: -1, constitution: 2 },
  thief: { dexterity: 3, intelligence: 1, wisdom: -1 },
  cleric: { wisdom: 3, dexterity: -1, strength: 1 },
  mage: { intelligence: 3, strength: -1, dexterity: 1 },
};

function creatureScore(world: World, creature: Entity, attribute: Attribute): number {
  const bulk = sizeOf(world, creature) - MEDIUM;
  const build: Partial<Record<Attribute, number>> = {
    strength: bulk,
    constitution: Math.trunc(bulk / 2),
    dexterity: hasFlag(world, creature, 'offence', 'fast') ? 2 : 0,
  };
  const shift = CLASS_SHIFTS[classOf(world, creature) ?? '']?.[attribute] ?? 0;
  return Math.min(HIGHEST, 11 + Math.trunc(levelOf(world, creature) / 4)) + shift + (build[attribute] ?? 0);
}

function ceilingOf(world: World, player: Entity, attribute: Attribute): number {
  const isPrime = classes.get(world, profileOf(world, player).class)?.prime === attribute;
  return (
    (raceRowOf(world, player).most[ATTRIBUTES.indexOf(attribute)] ?? HIGHEST) +
    HEADROOM.any +
    (isPrime ? HEADROOM.prime : 0)
  );
}

/** With gear and effects. */
export function attributeOf(world: World, character: Entity, attribute: Attribute): number {
  const isPlayer = character.kind === 'player';
  const base = isPlayer
    ? profileOf(world, character).attributes[attribute]
    : creatureScore(world, character, attribute);
  const most = isPlayer ? Math.min(HIGHEST, ceilingOf(world, character, attribute)) : HIGHEST;
  return clamp(base + modifierOf(world, character, attribute), LOWEST, most);
}

export function attributeBonus(world: World, character: Entity, bonus: keyof typeof BONUSES): number {
  const [attribute, figures] = BONUSES[bonus];
  return figures[attributeOf(world, character, attribute) - LOWEST] ?? 0;
}

export function hitrollOf(world: World, character: Entity): number {
  return (
    (mobileDefOf(world, character)?.hitroll ?? 0) +
    modifierOf(world, character, 'hitroll') +
    attributeBonus(world, character, 'hit')
  );
}

/** The bonus of a creature's damage dice is part of it. */
export function damrollOf(world: World, character: Entity): number {
  const own = mobileDefOf(world, character)?.damage?.bonus ?? 0;
  return own + modifierOf(world, character, 'damroll') + attributeBonus(world, character, 'damage');
}

export const ARMOUR_KINDS = ['pierce', 'bash', 'slash', 'exotic'] as const;
const BARE = 100;

/** Lower is better. A creature whose definition gives none has that of its level. */
export function armourOf(world: World, character: Entity, kind: (typeof ARMOUR_KINDS)[number]): number {
  const index = ARMOUR_KINDS.indexOf(kind);
  const byLevel = BARE - Math.trunc(((kind === 'exotic' ? 100 : 200) * levelOf(world, character)) / 32);
  const base = character.kind === 'player' ? BARE : (mobileDefOf(world, character)?.armour?.[index] ?? byLevel);
  const nimbleness = isAwake(world, character) ? attributeBonus(world, character, 'armour') : 0;
  return base - (bearingOf(world, character).cover[index] ?? 0) + modifierOf(world, character, 'armour') + nimbleness;
}
