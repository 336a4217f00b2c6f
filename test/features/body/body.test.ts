import { expect, test } from 'vitest';
import { adjustCondition, conditionOf } from '../../../server/features/body/index.ts';
import {
  addEffect,
  adjustVitals,
  grant,
  positionOf,
  setPosition,
  updateProfile,
  vitalsOf,
} from '../../../server/features/sheet/index.ts';
import { HALL, scene } from '../../support/scene.ts';

async function hurt(files = HALL) {
  const s = await scene(files);
  const [ada, bo] = s.cast('Ada', 'Bo');
  updateProfile(s.world, ada.entity, { hitPoints: 100 });
  adjustVitals(s.world, ada.entity, { hitPoints: -90, mana: -90, movement: -90 });
  return { s, ada, bo, vitals: () => vitalsOf(s.world, ada.entity) };
}

// A first-level human warrior: hit points 13 - 3 + 15 - 10 = 15, mana (13 + 13 + 1) / 2 / 2 = 6, movement 15.
test.each([
  ['sleep', [15, 6, 28]],
  ['rest', [7, 3, 21]],
  ['look', [3, 1, 15]],
])('an hour after "%s" gives back %j', async (line, gains) => {
  const { s, ada, vitals } = await hurt();
  ada.types(line);
  s.wait(60);
  expect(Object.values(vitals()).map((value) => value - 10)).toEqual(gains);
});

test('hunger and thirst each halve healing', async () => {
  const { s, ada, vitals } = await hurt();
  adjustCondition(s.world, ada.entity, { hunger: -99, thirst: -99 });
  ada.types('sleep');
  s.wait(60);
  expect(vitals().hitPoints).toBe(13);
  expect(ada.asks('score')).toContain('Condition: sleeping, hungry, thirsty');
});

test('a creature regains half of 5 and its level on its feet', async () => {
  const s = await scene(`${HALL}creatures: [{ id: ox, name: an ox, level: 9 }]`);
  const ox = s.world.createMobile(s.world.atlas.mobiles.get('test:ox'), s.world.atlas.rooms.get('test:hall'));
  adjustVitals(s.world, ox, { hitPoints: -20 });
  const before = vitalsOf(s.world, ox).hitPoints;
  s.wait(120);
  expect(vitalsOf(s.world, ox).hitPoints - before).toBe(14);
});

test('poison takes a tenth of its level and 1, but leaves the last hit point', async () => {
  const { s, ada, vitals } = await hurt();
  addEffect(s.world, ada.entity, { name: 'poison', level: 30, hours: 9, modifiers: [grant('poison')] });
  expect(ada.asks('affects')).toMatch(/poison +poison +9 hours/);
  s.wait(60);
  expect(vitals().hitPoints).toBe(6);
  s.wait(180);
  expect(vitals().hitPoints).toBe(1);
});

test('the mortally wounded lose a hit point an hour, and the stunned come round', async () => {
  const { s, ada, bo, vitals } = await hurt();
  adjustVitals(s.world, ada.entity, { hitPoints: -16 });
  setPosition(s.world, ada.entity, 'mortally-wounded');
  adjustVitals(s.world, bo.entity, { hitPoints: -21 });
  setPosition(s.world, bo.entity, 'stunned');
  expect(bo.asks('stand')).toBe('You are too badly hurt to move.');
  s.wait(60);
  expect(vitals().hitPoints).toBe(-7);
  expect(positionOf(s.world, bo.entity)).toBe('standing');
});

test('a sleeper can do little, and someone resting cannot walk', async () => {
  const { s, ada, bo } = await hurt();
  expect(ada.asks('sleep', 'look')).toBe('You are fast asleep. Type "wake" first.');
  expect(ada.asks('who')).toContain('Bo');
  expect(bo.asks('wake ada')).toBe('You give Ada a gentle shake.\nAda wakes.\nAda stands up.');
  expect(ada.asks('rest', 'north')).toBe('You are resting. Type "stand" first.');
  expect(ada.asks('stand', 'north', 'sleep', 'home')).toContain('The Hall');
  expect(positionOf(s.world, ada.entity)).toBe('standing');
  addEffect(s.world, ada.entity, { name: 'sleep', level: 1, hours: 1, modifiers: [grant('sleep')] });
  expect(ada.asks('sleep', 'wake')).toContain('A magical sleep holds you fast.');
});

test('someone who rests beside a game table can stand again', async () => {
  const { s, ada } = await hurt();
  s.world.createObject(s.world.atlas.objects.get('games:checkers'), s.world.atlas.rooms.get('test:hall'));
  expect(ada.asks('rest', 'stand')).toBe('You stand up.');
});

test('hunger starts only after a walk on terrain', async () => {
  const s = await scene(HALL.replace('name: The Yard,', 'name: The Yard, terrain: inside,'));
  const [ada] = s.cast('Ada');
  s.wait(60 * 50);
  ada.sees();
  expect(conditionOf(s.world, ada.entity)).toEqual({ drunk: 0, full: 0, thirst: 48, hunger: 48 });
  ada.types('north', 'south').read();
  s.wait(60 * 48);
  ada.sees(/^You are hungry/, /^You are thirsty/);
});

test('the prompt has figures only while they are low', async () => {
  const { s, ada, bo } = await hurt();
  expect(ada.prompt).toBe('10/100 hp, 10 mana, 10 moves > ');
  adjustVitals(s.world, bo.entity, { movement: -50 });
  expect(bo.prompt).toBe('> ');
  adjustVitals(s.world, bo.entity, { movement: -1 });
  expect(bo.prompt).toContain('49 moves');
});
