import { format } from 'prettier';
import { expect, test } from 'vitest';
import { areaJsonSchema } from '../../../server/formats/native/schema.ts';
import { standardRules } from '../../../server/runtime/rules.ts';
import { read } from '../reading.ts';

async function areaOf(text) {
  const { area, said } = await read({ 'a.yaml': text });
  expect(said).toEqual([]);
  return area;
}

test('the published schema is up to date (to renew it: npx vitest run test/formats --update)', async () => {
  const schema = await format(JSON.stringify(areaJsonSchema(standardRules().traits)), {
    parser: 'json',
    printWidth: 120,
  });
  await expect(schema).toMatchFileSnapshot('../../../schema/area.schema.json');
});

test('the published schema asks for only an id and a name', () => {
  const { required, properties } = areaJsonSchema([]);
  expect(required).toBeUndefined();
  for (const key of ['rooms', 'objects', 'creatures']) expect(properties[key].items.required).toEqual(['id', 'name']);
});

test('rooms, with their exits, doors, entrances and details', async () => {
  const area = await areaOf(`
start: Yard
rooms:
  - id: hall
    name: Hall
    description: |
      Two
      lines.
    exits:
      down: { to: a:yard, door: oak hatch, keywords: [lid], state: locked, key: key, flags: [pickproof] }
      north: YARD
      up: { description: Rafters. }
      east: { to: yard, door: yes }
    entrances: { Arch: yard }
    details: { fire hearth: It crackles. }
  - id: yard
    name: Yard
    exits:
objects: [{ id: key, name: a key }]`);
  expect(area).toMatchObject({ name: 'a', realm: 'town', start: 'a:yard', resetMinutes: { empty: 5, occupied: 15 } });
  expect(area.rooms[0]).toEqual({
    id: 'a:hall',
    name: 'Hall',
    description: 'Two\nlines.',
    exits: [
      { direction: 'north', to: 'a:yard' },
      { direction: 'east', to: 'a:yard', door: { starts: 'closed', flags: [] } },
      { direction: 'up', description: 'Rafters.' },
      {
        direction: 'down',
        to: 'a:yard',
        keywords: ['oak hatch', 'oak', 'hatch', 'lid'],
        door: { starts: 'locked', key: 'a:key', flags: ['pickproof'] },
      },
    ],
    entrances: [{ name: 'arch', to: 'a:yard' }],
    details: [{ keywords: ['fire', 'hearth'], text: 'It crackles.' }],
  });
});

test.each([
  ['3', { empty: 3, occupied: 3 }],
  ['{ empty: 1, occupied: 2 }', { empty: 1, occupied: 2 }],
  ['"1.50"', { empty: 1.5, occupied: 1.5 }],
  ['never', undefined],
])('resetMinutes: %s', async (written, minutes) => {
  expect((await areaOf(`resetMinutes: ${written}`)).resetMinutes).toEqual(minutes);
});

test('numbers serve as ids and names, and keep their spelling', async () => {
  const { rooms } = await areaOf(
    'rooms:\n- { id: 007, name: 1.10, exits: { up: 7 } }\n- { id: 7, name: 1984, healRate: 050 }',
  );
  expect(rooms).toMatchObject([
    { id: 'a:007', name: '1.10', exits: [{ to: 'a:7' }] },
    { id: 'a:7', name: '1984', healRate: 50 },
  ]);
});

test('colour markup nests, and other angle brackets are text', async () => {
  const { rooms } = await areaOf(
    'rooms:\n- id: a\n  name: <red>a<bold>b<blue>c</blue></bold></red>d\n  description: give <thing> <<red> 1 < 2',
  );
  expect(rooms[0].name).toEqual([
    { text: 'a', colour: 'red' },
    { text: 'b', colour: 'red', bold: true },
    { text: 'c', colour: 'blue', bold: true },
    { text: 'd' },
  ]);
  expect(rooms[0].description).toBe('give <thing> <red> 1 < 2');
});

test("a room's objects and creatures become resets, before the area's own", async () => {
  const { resets } = await areaOf(`
rooms:
  - id: r
    name: R
    objects: [box, { object: box, contains: [coin, coin] }, { object: coin, count: 3 }]
    creatures: [cat, { creature: cat, carries: [coin], wears: { head: box } }]
objects: [{ id: box, name: a box }, { id: coin, name: a coin }]
creatures: [{ id: cat, name: a cat }]
resets:
  - { kind: creature, creature: cat, room: r, worldLimit: 4 }
  - { kind: shuffle, room: r, directions: 4 }`);
  expect(resets).toEqual([
    { kind: 'object', object: 'a:box', room: 'a:r', count: 1 },
    { kind: 'object', object: 'a:box', room: 'a:r', count: 2 },
    { kind: 'contents', object: 'a:coin', container: 'a:box', count: 2 },
    { kind: 'object', object: 'a:coin', room: 'a:r', count: 3 },
    { kind: 'mobile', mobile: 'a:cat', room: 'a:r', roomLimit: 2 },
    { kind: 'mobile', mobile: 'a:cat', room: 'a:r', roomLimit: 2 },
    { kind: 'give', object: 'a:coin' },
    { kind: 'give', object: 'a:box', slot: 'head' },
    { kind: 'mobile', mobile: 'a:cat', room: 'a:r', roomLimit: 1, worldLimit: 4 },
    { kind: 'shuffle', room: 'a:r', directions: 4 },
  ]);
});

test('objects, creatures, shops, specials, programs, help and socials', async () => {
  const area = await areaOf(`
objects:
  - &box { id: box, name: a box, keywords: Crate, portable: no, lid: {}, values: [1, 0xFFFFFFFF], valueNames: [null, ale] }
  - { <<: *box, id: twin }
creatures:
  - { id: cat, name: a cat, hitPoints: 2d6-1, armour: [1, 2, 3, 4], without: { parts: [ear] }, programs: [{ trigger: greet, program: purr, argument: 100 }] }
shops: [{ keeper: cat, buys: [food] }]
specials: [{ creature: cat, behaviour: thief }]
programs: [{ id: purr, code: emote purrs. }]
help: [{ keywords: [Tide Tables, tides], text: High at noon. }]
socials: [{ name: hum, alone: '{Actor} {hum}.', atTarget: { actor: You hum., target: Hummed at. } }]`);
  const box = { name: 'a box', keywords: ['crate'], portable: false, type: 'container', valueNames: [null, 'ale'] };
  expect(area).toMatchObject({
    objects: [
      { ...box, id: 'a:box', values: [1, 2 ** 32 - 1, 0, 0, 0], lid: { starts: 'closed' } },
      { ...box, id: 'a:twin' },
    ],
    mobiles: [
      {
        hitPoints: { count: 2, sides: 6, bonus: -1 },
        armour: [1, 2, 3, 4],
        without: { parts: ['ear'] },
        programs: [{ trigger: 'greet', program: 'a:purr', argument: '100' }],
      },
    ],
    shops: [{ keeper: 'a:cat', buys: ['food'], buyPercent: 100, sellPercent: 100, opens: 0, closes: 23 }],
    specials: [{ mobile: 'a:cat', behaviour: 'thief' }],
    programs: [{ id: 'a:purr', code: 'emote purrs.' }],
    helps: [{ keywords: ['tide tables', 'tides'], text: 'High at noon.' }],
    socials: [
      {
        alone: { actor: '{Actor} {hum}.', others: '{Actor} {hum}.' },
        atTarget: { actor: 'You hum.', target: 'Hummed at.' },
      },
    ],
  });
});

test('an example pasted with its Markdown fence and no-break spaces loads', async () => {
  expect((await areaOf('```yaml\nname:\u00a0The\u00a0Inn\n```\n')).name).toBe('The Inn');
});
