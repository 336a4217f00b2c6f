import type { Entity, World } from '../../engine/index.ts';
import {
  addEffect,
  adjustVitals,
  grant,
  hasWeaponFlag,
  isAffected,
  levelOfObject,
  savesAgainst,
} from '../sheet/index.ts';
import { scaled } from './formulas.ts';
import { dealDamage } from './harm.ts';
import type { Clash } from './hooks.ts';
import { areFaceToFace, opponentOf } from './opponent.ts';
import { narrate } from './wording.ts';

/** Each deals from 1 to the weapon's level over `divisor`, plus `extra`. */
const BRANDS = [
  { flag: 'vampiric', kind: 'negative', noun: 'hungry weapon', divisor: 5, extra: 1 },
  { flag: 'flaming', kind: 'fire', noun: 'flame', divisor: 4, extra: 1 },
  { flag: 'frost', kind: 'cold', noun: 'frost', divisor: 6, extra: 2 },
  { flag: 'shocking', kind: 'lightning', noun: 'spark', divisor: 5, extra: 2 },
] as const;

export const WEAPON_FLAGS = ['sharp', 'poison', ...BRANDS.map(({ flag }) => flag)];

function envenom(world: World, victim: Entity, level: number): void {
  const half = scaled(level, 1, 2);
  if (isAffected(world, victim, 'poison') || savesAgainst(world, victim, half, 'poison')) return;
  addEffect(world, victim, {
    name: 'poison',
    level: scaled(level, 3, 4),
    hours: Math.max(1, half),
    modifiers: [{ stat: 'strength', amount: -1 }, grant('poison')],
    wearsOff: 'The poison has worn off.',
  });
  narrate(world, '{Victim} {are} poisoned.', { victim });
}

/** What a weapon's flags add to a blow that has landed. */
export function applyBrands(world: World, { attacker, victim }: Clash, weapon: Entity): void {
  const level = levelOfObject(world, weapon);
  const applies = (flag: string): boolean =>
    areFaceToFace(world, attacker, victim) &&
    opponentOf(world, attacker) !== undefined &&
    hasWeaponFlag(world, weapon, flag);
  if (applies('poison')) envenom(world, victim, level);
  for (const { flag, kind, noun, divisor, extra } of BRANDS) {
    if (!applies(flag)) continue;
    const amount = world.dice.between(1, scaled(level, 1, divisor) + extra);
    if (flag === 'vampiric') adjustVitals(world, attacker, { hitPoints: scaled(amount, 1, 2) });
    dealDamage(world, { attacker, victim, amount, kind, noun });
  }
}
