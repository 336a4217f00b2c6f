import { expect, test } from 'vitest';
import { retire } from '../../../server/engine/index.ts';
import { scene } from '../../support/scene.ts';

const TALE = `name: Tale
realm: story
playerFlags: [fed]
triggers: [{ on: enter, do: { tell: Once upon a time. } }]
rooms:
  - { id: camp, name: The Camp, finds: [bun], objects: [tent], exits: { north: path } }
  - { id: path, name: A Stony Path, creatures: [goat], exits: { south: camp, east: peak } }
  - id: peak
    name: The Peak
    exits: { west: path }
    triggers:
      - { on: enter, if: { not: { flag: fed } }, refuse: The goat objects. }
      - { on: verb, verb: cheer, do: { win: '{Actor} {have} climbed the peak.' } }
objects:
  - { id: bun, name: a bun }
  - { id: tent, name: a tent }
  - { id: wool, name: some wool }
creatures:
  - { id: goat, name: the goat, triggers: [{ on: give, item: bun, do: [set: fed, give: wool, remove: goat] }] }
`;

async function twoPlayers() {
  const s = await scene(TALE);
  const [ada, bo] = s.cast('Ada', 'Bo');
  return { s, ada, bo };
}

test('S14: each player has their own things and progress, and cannot drop, trade or remove what is shared', async () => {
  const { s, ada, bo } = await twoPlayers();
  ada.types('pick up bun');
  bo.sees();
  expect(['drop bun', 'give bun to bo', 'get tent'].map((line) => ada.asks(line))).toEqual([
    'You had better hold on to a bun.',
    'In this story, everyone finds their own things.',
    'A tent belongs here.',
  ]);
  await s.reload(`${TALE}\n`);
  expect(ada.asks('look')).not.toContain('bun');
  expect(ada.asks('north', 'give bun to goat', 'east')).toMatch(/^The Peak/);
  expect(bo.asks('get bun', 'north')).toContain('goat');
  expect(bo.asks('east')).toBe('The goat objects.');
});

test('S8: `go to` walks to known places and their neighbours, and stops where the way is barred', async () => {
  const { ada } = await twoPlayers();
  expect(ada.asks('go to peak')).toContain('know no way');
  expect(ada.asks('go to the stony path')).toMatch(/^A Stony Path/);
  expect(ada.asks('go camp', 'go to peak')).toMatch(/^A Stony Path[^]*The goat objects\.$/);
  expect(ada.asks('go south', 'get bun', 'n', 'give goat bun', 's', 'go to peak')).toBe('The Peak\nExits: west');
});

test('S15: the map has what has been explored, in its place', async () => {
  const { ada } = await twoPlayers();
  const { places, spoken } = ada.types('north', 'map').views().at(-1);
  expect(places.map(({ name, column, row, here }) => [name, column, row, here])).toEqual([
    ['The Camp', 0, 0, false],
    ['A Stony Path', 0, -1, true],
  ]);
  expect(spoken[0]).toBe('Here, at A Stony Path: east to somewhere new, south to The Camp.');
});

test("S14: a win is announced, and resets that player's run alone", async () => {
  const { ada, bo } = await twoPlayers();
  bo.types('get bun');
  expect(ada.asks('get bun', 'n', 'give bun to goat', 'e', 'cheer')).toMatch(
    /^You have climbed the peak\.\nThe Camp[^]*A bun is here[^]*Once upon a time\.$/,
  );
  expect(bo.read()).toContain('Ada has climbed the peak.');
  expect(ada.asks('i')).toBe('You are not carrying anything.');
  expect(ada.asks('n', 'e')).toBe('The goat objects.');
  expect(bo.asks('i')).toContain('a bun');
});

test('a character who is removed leaves no private things behind', async () => {
  const { s, ada } = await twoPlayers();
  ada.leaves('quit');
  retire(s.world, ada.entity);
  expect(s.world.entities.instances('test:bun').size).toBe(1);
});

test('a thing is used up where it lies, scenery needs no picking up, and a win ends a talk', async () => {
  const s = await scene(`realm: story
rooms: [{ id: a, name: Kitchen, finds: [tin], objects: [bowl], creatures: [cat] }]
objects:
  - { id: tin, name: a tin, triggers: [{ on: verb, verb: open, do: [take: tin, give: meal] }] }
  - { id: meal, name: a meal, triggers: [{ on: use, target: bowl, do: { tell: Served. } }] }
  - { id: bowl, name: a bowl }
creatures: [{ id: cat, name: the cat, conversation: { topics: [{ ask: Done?, do: { win: Fed. } }] } }]
`);
  const [ada] = s.cast('Ada');
  expect(ada.asks('open tin', 'open tin', 'i')).toBe('You are carrying:\n  a meal');
  expect(ada.asks('use meal on bowl')).toBe('Served.');
  expect([ada.asks('talk', '1'), ada.prompt]).toEqual([expect.stringContaining('Fed.'), '> ']);
});
