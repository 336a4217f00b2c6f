import { expect, test } from 'vitest';
import { Dice } from '../../../server/engine/index.ts';
import { readMachine, settle, spinReels, SYMBOLS, valuesOf } from '../../../server/games/slots/rules.ts';

const linesOf = (reels) =>
  reels === 0 ? [[]] : linesOf(reels - 1).flatMap((line) => SYMBOLS.map((symbol) => [...line, symbol]));

function prizesOf(values) {
  const machine = readMachine(values);
  const counts = {};
  for (const line of linesOf(machine.reels)) {
    const { prize } = settle(machine, line);
    counts[prize] = (counts[prize] ?? 0) + 1;
  }
  return counts;
}

const jackpotAfter = (values, line) => settle(readMachine(values), line.split('')).jackpot;

test('C17: the five values are the whole machine', () => {
  const machine = readMachine([7, 900, 5, 1, 0]);
  expect(machine).toEqual({ cost: 7, jackpot: 900, reels: 5, paysPartly: true, isFrozen: false });
  expect(valuesOf(machine)).toEqual([7, 900, 5, 1, 0]);
});

test('C17: a reel shows ten symbols about equally often', () => {
  const [machine, dice] = [readMachine([1, 0, 5, 0, 0]), Dice.seeded(1)];
  const seen = Array.from({ length: 4000 }).flatMap(() => spinReels(machine, dice));
  expect(new Set(seen).size).toBe(10);
  for (const symbol of SYMBOLS)
    expect(Math.abs(seen.filter((each) => each === symbol).length - 2000)).toBeLessThan(170);
});

test('C19: every outcome of five reels', () => {
  expect(prizesOf([11, 9999, 5, 1, 0])).toEqual({ 9999: 10, 77: 900, 55: 11_250, 5: 7200, 1: 50_400, 0: 30_240 });
});

test('C19: every outcome of three reels, with partial wins and without', () => {
  expect(prizesOf([11, 9999, 3, 1, 0])).toEqual({ 9999: 10, 5: 270, 0: 720 });
  expect(prizesOf([11, 9999, 3, 0, 0])).toEqual({ 9999: 10, 0: 990 });
});

test('C18: a jackpot restarts at 75 or 125 times the cost, frozen or not', () => {
  expect(jackpotAfter([10, 5000, 3, 1, 0], 'aaa')).toBe(750);
  expect(jackpotAfter([10, 5000, 5, 1, 1], 'aaaaa')).toBe(1250);
});

test.each([
  ['grows by a tenth, rounded down', [29, 100, 3, 1, 0], 102],
  ['of a cheap machine stays', [9, 100, 3, 1, 0], 100],
  ['stays when frozen', [50, 100, 3, 1, 1], 100],
  ['stops at 31,000', [50, 30_998, 3, 1, 0], 31_000],
  ['that starts above the limit is not cut', [1000, 75_000, 3, 1, 0], 75_000],
])('C20: a missed jackpot %s', (_, values, jackpot) => {
  expect([jackpotAfter(values, 'abc'), jackpotAfter(values, 'aab')]).toEqual([jackpot, jackpot]);
});
