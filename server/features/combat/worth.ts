// The arithmetic of what a kill is worth, and what a death costs.
import { clamp } from '../../protocol/numbers.ts';
import { scaled } from './formulas.ts';

/** For a victim from 9 levels below the killer to 4 above. */
const BASES = [1, 2, 5, 9, 11, 22, 33, 50, 66, 83, 99, 121, 143, 165];

export interface Kill {
  readonly level: number;
  readonly alignment: number;
  readonly victimLevel: number;
  /** Absent for a victim that is flagged no-align. */
  readonly victimAlignment?: number;
  /** The sum of the levels of the killer's group in the room. */
  readonly groupLevels: number;
}

export function baseExperience(levelsAbove: number): number {
  return levelsAbove > 4 ? 160 + 20 * (levelsAbove - 4) : (BASES[levelsAbove + 9] ?? 0);
}

export function alignmentAfter({ level, alignment, victimLevel, victimAlignment, groupLevels }: Kill): number {
  if (victimAlignment === undefined) return alignment;
  const base = baseExperience(victimLevel - level);
  const shareOf = (amount: number): number => scaled(scaled(amount, base, 500), level, Math.max(1, groupLevels));
  const gap = victimAlignment - alignment;
  if (Math.abs(gap) <= 500) return alignment - shareOf(alignment);
  const shift = Math.sign(gap) * Math.max(1, shareOf(Math.abs(gap) - 500));
  return clamp(alignment - shift, -1000, 1000);
}

/** A numerator and a denominator. */
export function alignmentFactor(killer: number, victim: number): [number, number] {
  // Above 0 where the victim is on the killer's own side.
  const kinship = victim * Math.sign(killer);
  if (Math.abs(killer) > 500) {
    const isGood = killer > 0;
    if (kinship < -750) return isGood ? [4, 3] : [5, 4];
    if (kinship < -500) return isGood ? [5, 4] : [11, 10];
    if (kinship > 750) return isGood ? [1, 4] : [1, 2];
    if (kinship > 500) return isGood ? [1, 2] : [3, 4];
    if (kinship > 250) return isGood ? [3, 4] : [9, 10];
    return [1, 1];
  }
  if (Math.abs(killer) > 200) {
    if (kinship < -500) return [6, 5];
    if (kinship > 750) return [1, 2];
    return kinship > 0 ? [3, 4] : [1, 1];
  }
  if (Math.abs(victim) > 500) return [4, 3];
  return Math.abs(victim) < 200 ? [1, 2] : [1, 1];
}

/** Before luck, and before it is shared. */
export function killWorth({ level, alignment, victimLevel, victimAlignment }: Kill, quarterHours: number): number {
  let worth = baseExperience(victimLevel - level);
  if (victimAlignment !== undefined) worth = scaled(worth, ...alignmentFactor(alignment, victimAlignment));
  if (level < 6) worth = scaled(worth, 10, level + 4);
  if (level > 35) worth = scaled(worth, 15, level - 25);
  const pace = Math.max(2, Math.min(12, scaled(quarterHours, 1, level)), 15 - level);
  return scaled(worth, pace, 12);
}

export function shareOfWorth(worth: number, { level, groupLevels }: Kill): number {
  return scaled(worth, level, Math.max(1, groupLevels - 1));
}

/** `progress` is the experience gained since the last level. */
export function deathCost(progress: number): number {
  return Math.max(0, scaled(progress, 2, 3) - 50);
}
