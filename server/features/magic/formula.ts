import { Dice, written } from '../../engine/index.ts';
import { clamp } from '../../protocol/numbers.ts';

const LONGEST = 80;
const MOST_DICE = 1000;
const LARGEST = 1_000_000;

export interface Figures {
  readonly dice: Dice;
  /** `L`, the spell's level. */
  readonly level: number;
  /** `H`, the caster's hit points. */
  readonly hitPoints: number;
}

const bounded = (value: number): number => clamp(Math.trunc(value), -LARGEST, LARGEST);

/**
 * Works out a formula such as `1d8 + L/3`, `(6 + L/2)d8`, `30..120` or `1 + (L >= 18)`. Division rounds toward zero.
 * The result is NaN if the formula is malformed.
 */
export function workOut(formula: string, { dice, level, hitPoints }: Figures): number {
  const tokens: string[] = formula.toUpperCase().match(/\d+|\.\.|>=|\S/g) ?? [];
  let isSound = true;
  const takes = (token: string): boolean => tokens[0] === token && tokens.shift() !== undefined;

  function atom(): number {
    if (takes('-')) return -atom();
    if (takes('L')) return level;
    if (takes('H')) return hitPoints;
    if (takes('(')) {
      const value = range();
      isSound &&= takes(')');
      return value;
    }
    const digits = tokens.shift() ?? '';
    if (/^\d+$/.test(digits)) return bounded(Number(digits));
    isSound = false;
    return 0;
  }
  function roll(): number {
    const count = atom();
    return takes('D') ? bounded(dice.roll({ count: Math.min(count, MOST_DICE), sides: atom(), bonus: 0 })) : count;
  }
  function product(): number {
    for (let value = roll(); ;) {
      if (takes('*')) value = bounded(value * roll());
      else if (takes('/')) value = bounded(value / (roll() || 1));
      else return value;
    }
  }
  function sum(): number {
    for (let value = product(); ;) {
      if (takes('+')) value = bounded(value + product());
      else if (takes('-')) value = bounded(value - product());
      else return value;
    }
  }
  function range(): number {
    const low = sum();
    if (takes('>=')) return Number(low >= sum());
    return takes('..') ? dice.between(low, Math.max(low, sum())) : low;
  }

  // Adding zero turns a negative zero into a plain one.
  const value = range() + 0;
  return isSound && tokens.length === 0 ? value : NaN;
}

export const formula = written.scalar.refine(
  (text) => text.length <= LONGEST && !Number.isNaN(workOut(text, { dice: Dice.seeded(0), level: 1, hitPoints: 1 })),
  `must be a formula of up to ${LONGEST} characters, such as 1d8 + L/3 or 30..120.`,
);

/** Reads a figure off the straight lines from level 0 through the points. It stays level after the last. */
export function onCurve(points: Readonly<Record<string, number>>, level: number): number {
  let [from, low] = [0, 0];
  for (const [key, high] of Object.entries(points)) {
    const to = Number(key);
    if (level < to) return low + Math.trunc(((high - low) * (level - from)) / (to - from));
    [from, low] = [to, high];
  }
  return low;
}
