import type { DiceDef } from './definitions.ts';

export type DiceState = readonly [number, number, number, number];

const WORD = 2 ** 32;
const WARM_UP_DRAWS = 16;

/** Seeded randomness (the sfc32 generator), whose whole state is four numbers that can be saved. */
export class Dice {
  state: DiceState;

  constructor(state: DiceState) {
    this.state = state;
  }

  static seeded(seed: number): Dice {
    const dice = new Dice([0x9e3779b9, seed >>> 0, Math.floor(seed / WORD) >>> 0, 1]);
    for (let draw = 0; draw < WARM_UP_DRAWS; draw++) dice.#next();
    return dice;
  }

  #next(): number {
    const [a, b, c, counter] = this.state;
    const result = (a + b + counter) | 0;
    this.state = [b ^ (b >>> 9), (c + (c << 3)) | 0, (((c << 21) | (c >>> 11)) + result) | 0, (counter + 1) | 0];
    return result >>> 0;
  }

  /** From 0 to `limit` - 1, each equally likely. */
  below(limit: number): number {
    if (!Number.isInteger(limit) || limit < 1 || limit > WORD) throw new RangeError(`Cannot roll below ${limit}.`);
    const unbiased = WORD - (WORD % limit);
    let drawn = this.#next();
    while (drawn >= unbiased) drawn = this.#next();
    return drawn % limit;
  }

  /** Both ends included. */
  between(low: number, high: number): number {
    return low + this.below(high - low + 1);
  }

  oneIn(count: number): boolean {
    return this.below(count) === 0;
  }

  roll({ count, sides, bonus }: DiceDef): number {
    let total = bonus;
    for (let die = 0; die < count && sides > 0; die++) total += this.between(1, sides);
    return total;
  }

  pick<Item>(items: readonly Item[]): Item | undefined {
    return items.length === 0 ? undefined : items[this.below(items.length)];
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const result: Item[] = [];
    for (const item of items) result.splice(this.below(result.length + 1), 0, item);
    return result;
  }
}
