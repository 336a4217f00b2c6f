import { expect, test } from 'vitest';
import { conceals, connect, createPlayer, distinguishes } from '../../../server/engine/index.ts';
import { inspecting, roomLineOf } from '../../../server/features/looking/index.ts';
import { scene } from '../../support/scene.ts';

const STUDY = `
name: Test
rooms:
  - id: study
    name: The Study
    description: Books everywhere.
    exits:
      north: yard
      east: { to: yard, description: Daylight falls in. }
      down: { to: yard, door: trapdoor, state: locked }
    entrances: { garden: yard }
    details: { fire hearth: It crackles., lamp: A picture of a lamp. }
    objects: [lamp, coin, coin, coin, book, { object: box, contains: [coin, coin] }, { object: safe, contains: [coin] }]
    creatures: [firefly]
  - { id: yard, name: The Yard, description: A bare yard. }
objects:
  - { id: lamp, name: a brass lamp, roomLine: A lamp stands here., description: It is dented. }
  - { id: coin, name: a gold coin }
  - { id: book, name: a book, keywords: [title], details: { book: It is thick., title: It says Moths. } }
  - { id: box, name: a box, type: container, description: It is plain. }
  - { id: safe, name: a safe, type: container, lid: { state: locked } }
creatures:
  - { id: firefly, name: a firefly, description: It glows. }
`;
const listening = (...listeners) => ({ features: [{ name: 'test', listeners }] });

test('a room shows its exits, stacks alike things, and lists everyone but the viewer', async () => {
  const [ada] = (await scene(STUDY)).cast('Ada', 'Bo');
  ada.types('l');
  ada.sees(
    'The Study',
    'Books everywhere.',
    'Exits: north, east, (down)',
    'Enter: garden',
    'A lamp stands here.',
    'A gold coin is here. (x3)',
    'A book is here.',
    'A box is here.',
    'A safe is here.',
    'A firefly is here.',
    'Bo is here.',
  );
});

test.each([
  ['look lamp', 'It is dented.'],
  ['look at the brass lamp', 'It is dented.'],
  ['look 2.lamp', 'A picture of a lamp.'],
  ['look coin', 'You see nothing special about a gold coin.'],
  ['look bo', 'You see nothing special about Bo.'],
  ['look me', 'You see nothing special about yourself.'],
  ['look fire', 'It crackles.'],
  ['look in the fire', 'It crackles.'],
  ['examine hearth', 'It crackles.'],
  ['look firef', 'It glows.'],
  ['look book', 'It is thick.'],
  ['look title', 'It says Moths.'],
  ['look n', 'To the north: The Yard'],
  ['look east', 'Daylight falls in.'],
  ['look up', 'You see nothing special above.'],
  ['look down', 'The trapdoor below is closed.'],
  ['look at trapdoor', 'The trapdoor below is closed.'],
  ['look door', 'The trapdoor below is closed.'],
  ['look in box', 'A box holds:\n  a gold coin (2 of them)'],
  ['examine box', 'It is plain.\nA box holds:\n  a gold coin (2 of them)'],
  ['look in safe', 'A safe is closed.'],
  ['examine safe', 'You see nothing special about a safe.\nIt is closed.'],
  ['look in coin', 'A gold coin is not a container.'],
  ['look haerth', 'You see no "haerth" here. Did you mean "hearth"?'],
  ['look at unicorn', 'You see no "unicorn" here.'],
  ['exits', 'Ways out:\n  north: The Yard\n  east: The Yard\n  down: closed\n  enter garden: The Yard'],
])('%s', async (line, reply) => {
  const [ada, bo] = (await scene(STUDY)).cast('Ada', 'Bo');
  expect(ada.asks(line)).toBe(reply);
  bo.sees();
});

test('a dead end says how to get out', async () => {
  const [ada] = (await scene(STUDY)).cast('Ada');
  expect(ada.asks('north', 'exits')).toMatch(/no way out.*"home"/);
});

test('what the viewer cannot see is neither shown nor found, and nor are its details', async () => {
  const s = await scene(STUDY, listening(conceals.listen((_, { entity }) => entity.def === 'test:book' || undefined)));
  const [ada, bo] = s.cast('Ada', 'Bo');
  s.world.createObject(s.world.atlas.objects.get('test:coin'), 'test:study', { privateTo: bo.entity });
  expect(ada.asks('look')).not.toContain('A book');
  expect(ada.asks('look').match(/gold coin/g)).toHaveLength(1);
  expect(bo.asks('look').match(/gold coin/g)).toHaveLength(2);
  expect(ada.asks('look title')).toBe('You see no "title" here.');
});

test('things that can be told apart are not stacked', async () => {
  const years = distinguishes.listen((_, { entity }) => (entity.def === 'test:coin' ? `no. ${entity.id}` : undefined));
  const [ada] = (await scene(STUDY, listening(years))).cast('Ada');
  expect(new Set(ada.asks('look').match(/^A gold coin is here\. \(no\. \d+\)$/gm)).size).toBe(3);
});

test('another feature can give a thing its line and its view', async () => {
  const s = await scene(
    STUDY,
    listening(
      roomLineOf.listen((_, { entity }) => ({ 'test:lamp': 'The lamp is lit.', 'test:box': '' })[entity.def]),
      inspecting.listen((world, { viewer, entity }) => {
        if (entity.def !== 'test:lamp') return undefined;
        world.reply(viewer, 'Too bright!');
        return true;
      }),
    ),
  );
  const [ada] = s.cast('Ada');
  expect(ada.asks('look')).toContain('The lamp is lit.');
  expect(ada.asks('look')).not.toContain('box');
  expect([ada.asks('look lamp'), ada.asks('examine lamp')]).toEqual(['Too bright!', 'Too bright!']);
});

test('a crowd is summed up', async () => {
  const s = await scene();
  const [ada] = s.cast('Ada');
  for (let count = 0; count < 1000; count++)
    connect(s.world, createPlayer(s.world, `Guest${count}`, 'player'), 'reattach');
  const [{ characters }] = ada.types('look').views();
  expect(characters).toHaveLength(21);
  expect(characters.at(-1).line).toBe('980 more players are here too.');
  expect(ada.asks('look guest').split('\n')).toHaveLength(22);
  expect(ada.asks('look guest999')).toBe('You see nothing special about Guest999.');
});

test('another realm shows its places its own way', async () => {
  const dream = { name: 'dream', showPlace: (world, viewer) => world.reply(viewer, 'All is mist.') };
  const s = await scene(`realm: dream\n${STUDY}`, { features: [{ name: 'test', realms: [dream] }] });
  expect(s.join('Ada').asks('look')).toBe('All is mist.');
});
