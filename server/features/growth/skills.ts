import { z } from 'zod';
import { written } from '../../engine/index.ts';
import { dataTable } from '../sheet/index.ts';

const CLASS_ORDER = ['mage', 'cleric', 'thief', 'warrior'];
const NEVER = 0;

/** A skill that is tried in every round improves more slowly with each use than one that is typed. */
const CONSTANT_USE = 6;

function skill(byClass: readonly number[], slowness = 1): { levels: Record<string, number>; slowness: number } {
  const levels = CLASS_ORDER.map((name, index) => [name, byClass[index] ?? NEVER] as const);
  return { levels: Object.fromEntries(levels.filter(([, level]) => level !== NEVER)), slowness };
}

const EVERYONE = [1, 1, 1, 1];
const WEAPONS = ['axe', 'dagger', 'flail', 'mace', 'polearm', 'spear', 'staff', 'sword', 'whip'];

export const skills = dataTable({
  name: 'skills',
  row: z.object({
    levels: z.record(z.string(), written.whole(1, 51)).describe('The level at which each class learns it.'),
    slowness: written.whole(1, 100).default(1).describe('It improves with use this many times more slowly.'),
  }),
  rows: {
    ...Object.fromEntries(WEAPONS.map((name) => [name, skill(EVERYONE, CONSTANT_USE)])),
    'hand-to-hand': skill([25, 10, 15, 6], CONSTANT_USE),
    'shield-block': skill(EVERYONE, CONSTANT_USE),
    parry: skill([22, 20, 13, 1], CONSTANT_USE),
    dodge: skill([20, 22, 1, 13], CONSTANT_USE),
    'second-attack': skill([30, 24, 12, 5], CONSTANT_USE),
    'third-attack': skill([NEVER, NEVER, 24, 12], CONSTANT_USE),
    'enhanced-damage': skill([45, 30, 25, 1], CONSTANT_USE),
    kick: skill([NEVER, 12, 14, 8]),
    bash: skill([NEVER, NEVER, NEVER, 1]),
    trip: skill([NEVER, NEVER, 1, 15]),
    disarm: skill([NEVER, NEVER, 12, 11]),
    backstab: skill([NEVER, NEVER, 1, NEVER]),
    rescue: skill([NEVER, NEVER, NEVER, 1]),
    berserk: skill([NEVER, NEVER, NEVER, 18]),
    'dirt-kicking': skill([NEVER, NEVER, 3, 3]),
    sneak: skill([NEVER, NEVER, 4, 10]),
    hide: skill([NEVER, NEVER, 1, 12]),
    'pick-lock': skill([25, 25, 7, 25]),
    steal: skill([NEVER, NEVER, 5, NEVER]),
    peek: skill([8, 21, 1, 14], CONSTANT_USE),
    haggle: skill([7, 18, 1, 14]),
    envenom: skill([NEVER, NEVER, 10, NEVER]),
    'fast-healing': skill([15, 9, 16, 6]),
    meditation: skill([6, 6, 15, 15]),
    scrolls: skill(EVERYONE),
    staves: skill(EVERYONE),
    wands: skill(EVERYONE),
    recall: skill(EVERYONE),
  },
});
