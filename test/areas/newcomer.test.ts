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
  expect(message).toMatch(/^What is \d+ plus \d+\? (Work from the right\. )?Press Enter/);
});

test('the tour keeps up with one who types ahead, in everyday words', async () => {
  const [ada] = await newcomer();
  ada.types('south', 'south', 'talk to wren');
  expect(ada.asks('yes')).toMatch(/^Type a number from 1/);
  ada.types('1', 'south', 'west', 'east', 'south', 'west', 'south', 'buy sword', 'north');
  expect(ada.asks('hint')).toContain('buy jerkin');
  expect(ada.asks('where am i')).toContain('Anvil Lane');
  expect(ada.asks('choose elf')).toContain('race is now elf');
  expect(ada.asks('choose mage')).toContain('class is now mage');
  ada.types('west', 'north', 'buy jerkin', 'put on jerkin');
  expect(ada.asks('take off jerkin')).toBe('You take off a leather jerkin.');
  expect(ada.asks('rest', 'get up')).toMatch(/stand|feet/);
  expect(ada.asks('run away')).toBe(ada.asks('flee'));
});

test('an emptied corpse is still a container', async () => {
  const [ada, s] = await newcomer();
  ada.goesTo('town:yard');
  ada.types('kill scarecrow');
  s.wait(60);
  expect(ada.asks('take all from corpse')).toContain('rosette');
  expect(ada.asks('take all from corpse')).toMatch(/nothing|empty/);
});
