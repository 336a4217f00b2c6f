import { expect, test } from 'vitest';
import { Atlas, Dice, DIRECTIONS, preferences, retire } from '../../server/engine/index.ts';
import { chartWorld, exploredRooms } from '../../server/features/map/index.ts';
import { layOutArea } from '../../server/features/map/layout.ts';
import { roomNumber } from '../../server/features/map/numbers.ts';
import { scene } from '../support/scene.ts';

const room = (label, exits = {}) => ({
  id: `a:${label}`,
  name: String(label),
  exits: Object.entries(exits).map(([direction, to]) => ({ direction, to: `a:${String(to)}` })),
});
const cells = (rooms) => [...layOutArea(rooms).values()].map(({ x, y, z }) => `${x},${y},${z}`);

test('stairs, one-way exits and overlaps keep their directions', () => {
  const points = layOutArea([
    room('hall', { east: 'nook', north: 'yard', up: 'loft' }),
    room('nook', { west: 'hall', north: 'shed' }),
    room('yard', { south: 'hall', east: 'barn' }),
    room('shed', { south: 'nook' }),
    room('barn', { west: 'yard' }),
    room('loft', { down: 'hall' }),
    room('chute', { down: 'nook' }),
  ]);
  expect(Object.fromEntries([...points].map(([id, { x, y, z }]) => [id.slice(2), [x, y, z]]))).toEqual({
    hall: [0, -1, 0],
    nook: [2, -1, 0],
    yard: [0, 0, 0],
    shed: [2, 0, 0],
    barn: [1, 0, 0],
    loft: [0, -1, 1],
    chute: [2, -1, 1],
  });
});

test.each([1, 2, 3, 4, 5])('in a random maze every room has a cell of its own (seed %i)', (seed) => {
  const dice = Dice.seeded(seed);
  const exits = () => DIRECTIONS.filter(() => dice.below(12) < seed).map((way) => [way, dice.below(320)]);
  const rooms = Array.from({ length: 300 }, (_, index) => room(index, Object.fromEntries(exits())));
  expect(new Set(cells(rooms)).size).toBe(300);
});

const BACK = { north: 'south', east: 'west' };
/** Rooms joined both ways, from triples such as "a east b". */
function joined(ways) {
  const exits = {};
  for (const [from, direction, to] of ways.map((way) => way.split(' '))) {
    (exits[from] ??= {})[direction] = to;
    (exits[to] ??= {})[BACK[direction]] = from;
  }
  return Object.entries(exits).map(([label, each]) => room(label, each));
}

test('a loop with uneven sides is stretched until it closes, and makes room for what is inside', () => {
  const rooms = joined(['a east b', 'b east c', 'a north d', 'd east e', 'c north e', 'b north shop']);
  expect(cells(rooms).sort()).toEqual(['0,-2,0', '0,0,0', '1,-1,0', '1,-2,0', '2,-2,0', '2,0,0']);
});

test.each([1, 2, 3, 4, 5])('pushing rows apart never puts two rooms in one cell (seed %i)', (seed) => {
  const dice = Dice.seeded(seed);
  const ways = Object.keys(BACK).flatMap((way) =>
    Array.from({ length: 200 }, (_, from) => `${from} ${way} ${from + 1 + dice.below(3 * seed)}`),
  );
  const rooms = joined(ways);
  expect(new Set(cells(rooms)).size).toBe(rooms.length);
});

test('a number is the vnum or a fixed hash, and no two rooms share one', () => {
  const numberIn = (rooms, numbered = false) => {
    const atlas = new Atlas([{ id: 'a', numbered, rooms, objects: [], mobiles: [] }]);
    return rooms.map((each) => roomNumber(atlas, each));
  };
  expect(numberIn([room(3001)], true)).toEqual([3001]);
  expect(numberIn([room('hall')])).toEqual([1312328275]);
  const twins = [room('r7ywy'), room('rdba7')];
  expect(numberIn([twins[0]])).toEqual(numberIn([twins[1]]));
  expect(new Set(numberIn(twins)).size).toBe(2);
  expect(numberIn(twins.toReversed())).toEqual(numberIn(twins).toReversed());
});

test('numbers after any run of reloads are those of a fresh start', () => {
  const [first, second] = [room('r7ywy'), room('rdba7')];
  const areaOf = (rooms) => ({ id: 'a', rooms, objects: [], mobiles: [] });
  const atlas = new Atlas([]);
  for (const rooms of [[second], [first, second], [second], [second, first], [], [first], [first, second]]) {
    atlas.swap('a', areaOf(rooms));
    const numbersIn = (each) => rooms.map((one) => roomNumber(each, one));
    expect(numbersIn(atlas)).toEqual(numbersIn(new Atlas([areaOf(rooms)])));
  }
});

const TOWN = `
name: Town
rooms:
  - { id: gate, name: The Gate, description: Old., exits: { north: lane, down: pit } }
  - { id: lane, name: The Lane, description: Long., exits: { south: gate, north: square } }
  - { id: square, name: Market Square, description: Wide., exits: { south: lane, east: inn } }
  - { id: inn, name: The Inn, description: Warm., exits: { west: square } }
  - { id: pit, name: The Pit, description: Deep., flags: [dark], exits: { up: gate } }
`;

test('the map is drawn and spoken from what has been seen, and outlives a restart', async () => {
  const s = await scene(TOWN);
  const [ada, bo] = s.cast('Ada', 'Bo');
  expect(ada.asks('down', 'map')).toMatch(/^You cannot see well enough/);
  ada.types('up', 'north', 'north', 'south', 'south');
  await s.restart();
  expect(ada.asks('map').split('\n')).toEqual([
    'Town: 3 rooms explored',
    '  #--',
    '  |',
    '  #',
    '  |',
    ' [>]',
    '[ ] you are here   # a room   > a way down',
  ]);
  s.world.set(preferences, ada.entity, { reader: true });
  expect(ada.asks('map').split('\n').slice(1)).toEqual([
    'You are at The Gate.',
    'North: The Lane.',
    'Down: unexplored.',
    'Market Square: 2 north.',
    'Nearest unexplored: down.',
  ]);
  expect(ada.asks('map market')).toContain('Market Square: 2 north.');
  expect(bo.asks('map market')).toBe('You know no way to "market" in this area.');
  expect(chartWorld(s.world.atlas)).toMatchObject([{ name: 'Town', rooms: { length: 5 } }]);
});

test('a long exploration is kept whole, and goes with its player', async () => {
  const labels = Array.from({ length: 150 }, (_, index) => `room${index}`);
  const s = await scene(
    `name: Long\nrooms:\n${labels.map((id) => `  - { id: ${id}, name: A, description: B. }\n`).join('')}`,
  );
  const [ada] = s.cast('Ada');
  for (const label of [...labels, ...labels]) ada.goesTo(label);
  const { entity } = ada;
  expect(exploredRooms(s.world, entity, 'test').map(({ id }) => id.slice(5))).toEqual(labels);
  ada.leaves();
  retire(s.world, entity);
  expect(exploredRooms(s.world, entity, 'test')).toEqual([]);
});
