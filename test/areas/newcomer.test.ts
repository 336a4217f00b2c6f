import { expect, test } from 'vitest';
import { newcomer } from './world.ts';

test("a newcomer's obvious words work", async () => {
  const [ada] = await newcomer();
  expect(ada.asks('read notice')).toBe(ada.asks('look notice'));
  expect(ada.asks('play checkers')).toContain('You sit down');
  expect(ada.asks('go to college')).toContain('I am in');
});

test('a screen reader is told where the squares are', async () => {
  const [ada] = await newcomer();
  expect(ada.asks('config reader on', 'board numbers')).toContain(
    'Row 1: 4 in column 1, 3 in column 3, 2 in column 5, 1 in column 7.',
  );
});

test.each([
  ['valley', 'Peter Dassow'],
  ['stars', 'Ramona Harrison'],
])('plain `help` in %s says how to play there', async (name, credit) => {
  const [ada] = await newcomer();
  expect(ada.asks(`enter ${name}`, 'help')).toContain(credit);
});

test("on a tile map, `open` and `use` point to the map's own verbs", async () => {
  const [ada] = await newcomer();
  expect(ada.asks('enter valley', 'use key on chest')).toContain('"unlock"');
});

test("in the mine, a child's own words work, and a sum belongs to one profile", async () => {
  const [ada] = await newcomer();
  ada.types('enter mine', 'use drill down', 'i dont know', 'answer 9999');
  expect(ada.prompt).toBe('Answer: ');
  const { message } = ada
    .types('close', 'new Bo', 'drill down')
    .views()
    .findLast(({ kind }) => kind === 'grid');
  expect(message).toMatch(/^What is \d+ plus \d+\? Press Enter/);
});
