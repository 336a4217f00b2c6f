import { expect, test } from 'vitest';
import {
  armourClass,
  backstabFactor,
  blowDamage,
  collapseAt,
  damageFelt,
  defenceChance,
  extraAttackChances,
  isHit,
  thac0,
  unarmedRange,
  weaponDamage,
} from '../../../server/features/combat/formulas.ts';
import {
  alignmentAfter,
  alignmentFactor,
  baseExperience,
  deathCost,
  killWorth,
  shareOfWorth,
} from '../../../server/features/combat/worth.ts';

// Every expected figure here was worked out by hand from the rules.

test.each([
  [1, -10, 1, 60, 22], // 20 - 0 - 0 + 2
  [16, 6, 0, 100, 13], // 20 - 7
  [32, -10, 0, 100, -5], // -10, halved
  [50, -10, 0, 100, -9], // -26, halved to -13, then -5 - 4
  [20, -4, 10, 120, -8], // 5 - 12 - 1
])('THAC0 at level %i with mastery %i, hitroll %i and skill %i is %i', (level, mastery, hitroll, skill, expected) => {
  expect(thac0({ level, mastery, hitroll, skill })).toBe(expected);
});

test.each([
  [100, false, 'up', 10],
  [-159, false, 'up', -15],
  [-400, false, 'up', -20],
  [55, true, 'up', 1],
  [0, false, 'down', 4],
  [0, false, 'helpless', 10],
])('armour %i, unseen %s, %s counts as %i', (armour, unseen, stance, expected) => {
  expect(armourClass({ armour, unseen, stance })).toBe(expected);
});

test('0 always misses, 19 always hits, and a roll that equals the need hits', () => {
  expect([isHit(0, -5), isHit(19, 40), isHit(12, 12), isHit(11, 12)]).toEqual([false, true, true, false]);
});

test('chances to defend and to strike again', () => {
  expect([defenceChance('parry', 75, 2), defenceChance('dodge', 40, -3), defenceChance('shield-block', 74, 1)]).toEqual(
    [39, 17, 18],
  );
  expect(extraAttackChances({ second: 75, third: 50, slowed: false })).toEqual([37, 12]);
  expect(extraAttackChances({ second: 75, third: 50, slowed: true })).toEqual([18, 0]);
});

test('the damage of a weapon, of bare hands and of a backstab', () => {
  const blow = { rolled: 20, skill: 120, shielded: true };
  expect(weaponDamage(blow)).toBe(24);
  expect(weaponDamage({ ...blow, shielded: false })).toBe(26);
  expect(weaponDamage({ ...blow, sharpRoll: 15 })).toBe(55);
  expect(weaponDamage({ ...blow, sharpRoll: 16 })).toBe(24);
  expect([unarmedRange(1, 20), unarmedRange(30, 120)]).toEqual([
    [1, 1],
    [5, 24],
  ]);
  expect([backstabFactor(24, 'dagger'), backstabFactor(24, 'sword')]).toEqual([5, 4]);
});

test.each([
  [{}, 36],
  [{ enhancement: 50 }, 46],
  [{ stance: 'down' }, 51],
  [{ stance: 'helpless', factor: 3 }, 186],
  [{ skill: 50 }, 33],
  [{ damroll: -40 }, 1],
])('a blow of 30 with damroll 6 and %o deals %i', (change, expected) => {
  expect(blowDamage({ base: 30, enhancement: 0, stance: 'up', factor: 1, damroll: 6, skill: 120, ...change })).toBe(
    expected,
  );
});

test.each([
  [35, {}, 35],
  [55, {}, 45],
  [235, {}, 107],
  [30, { drunk: true }, 27],
  [30, { sanctuary: true }, 15],
  [30, { warded: true }, 23],
  [30, { resistance: 'immune' }, 0],
  [31, { resistance: 'resistant' }, 21],
  [31, { resistance: 'vulnerable' }, 46],
  [235, { drunk: true, sanctuary: true, warded: true, resistance: 'resistant' }, 24],
])('%i damage against %o is felt as %i', (amount, change, expected) => {
  expect(damageFelt(amount, { drunk: false, sanctuary: false, warded: false, resistance: 'normal', ...change })).toBe(
    expected,
  );
});

test('the stages of dying', () => {
  expect([1, 0, -2, -3, -5, -6, -10, -11].map(collapseAt).join()).toBe(
    ',stunned,stunned,incapacitated,incapacitated,mortally-wounded,mortally-wounded,dead',
  );
});

test('what a kill is worth', () => {
  expect([-10, -9, -4, 0, 4, 5, 7].map(baseExperience)).toEqual([0, 1, 22, 83, 165, 180, 220]);
  expect(killWorth({ level: 1, alignment: 0, victimLevel: 1 }, 0)).toBe(193); // 83 x 10/5 x 14/12
  expect(killWorth({ level: 10, alignment: 0, victimLevel: 12, victimAlignment: 0 }, 0)).toBe(25); // 121/2 x 5/12
  expect(killWorth({ level: 20, alignment: 0, victimLevel: 20 }, 0)).toBe(13); // 83 x 2/12
  expect(killWorth({ level: 40, alignment: 900, victimLevel: 40, victimAlignment: -900 }, 240)).toBe(55); // 110 x 6/12
  expect(killWorth({ level: 50, alignment: 0, victimLevel: 50 }, 9999)).toBe(49); // 83 x 15/25
  expect(shareOfWorth(100, { level: 10, groupLevels: 21 })).toBe(50);
  expect([deathCost(60), deathCost(900)]).toEqual([0, 550]);
});

test.each([
  [600, -800, '4/3'],
  [600, -600, '5/4'],
  [600, 800, '1/4'],
  [600, 600, '1/2'],
  [600, 300, '3/4'],
  [600, 0, '1/1'],
  [-600, 800, '5/4'],
  [-600, 600, '11/10'],
  [-600, -800, '1/2'],
  [-600, -600, '3/4'],
  [-600, -300, '9/10'],
  [300, -600, '6/5'],
  [-300, -800, '1/2'],
  [300, 100, '3/4'],
  [0, 600, '4/3'],
  [0, 100, '1/2'],
  [0, 300, '1/1'],
])('a killer aligned %i gets for a victim aligned %i a factor of %s', (killer, victim, expected) => {
  expect(alignmentFactor(killer, victim).join('/')).toBe(expected);
});

test('alignment moves away from a distant victim, and otherwise fades', () => {
  const kill = { level: 5, victimLevel: 5, groupLevels: 5 };
  expect(alignmentAfter({ ...kill, alignment: 0, victimAlignment: -1000 })).toBe(83);
  expect(alignmentAfter({ ...kill, alignment: 500, victimAlignment: 400 })).toBe(417);
  expect(alignmentAfter({ ...kill, alignment: -990, victimAlignment: 1000 })).toBe(-1000);
  expect(alignmentAfter({ ...kill, alignment: 500 })).toBe(500);
});
