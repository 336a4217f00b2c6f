import type { Entity, World } from '../../engine/index.ts';
import { clamp } from '../../protocol/numbers.ts';
import { hasFlag, isAffected, modifierOf } from './bearing.ts';
import { classes } from './kinds.ts';
import { levelOf, profileOf } from './profile.ts';
import { rollPercent } from './skill.ts';

export type Resistance = 'immune' | 'resistant' | 'vulnerable' | 'normal';

const PHYSICAL = ['bash', 'pierce', 'slash'];
const SAVE_RANGE = { least: 5, most: 95 };

function flaggedAs(world: World, character: Entity, kind: string): Resistance | undefined {
  if (hasFlag(world, character, 'immune', kind)) return 'immune';
  if (hasFlag(world, character, 'resist', kind)) return 'resistant';
  return hasFlag(world, character, 'vulnerable', kind) ? 'vulnerable' : undefined;
}

/** A flag for the exact kind wins over `weapon` or `magic`. */
export function resistanceOf(world: World, character: Entity, kind: string): Resistance {
  if (kind === 'none') return 'normal';
  return (
    flaggedAs(world, character, kind) ??
    flaggedAs(world, character, PHYSICAL.includes(kind) ? 'weapon' : 'magic') ??
    'normal'
  );
}

/** As a percentage. */
export function chanceToSave(world: World, victim: Entity, level: number, kind: string): number {
  const resistance = resistanceOf(world, victim, kind);
  if (resistance === 'immune') return 100;
  const own = levelOf(world, victim);
  const fury = isAffected(world, victim, 'berserk') ? Math.trunc(own / 2) : 0;
  const nature = { resistant: 2, vulnerable: -2, normal: 0 }[resistance];
  const chance = 50 + 5 * (own - level) - 2 * modifierOf(world, victim, 'saves') + fury + nature;
  const isCaster = victim.kind === 'player' && classes.get(world, profileOf(world, victim).class)?.caster;
  return clamp(isCaster ? Math.trunc((9 * chance) / 10) : chance, SAVE_RANGE.least, SAVE_RANGE.most);
}

export function savesAgainst(world: World, victim: Entity, level: number, kind: string): boolean {
  return rollPercent(world) <= chanceToSave(world, victim, level, kind);
}
