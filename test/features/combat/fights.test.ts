import { expect, test } from 'vitest';
import { dealDamage, isCorpse, opponentOf } from '../../../server/features/combat/index.ts';
import { makePet } from '../../../server/features/groups/index.ts';
import { coinsOf } from '../../../server/features/purse/index.ts';
import {
  adjustVitals,
  equipped,
  positionOf,
  profileOf,
  putOn,
  updateProfile,
  vitalsOf,
} from '../../../server/features/sheet/index.ts';
import { scene } from '../../support/scene.ts';
import { arena } from './arena.ts';

const hurt = (s, victim, amount, attacker) =>
  dealDamage(s.world, { attacker, victim, amount, kind: 'bash', noun: 'rock' });
const corpsesIn = (s, room) => s.world.contents(room).filter((thing) => isCorpse(s.world, thing));
const IN_A_FIGHT = 'You are in the middle of a fight! Type "flee" to get away.';

test('a fight goes on in rounds, through a restart, and cannot be walked out of', async () => {
  const { s, ada, spawn } = await arena();
  spawn('dummy');
  expect(ada.asks('consider dummy')).toBe('A dummy would be a fair fight. It is unhurt.');
  ada.types('kill dummy');
  for (const line of ['south', 'home']) expect(ada.asks(line)).toMatch(/middle of a fight/);
  await s.restart();
  s.forget();
  s.wait(6);
  const views = ada.views();
  expect(views.filter(({ topic }) => topic === 'combat').length).toBeGreaterThanOrEqual(6);
  s.wait(6);
  expect(ada.read().match(/^A dummy is (a little hurt|unhurt)\.$/gm)).toHaveLength(2);
  expect(ada.asks('south')).toBe(IN_A_FIGHT);
});

test('a dropped link ends the fight, and the creature turns to whoever is left', async () => {
  const { s, ada, bo, spawn } = await arena();
  const dummy = spawn('dummy');
  for (const player of [ada, bo]) player.types('kill dummy');
  ada.leaves();
  const before = vitalsOf(s.world, ada.entity);
  expect(opponentOf(s.world, dummy)).toBe(bo.entity);
  s.wait(9);
  expect([vitalsOf(s.world, ada.entity), positionOf(s.world, ada.entity)]).toEqual([before, 'standing']);
});

test('fleeing costs 10 experience, and a recall 25', async () => {
  const { s, ada, spawn } = await arena();
  const dummy = spawn('dummy');
  updateProfile(s.world, ada.entity, { experience: 100, hitPoints: 500 });
  expect(ada.asks('flee')).toBe('You are not fighting anyone.');
  ada.types('kill dummy');
  for (let tries = 0; tries < 20 && ada.entity.place === 'test:yard'; tries++) ada.types('flee');
  expect([profileOf(s.world, ada.entity).experience, opponentOf(s.world, dummy)]).toEqual([90, undefined]);
  ada.goesTo('test:yard').types('kill dummy', 'recall');
  expect([profileOf(s.world, ada.entity).experience, ada.entity.place]).toEqual([65, 'test:hall']);
});

test('wimpy flees at the chosen hit points and not before', async () => {
  const { s, ada, spawn } = await arena();
  const dummy = spawn('dummy');
  expect(ada.asks('wimpy 11')).toMatch(/from 0 to 10/);
  expect(ada.asks('wimpy')).toBe('You will try to flee at 4 hit points or fewer.');
  hurt(s, ada.entity, 15, dummy);
  expect(ada.read()).not.toMatch(/flee/);
  hurt(s, ada.entity, 1, dummy);
  expect(ada.read()).toMatch(/flee/);
});

test('a kill gives experience and coins, and leaves a corpse that fades', async () => {
  const { s, ada, spawn, make } = await arena();
  const rat = spawn('rat');
  for (const label of ['cheese', 'cheese', 'stock']) make(label, rat);
  const coins = coinsOf(s.world, rat);
  hurt(s, rat, 5, ada.entity);
  expect(ada.read()).toMatch(/A rat is dead!\nYou gain \d+ experience\./);
  // 193, and then from 75% to 125%.
  expect(Math.abs(profileOf(s.world, ada.entity).experience - 193)).toBeLessThan(50);
  expect([coins > 0, coinsOf(s.world, ada.entity)]).toEqual([true, 500 + coins]);
  expect(ada.asks('look corpse')).toMatch(/^The corpse of a rat holds:\n.*cheese[^\n]*$/);
  expect(ada.asks('loot')).toMatch(/^You take a cheese.* from the corpse of a rat\.$/);
  expect(ada.asks('loot')).toBe('The corpse of a rat holds nothing.');
  s.wait(179);
  expect(corpsesIn(s, 'test:yard')).toHaveLength(1);
  s.wait(182);
  expect(corpsesIn(s, 'test:yard')).toHaveLength(0);
});

test.each([
  ['all', 1, true],
  ['off', 0, false],
])('autoloot %s', async (habit, things, paid) => {
  const { s, ada, spawn, make } = await arena();
  const rat = spawn('rat');
  make('cheese', rat);
  ada.types(`autoloot ${habit}`);
  hurt(s, rat, 5, ada.entity);
  expect([s.world.contents(ada.entity).length, coinsOf(s.world, ada.entity) > 500]).toEqual([things, paid]);
});

test('a player falls by stages, wakes at home, and alone can loot their corpse', async () => {
  const { s, ada, bo, make } = await arena();
  putOn(s.world, ada.entity, make('sword', ada.entity), 'wield');
  updateProfile(s.world, ada.entity, { experience: 900 });
  const stages = [20, 3, 3, 5].map((amount) => (hurt(s, ada.entity, amount), positionOf(s.world, ada.entity)));
  expect(stages).toEqual(['stunned', 'incapacitated', 'mortally-wounded', 'resting']);
  expect([ada.entity.place, vitalsOf(s.world, ada.entity).hitPoints]).toEqual(['test:hall', 1]);
  expect([profileOf(s.world, ada.entity).experience, coinsOf(s.world, ada.entity)]).toEqual([350, 500]);
  for (const line of ['loot', 'get sword from corpse']) expect(bo.asks(line)).toMatch(/^Only Ada and their group/);
  expect(bo.asks('get corpse')).toMatch(/cannot be picked up/);
  expect(ada.asks('stand', 'north', 'loot')).toBe('You take a sword from the corpse of Ada.');
  expect(equipped(s.world, ada.entity, 'wield')).toBeUndefined();
});

test('the gravely hurt fade, unless they are healed or give up', async () => {
  const { s, ada, bo } = await arena();
  for (const player of [ada, bo]) hurt(s, player.entity, 29);
  adjustVitals(s.world, bo.entity, { hitPoints: 10 });
  s.wait(3);
  expect(positionOf(s.world, bo.entity)).toBe('standing');
  s.wait(58);
  expect(vitalsOf(s.world, ada.entity).hitPoints).toBe(-10);
  s.wait(60);
  expect(ada.entity.place).toBe('test:hall');
  hurt(s, bo.entity, vitalsOf(s.world, bo.entity).hitPoints + 4);
  expect(bo.asks('surrender')).toMatch(/^You are dead!/);
});

test('the peaceful cannot be attacked, nor anyone in a safe room', async () => {
  const { ada, spawn } = await arena();
  for (const label of ['cat', 'healer', 'grocer']) {
    spawn(label);
    expect(ada.asks(`kill ${label}`)).toBe(`A ${label} is no enemy, and cannot be attacked.`);
  }
  ada.goesTo('test:chapel');
  spawn('rat');
  expect(ada.asks('kill rat')).toMatch(/safe place/);
});

test('players fight each other only where the owner allows it, with or without a pet', async () => {
  const { s, ada, bo, spawn } = await arena();
  makePet(s.world, spawn('dog'), ada.entity);
  for (const line of ['kill bo', 'order dog kill bo'])
    expect(ada.asks(line)).toMatch(/Players cannot attack each other/);
  expect(bo.asks('kill dog')).toMatch(/belongs with Ada/);
  expect(hurt(s, bo.entity, 5, ada.entity)).toBe(0);

  const open = await arena({ settings: { 'combat.pvp': 'on' } });
  open.ada.types('kill bo');
  expect(opponentOf(open.s.world, open.bo.entity)).toBe(open.ada.entity);
  expect(open.bo.asks('surrender')).toBe('You surrender to Ada.');
  expect(opponentOf(open.s.world, open.ada.entity)).toBeUndefined();
});

test('nobody fights from a seat at a game, or is attacked in one', async () => {
  const s = await scene(
    `
name: Test
rooms: [{ id: hall, name: Hall, description: A hall. }]
objects: [{ id: board, name: a board, game: chess }]
resets: [{ kind: object, object: board, room: hall }]`,
    { settings: { 'combat.pvp': true } },
  );
  const [ada, bo] = s.cast('Ada', 'Bo');
  expect(ada.asks('sit', 'kill bo')).toMatch(/cannot fight from a seat/);
  expect(bo.asks('kill ada')).toMatch(/playing a game/);
});

test('a group joins in, and shares the experience and the coins', async () => {
  const { s, ada, bo, spawn } = await arena();
  const [dummy, rat] = [spawn('dummy'), spawn('rat')];
  bo.types('follow ada', 'autoassist off');
  ada.types('group bo');
  hurt(s, rat, 5, ada.entity);
  expect([profileOf(s.world, bo.entity).experience > 143, coinsOf(s.world, bo.entity) > 500]).toEqual([true, true]);
  ada.types('kill dummy');
  s.wait(3);
  expect(opponentOf(s.world, bo.entity)).toBeUndefined();
  bo.types('autoassist');
  s.wait(3);
  expect(opponentOf(s.world, bo.entity)).toBe(dummy);
});
