import type { Dice } from '../../../engine/index.ts';
import { clamp } from '../../../protocol/numbers.ts';
import { isScaling, OPERATORS, type Operator } from './steps.ts';

/** `pair` has two terms, `chain` repeats one operator, and `mixed` has one term more and several operators. */
export type Style = 'pair' | 'chain' | 'mixed';
type Range = readonly [least: number, most: number];

/** Each list has an entry for every band, from the top. Deeper bands use the last. */
export interface Difficulty {
  readonly ranges: readonly Range[];
  readonly terms: readonly number[];
}

export interface Order {
  readonly level: number;
  readonly band: number;
  readonly style: Style;
}

export const USUAL_DIFFICULTY: Difficulty = {
  ranges: [
    [1, 10],
    [11, 100],
    [101, 1000],
    [1001, 5000],
    [5001, 10_000],
    [10_001, 50_000],
    [50_001, 100_000],
    [100_001, 200_000],
  ],
  terms: [2, 2, 3, 3, 4, 4, 5, 5],
};

const LEVELS: readonly (readonly Operator[])[] = [['+'], ['-'], ['×'], ['÷'], ['+', '-'], ['+', '-', '×'], OPERATORS];
const DECIMAL_LEVEL = 5;
const BRACKET_LEVEL = 7;
const FACTORS = [2, 3, 4, 5, 6, 7, 8, 9];
export const LARGEST_FACTOR = Math.max(...FACTORS);

function entry<Item>(list: readonly Item[], position: number): Item {
  const item = list[clamp(position, 1, list.length) - 1];
  if (item === undefined) throw new RangeError(`There is no entry ${position}.`);
  return item;
}

function oneOf<Item>(dice: Dice, list: readonly Item[]): Item {
  return entry(list, dice.between(1, list.length));
}

export function rangeOf({ ranges }: Difficulty, band: number): Range {
  return entry(ranges, band);
}

export function termCount({ terms }: Difficulty, band: number, style: Style): number {
  return style === 'pair' ? 2 : entry(terms, band) + (style === 'mixed' ? 1 : 0);
}

function drawOperators(dice: Dice, { level, style }: Order, count: number): Operator[] {
  if (style !== 'mixed') return Array<Operator>(count).fill(oneOf(dice, entry(LEVELS, level)));
  const pool = [...new Set(LEVELS.slice(0, Math.max(1, level)).flat())];
  // Two that differ come first, so that the sum really is mixed.
  const drawn = dice.shuffled(pool).slice(0, 2);
  while (drawn.length < count) drawn.push(oneOf(dice, pool));
  return dice.shuffled(drawn);
}

/** The operator that the brackets go round. They never hold a multiplier or divisor of something outside them. */
function drawBracket(dice: Dice, operators: readonly Operator[]): number {
  const possible = [...operators.keys()].filter((at) => !isScaling(operators[at - 1]));
  const telling = possible.filter((at) => !isScaling(operators[at]) && isScaling(operators[at + 1]));
  return oneOf(dice, telling.length > 0 ? telling : possible);
}

/** The first number from `least` that is a multiple of `divisor` once `offset` is added. */
function firstMultiple(least: number, divisor: number, offset = 0): number {
  return least + ((divisor - ((least + offset) % divisor)) % divisor);
}

/** Within the range where it holds such a number, and otherwise the first one above it. */
function drawMultiple(dice: Dice, [least, most]: Range, divisor: number, offset = 0): number {
  const first = firstMultiple(least, divisor, offset);
  const room = Math.max(0, most - first);
  return first + divisor * dice.between(0, (room - (room % divisor)) / divisor);
}

/** The multipliers and divisors that follow a number, and what that number must be a multiple of. */
function drawFactors(dice: Dice, [least, most]: Range, operators: readonly Operator[]): [number[], number] {
  let divisor = 1;
  const factors = operators.map((operator) => {
    if (operator === '×') return oneOf(dice, FACTORS);
    const fitting = FACTORS.filter((factor) => firstMultiple(least, divisor * factor) <= most);
    const factor = dice.pick(fitting) ?? Math.min(...FACTORS);
    divisor *= factor;
    return factor;
  });
  return [factors, divisor];
}

/** An expression in which every division is exact. */
export function drawProblem(dice: Dice, difficulty: Difficulty, order: Order): string {
  const range = rangeOf(difficulty, order.band);
  const [least, most] = range;
  const operators = drawOperators(dice, order, termCount(difficulty, order.band, order.style) - 1);
  const bracket = order.level >= BRACKET_LEVEL && operators.length > 1 ? drawBracket(dice, operators) : NaN;
  const terms: (number | string)[] = [];
  while (terms.length <= operators.length) {
    const at = terms.length;
    const isPair = at === bracket && !isScaling(operators[at]);
    const following = operators.slice(isPair ? at + 1 : at);
    const end = following.findIndex((operator) => !isScaling(operator));
    const [factors, divisor] = drawFactors(dice, range, end < 0 ? following : following.slice(0, end));
    if (isPair) {
      const second = dice.between(least, most);
      terms.push(drawMultiple(dice, range, divisor, operators[at] === '+' ? second : -second), second);
    } else if (order.level === DECIMAL_LEVEL && factors.length === 0) {
      terms.push(`${dice.between(least, Math.max(least, most - 1))}.${dice.between(1, 9)}`);
    } else terms.push(drawMultiple(dice, range, divisor));
    terms.push(...factors);
  }
  return terms
    .map((term, at) => `${at === bracket ? '(' : ''}${term}${at === bracket + 1 ? ')' : ''}${operators[at] ?? ''}`)
    .join('');
}
