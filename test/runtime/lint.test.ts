import { expect, test } from 'vitest';
import { Atlas } from '../../server/engine/index.ts';
import { loadAreas, readAreas } from '../../server/formats/index.ts';
import { lintWorld, withFindings } from '../../server/runtime/lint/index.ts';
import { standardRules } from '../../server/runtime/rules.ts';
import { bundledAreas } from '../../server/runtime/world-files.ts';
import { WORLDS } from '../support/worlds.mjs';

const rules = standardRules();

async function lint(files, start?) {
  const sources = Object.entries(files).map(([name, text]) => ({ name, bytes: Buffer.from(text) }));
  const problems = withFindings(await readAreas(sources, rules), rules, start);
  return problems.map(({ kind, file, line, message }) => `${kind} ${file}:${line} ${message}`);
}

const having = (...parts) => parts.map((part) => expect.stringContaining(part));

test('the bundled world is clean', async () => {
  const { areas } = await loadAreas([bundledAreas()], rules);
  expect(lintWorld(new Atlas(areas, rules.prototypes)).map(({ message }) => message)).toEqual([]);
});

test('exits are compared with the way back, also beside an exit to nowhere', async () => {
  const text = `rooms:
  - id: hall
    name: Hall
    exits:
      north: { to: loft, door: hatch }
      east: { to: den, door: gate, state: locked, key: key }
      south: pit
      west: { to: pit, exitFlags: [one-way] }
      up: attic
    objects: [key]
  - { id: loft, name: Loft, exits: { south: hall } }
  - { id: den, name: Den, exits: { west: { to: hall, door: gate } } }
  - { id: pit, name: Pit }
objects: [{ id: key, name: a key }]`;
  expect(await lint({ 'a.yaml': text })).toEqual([
    'doors a.yaml:5 the north exit of room "hall" has a door, but the south exit of room "loft" has none.',
    'doors a.yaml:6 the east exit of room "hall" is a door that starts locked and has the key "key", but the west exit of room "den" starts closed and has no key.',
    'one-way a.yaml:7 the south exit of room "hall" is one-way. Room "pit" has no exit back.',
    expect.stringContaining('nowhere a.yaml:9 the up exit leads to "a:attic"'),
  ]);
});

test('rooms are reached by entrances, teleports, programs and portals that are placed', async () => {
  const text = `numbered: true
rooms:
  - { id: 1, name: Hall, entrances: { boat: 2 }, objects: [1] }
  - { id: 2, name: Isle, teleport: { to: 3, seconds: 5 } }
  - { id: 3, name: Cloud }
  - { id: 4, name: Cell }
  - { id: 5, name: Beyond }
  - { id: 6, name: Lost }
objects:
  - { id: 1, name: an arch, type: portal, values: [0, 0, 0, 5, 0] }
  - { id: 2, name: a spare arch, type: portal, values: [0, 0, 0, 6, 0] }
programs: [{ id: 1, code: "say Room 6 is lost.\\nmob transfer $n 4" }]`;
  expect(await lint({ 'a.yaml': text })).toEqual(having('unreachable a.yaml:8 room 6 (Lost) is unreachable'));
});

test('an area that nothing leads into is reported once, as seen from the chosen start', async () => {
  const area = 'rooms:\n  - { id: a, name: A, exits: { up: b } }\n  - { id: b, name: B, exits: { down: a } }';
  const files = { 'x.yaml': area, 'y.yaml': area };
  expect(await lint(files)).toEqual(having('unreachable y.yaml:2 this area (2 rooms)'));
  expect(await lint(files, 'y:a')).toEqual(having('unreachable x.yaml:2 this area (2 rooms)'));
});

test('a lone file is entered where it borders on others', async () => {
  const text = `numbered: true
rooms:
  - { id: 100, name: Store }
  - { id: 101, name: Gate, exits: { west: 3001 } }
  - { id: 109, name: Lost, exits: { west: 105 } }`;
  const unreachable = (await lint({ 'a.yaml': text })).filter((line) => line.startsWith('unreachable'));
  expect(unreachable).toEqual(having('a.yaml:5 room 109'));
});

test('resets that cannot fire provide no keys', async () => {
  const text = `rooms: [{ id: hall, name: Hall }]
creatures: [{ id: cat, name: a cat }]
objects:
  - { id: iron, name: an iron key }
  - { id: tin, name: a tin key }
  - { id: box, name: a box, lid: { key: iron } }
  - { id: tub, name: a tub, lid: { key: tin } }
resets:
  - { kind: creature, creature: cat, room: hall, roomLimit: 1 }
  - { kind: give, object: tin }
  - { kind: creature, creature: cat, room: hall, roomLimit: 1 }
  - { kind: give, object: iron }
  - { kind: contents, object: iron, container: box, count: 1 }
  - { kind: door, room: hall, direction: up, state: closed }`;
  expect(await lint({ 'a.yaml': text })).toEqual(
    having(
      'keys a.yaml:6 object "box" needs the key "iron" (an iron key), which nothing provides',
      'resets a.yaml:11 this reset cannot fire: creature "cat" has a limit of 1 in the room, which earlier resets fill.',
      'resets a.yaml:12 this reset cannot fire: the creature that it serves is never placed.',
      'resets a.yaml:13 this reset cannot fire: nothing places its container, object "box".',
      'resets a.yaml:14 this reset cannot fire: room "hall" has no up door.',
    ),
  );
});

test('a reset that the reader has warned of is reported once', async () => {
  const text = WORLDS.rom(2)['hall.are'].replace('#RESETS\n', '#RESETS\nD 0 1 4 1\n');
  expect(await lint({ 'hall.are': text })).toEqual([expect.stringMatching(/^resets hall.are:\d+ .* no up door/)]);
});

test('vnums and their ranges clash', async () => {
  const text = WORLDS.rom(2)['hall.are'];
  const clashes = (await lint({ 'a.are': text, 'b.are': text })).filter((line) => line.startsWith('vnums b.are'));
  expect(clashes).toEqual(having('overlap those of a.are (1 to 2)', 'creature vnum 1', 'object vnum 1', 'room vnum 1'));
});
