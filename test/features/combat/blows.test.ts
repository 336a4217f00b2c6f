import { expect, test } from 'vitest';
import { attack, dealDamage, startFight, strike } from '../../../server/features/combat/index.ts';
import {
  addEffect,
  adjustVitals,
  grant,
  putOn,
  updateProfile,
  vitalsOf,
} from '../../../server/features/sheet/index.ts';
import { arena } from './arena.ts';

const BLOWS = 3000;
const count = (lines, pattern) => lines.filter((line) => pattern.test(line)).length;
const amounts = (lines, pattern) => lines.flatMap((line) => pattern.exec(line)?.slice(1).map(Number) ?? []);
const mean = (numbers) => numbers.reduce((sum, each) => sum + each, 0) / numbers.length;

/** What the player reads of many repeats, with their skills held still so that they learn nothing. */
function repeat(s, player, profile, action, times = BLOWS) {
  for (let done = 0; done < times; done++) {
    updateProfile(s.world, player.entity, profile);
    adjustVitals(s.world, player.entity, { hitPoints: 9999 });
    action();
  }
  return player.read().split('\n');
}

test('a level 10 warrior with a sword hits and hurts as the rules work out', async () => {
  const { s, ada, bo, spawn, make } = await arena();
  bo.leaves();
  const dummy = spawn('dummy');
  putOn(s.world, ada.entity, make('sword', ada.entity), 'wield');
  const lines = repeat(s, ada, { level: 10, skills: { sword: 80 } }, () => strike(s.world, ada.entity, dummy));
  const hits = amounts(lines, /^Your slash hits a dummy for (\d+)/);
  // THAC0 is 20 - 9 - 1 and the armour is 5, so 15 rolls in 20 hit.
  expect(Math.abs(hits.length / BLOWS - 0.75)).toBeLessThan(0.025);
  // 2d6, with 1 more from 10 up for having no shield, and 2 for strength.
  expect(Math.abs(mean(hits) - (7 + 1 / 6 + 2))).toBeLessThan(0.15);
  expect([Math.min(...hits), Math.max(...hits)]).toEqual([4, 15]);
});

test('a creature parries, then dodges, then blocks', async () => {
  const { s, ada, bo, spawn, make } = await arena();
  bo.leaves();
  const fencer = spawn('fencer');
  putOn(s.world, fencer, make('shield', fencer), 'shield');
  const lines = repeat(s, ada, { level: 15, skills: {} }, () => strike(s.world, ada.entity, fencer));
  // 19 in 20 land. With a lead of 5 levels: parry 40/2/2 + 5, dodge 40/2 + 5, block 50/5 + 3 + 5.
  const expected = { parries: 0.95 * 0.15, dodges: 0.95 * 0.85 * 0.25, blocks: 0.95 * 0.85 * 0.75 * 0.18 };
  for (const [verb, rate] of Object.entries(expected))
    expect(Math.abs(count(lines, new RegExp(`^A fencer ${verb} your punch`)) / BLOWS - rate), verb).toBeLessThan(0.02);
});

test('a fast warrior creature strikes as often and as hard as its level gives, and at all who attack it', async () => {
  const { s, ada, bo, spawn } = await arena();
  const ogre = spawn('ogre');
  updateProfile(s.world, bo.entity, { hitPoints: 900000 });
  for (const player of [ada, bo]) startFight(s.world, player.entity, ogre);
  const lines = repeat(
    s,
    ada,
    { level: 32, hitPoints: 500, skills: {} },
    () => attack(s.world, ogre, ada.entity),
    1000,
  );
  // One, one for being fast, a second at 100/2 and a third at 88/4.
  expect(Math.abs(count(lines, /^An ogre's blow (hits|misses) you/) / 1000 - 2.72)).toBeLessThan(0.06);
  expect(count(lines, /ogre's blow/) - count(lines, /ogre's blow \w+ you/)).toBe(1000);
  // 2d4 + 3, and 6 for a strength of 22.
  const hits = amounts(lines, /hits you for (\d+)/);
  expect([Math.min(...hits), Math.max(...hits)]).toEqual([11, 17]);
});

test('a flaming weapon of level 12 adds 1 to 4', async () => {
  const { s, ada, spawn, make } = await arena();
  const dummy = spawn('dummy');
  putOn(s.world, ada.entity, make('brand', ada.entity), 'wield');
  const lines = repeat(s, ada, {}, () => strike(s.world, ada.entity, dummy), 200);
  const burns = amounts(lines, /^Your flame hits a dummy for (\d+)/);
  expect(new Set(burns)).toEqual(new Set([1, 2, 3, 4]));
  expect(burns).toHaveLength(count(lines, /^Your blow hits/));
});

test('immunity, resistance and sanctuary count against any damage', async () => {
  const { s, ada, spawn } = await arena();
  const ogre = spawn('ogre');
  const deal = (kind) => dealDamage(s.world, { attacker: ada.entity, victim: ogre, amount: 30, kind, noun: 'test' });
  expect([deal('fire'), deal('slash'), deal('cold')]).toEqual([0, 20, 30]);
  addEffect(s.world, ogre, { name: 'sanctuary', level: 1, hours: 1, modifiers: [grant('sanctuary')] });
  expect(deal('cold')).toBe(15);
  expect(vitalsOf(s.world, ogre).hitPoints).toBe(901 - 65);
  expect(ada.read()).toMatch(/^Your test does not harm an ogre\.\nYour test hits an ogre for 20\./);
});
