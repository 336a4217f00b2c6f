import { expect, test } from 'vitest';
import { z } from 'zod';
import { trait } from '../../server/engine/index.ts';
import { read } from './reading.ts';

const HARBOUR = 'rooms:\n  - { id: pier, name: Pier }\n';

test('something missing in a loaded area is an error, on its own line, with a suggestion', async () => {
  const inn = `start: hal
rooms:
  - id: hall
    name: Hall
    exits:
      south: harbour:peir
      north:
        to: pier
        key: brass-kye
    entrances:
      boat: harbour:peer
    objects:
      - games:chekers
      - object: chest
        contains:
          - coin
    creatures: [catt]
objects:
  - { id: brass-key, name: a key }
  - { id: chest, name: a chest, lid: { key: iron } }
creatures:
  - { id: cat, name: a cat, programs: [{ trigger: greet, program: purr }] }
shops:
  - keeper: cook
`;
  expect((await read({ 'inn.yaml': inn, 'harbour.yaml': HARBOUR })).said).toEqual([
    'inn.yaml:1: the start is "inn:hal", which does not exist. Did you mean "inn:hall"?',
    'inn.yaml:6: the south exit leads to "harbour:peir", which does not exist. Did you mean "harbour:pier"?',
    'inn.yaml:8: the north exit leads to "inn:pier", which does not exist. Did you mean "harbour:pier"?',
    'inn.yaml:9: the key of the north door is "inn:brass-kye", which does not exist. Did you mean "inn:brass-key"?',
    'inn.yaml:11: the entrance "boat" leads to "harbour:peer", which does not exist. Did you mean "harbour:pier"?',
    'inn.yaml:13: this places the object "games:chekers", which does not exist. Did you mean "games:checkers"?',
    'inn.yaml:16: this places the object "inn:coin", which does not exist.',
    'inn.yaml:17: this places the creature "inn:catt", which does not exist. Did you mean "inn:cat"?',
    'inn.yaml:20: the key of the lid is "inn:iron", which does not exist.',
    'inn.yaml:22: this creature runs the program "inn:purr", which does not exist.',
    'inn.yaml:24: this shop is kept by "inn:cook", which does not exist.',
  ]);
});

test('an area that is not loaded, or an unknown vnum, is a warning until it is loaded', async () => {
  const inn =
    'rooms:\n  - id: hall\n    name: Hall\n    exits: { north: harbour:pier, up: 3001 }\n    entrances: { boat: harbour }';
  expect((await read({ 'inn.yaml': inn })).said).toEqual([
    'inn.yaml:4: warning: the north exit leads to "harbour:pier", but the area "harbour" is not loaded.',
    'inn.yaml:4: warning: the up exit leads to "3001", which no loaded area defines.',
    'inn.yaml:5: warning: the entrance "boat" leads to "harbour", which is not a room here or a loaded area.',
  ]);
  const town = 'numbered: true\nrooms: [{ id: 3001, name: Square }]';
  expect((await read({ 'inn.yaml': inn, 'harbour.yaml': HARBOUR, 'town.yaml': town })).said).toEqual([]);
});

test('reports vnums that clash, and a second area that starts the world', async () => {
  const area = 'numbered: true\nstartsWorld: true\nrooms:\n  - { id: 1, name: A }\n  - { id: 2, name: B }';
  expect((await read({ 'a.yaml': area, 'b.yaml': area })).said).toEqual([
    'b.yaml:2: warning: a.yaml also starts the world, and it comes first.',
    expect.stringContaining('b.yaml:4: warning: the room vnum 1 (and 1 other) is also used in a.yaml'),
  ]);
});

test('an unknown realm is an error', async () => {
  expect((await read({ 'a.yaml': `${HARBOUR}realm: adventur` })).said).toEqual([
    'a.yaml:3: there is no realm called "adventur". Did you mean "adventure"?',
  ]);
});

test("a feature's trait is a key, kept as written, and checked by the feature", async () => {
  const echo = trait({
    name: 'echo',
    on: ['room'],
    schema: z.strictObject({ from: z.string().transform((label) => `a:${label}`) }),
    check: ({ from }, site) =>
      site.atlas.rooms.get(from) || site.report('error', ['from'], `no ${from} for ${site.id}.`),
  });
  const text = `rooms:
  - { id: cave, name: Cave, echo: { from: cave } }
  - { id: pit, name: Pit, echo: { form: cave } }
  - id: well
    name: Well
    echo:
      from: tarn
objects:
  - { id: shell, name: a shell, echo: { from: cave } }`;
  const { area, said } = await read({ 'a.yaml': text }, { traits: [echo] });
  expect(area.rooms[0]).toEqual({
    id: 'a:cave',
    name: 'Cave',
    description: '',
    exits: [],
    traits: { echo: { from: 'cave' } },
  });
  expect(said).toEqual([
    'a.yaml:3: "echo" needs "from".',
    'a.yaml:3: "form" is not a key that belongs here. Did you mean "from"?',
    'a.yaml:7: no a:tarn for a:well.',
    expect.stringContaining('a.yaml:9: "echo" is not a key'),
  ]);
});
