import { expect, test } from 'vitest';
import { Dice } from '../../server/engine/index.ts';

const draws = (dice, count, limit = 1000) => Array.from({ length: count }, () => dice.below(limit));

test('a seed fixes the rolls, and a saved state carries on from where it was', () => {
  const dice = Dice.seeded(7);
  expect(draws(dice, 20)).toEqual(draws(Dice.seeded(7), 20));
  expect(draws(new Dice(JSON.parse(JSON.stringify(dice.state))), 20)).toEqual(draws(dice, 20));
  expect(draws(Dice.seeded(7), 20)).not.toEqual(draws(Dice.seeded(7 + 2 ** 32), 20));
});

test('each face and each order comes up about equally often', () => {
  const dice = Dice.seeded(1);
  for (const outcome of [() => dice.between(1, 6), () => dice.shuffled(['a', 'b', 'c']).join('')]) {
    const counts = new Map();
    for (const seen of Array.from({ length: 60_000 }, outcome)) counts.set(seen, (counts.get(seen) ?? 0) + 1);
    expect(counts.size).toBe(6);
    for (const count of counts.values()) expect(Math.abs(count - 10_000)).toBeLessThan(400);
  }
});
