import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { convertAreas } from '../../../server/formats/convert.ts';
import { loadAreas } from '../../../server/formats/index.ts';
import { firstDifference } from '../../../server/formats/native/essence.ts';
import { writeArea } from '../../../server/formats/native/write.ts';
import { EXTENSIONS, folderOf, read } from '../reading.ts';

const FORGE = `#AREA
forge.are~
The Forge~
{ 1  5} Ida     The Forge~
100 199

#OBJECTS
#100
hammer~
a {rglowing{x hammer~
A hammer lies here.~
iron~
weapon 0 AN
mace 2 6 pound AD
5 40 0 P
#101
chest~
~
~
0~
container 0 0
50 ACD 100 10 100
0 0 0 P
#0

#ROOMS
#100
The Forge~
Sparks fly.
Mind the <red> coals.
~
0 D 0
D0
~
gate iron~
1 100 3001
S
#0

#RESETS
G 0 100 -1
O 0 101 0 100
P 0 100 -1 101 0
S

#$
`;

const WRITTEN = `name: The Forge
credits: '{ 1 5} Ida The Forge'
numbered: true
vnums: [100, 199]
resetMinutes: { empty: 6, occupied: 30 }
restocksUnseen: true

rooms:
  - id: 100
    name: The Forge
    description: |-
      Sparks fly.
      Mind the <<red> coals.
    terrain: inside
    flags: [indoors]
    exits:
      north: { to: 3001, door: gate, keywords: [iron], state: open, key: 100 }

objects:
  - id: 100
    name: a <red>glowing</red> hammer
    keywords: [hammer]
    roomLine: A hammer lies here.
    type: weapon
    level: 5
    wear: [wield]
    values: { class: mace, dice: 2, sides: 6, attack: pound, flags: [flaming, sharp] }
    weight: 40
    cost: 0
    material: iron

  - id: 101
    name: <blank/>
    keywords: [chest]
    roomLine: ''
    level: 0
    portable: false
    values: { capacity: 50, heaviest: 10, weightPercent: 100 }
    lid: { state: locked, key: 100 }
    weight: 0
    cost: 0

resets:
  - { kind: give, object: 100 } # a glowing hammer
  - { kind: object, object: 101, room: 100 } # The Forge
  - { kind: contents, object: 100, container: 101, count: 0 } # a glowing hammer
`;

describe('the writer', () => {
  test('gives a ROM area names, text blocks and its credits, and no defaults', async () => {
    const { area } = await read({ 'forge.are': FORGE });
    expect(writeArea(area)).toBe(WRITTEN);
    const back = await read({ 'forge.yaml': WRITTEN });
    expect(back.problems.filter(({ severity }) => severity === 'error')).toEqual([]);
    expect(firstDifference(area, back.area)).toBeUndefined();
    expect(back.area.objects.map(({ values }) => values.join(' '))).toEqual(['0 2 6 0 9', '50 13 100 10 100']);
  });

  test('leaves things in the rooms that held them', async () => {
    const room = '  - id: hut\n    name: Hut\n\nobjects';
    const source = `name: Hut\n\nrooms:\n${room}:\n  - id: pot\n    name: a pot\n`.replace(
      'Hut\n\no',
      'Hut\n    objects: [pot]\n\no',
    );
    expect(writeArea((await read({ 'hut.yaml': source })).area)).toBe(source);
  });

  test('keeps figures that a reader has scaled past 32 bits', async () => {
    const source =
      'objects: [{ id: a, name: a, weight: 21474836470 }]\ncreatures: [{ id: a, name: a, wealth: 46116860184273880000 }]';
    const { area, said } = await read({ 'a.yaml': source });
    expect(said).toEqual([]);
    expect(writeArea(area)).toMatch(/weight: 21474836470\n[^]*wealth: 46116860184273880000\n/);
  });

  test('keeps awkward text exactly, wherever it stands', async () => {
    const pieces = [
      ...Array.from(' \n\t\r\0\x1b\x1a\x85\xa0\u2028\ufeff\ud800:#-?|>&*!%@`\'"\\,[]{}~<é😀'),
      ...'<red> </red> </no> <blank/> << --- ... null No 007 1e3 0x1f .5 12 word'.split(' '),
      'many words '.repeat(14),
      ': ',
      ' #',
    ];
    const string = fc.array(fc.constantFrom(...pieces), { maxLength: 7 }).map((parts) => parts.join(''));
    const coloured = fc
      .tuple(string, string)
      .map(([a, b]) => [{ text: `x${a}` }, { text: `${b}x`, colour: 'red', bold: true }]);
    const { area: base } = await read({ 'a.yaml': 'rooms: [{ id: 1, name: One }]' });
    const property = fc.asyncProperty(fc.oneof(string, coloured), string, async (text, raw) => {
      const kept = [{ name: raw, text: raw }];
      const exits = [{ direction: 'up', description: text, kept }];
      const rooms = [{ id: 'a:1', name: text, description: text, exits, details: [{ keywords: ['x'], text }] }];
      const area = { ...base, credits: raw, rooms, kept, programs: [{ id: 'a:1', code: raw }] };
      const back = await read({ 'a.yaml': writeArea(area) });
      expect({ ...back.area, source: area.source }).toEqual(area);
    });
    await fc.assert(property, { seed: 8, numRuns: 200 });
  });
});

test.each([
  ['{ dise: 2 }', 'an object of the type "weapon" has no value "dise". Did you mean "dice"?'],
  ['{ dice: two }', '"dice" must be a whole number of 32 bits.'],
  ['{ flags: [shrap] }', '"shrap" is not a flag here. Did you mean "sharp"?'],
])('the values %s are refused', async (values, message) => {
  const { said } = await read({
    'a.yaml': `objects:\n  - id: axe\n    name: an axe\n    type: weapon\n    values: ${values}`,
  });
  expect(said).toEqual([`a.yaml:5: ${message}`]);
});

test.each([
  ['a level of 0', { level: 0 }, ['objects', 0, 'level']],
  ['a flag', { flags: ['glow'] }, ['objects', 0, 'flags']],
  ['a colour', { name: [{ text: 'a pot', colour: 'red' }] }, ['objects', 0, 'name']],
  ['an empty list', { flags: [] }, undefined],
  ['a cut between spans', { name: [{ text: 'a ' }, { text: 'pot' }] }, undefined],
])('the comparison of areas, given %s', async (_, change, path) => {
  const { area } = await read({ 'a.yaml': 'objects: [{ id: pot, name: a pot }]' });
  expect(firstDifference(area, { ...area, objects: [{ ...area.objects[0], ...change }] })).toEqual(path);
});

describe('converting into a folder', () => {
  const HUT = 'rooms: [{ id: hut, name: Hut }]';

  async function convert(source, out, { force = false, change = (area) => area } = {}) {
    const areas = (await loadAreas([source], EXTENSIONS)).areas.map(change);
    return convertAreas(areas, EXTENSIONS, { sources: [source], out, force, schema: 's.json', onProgress() {} });
  }

  test('keeps the order of loading, and changes nothing the second time', async () => {
    const source = folderOf({ 'a.yaml': HUT, 'b.txt': '1:a porch:0:0:0:0:mat,mat', 'area.lst': 'b.txt\na.yaml\n$' });
    const out = join(folderOf({}), 'new');
    expect((await convert(source, out)).written).toEqual(['b.yaml', 'a.yaml', 'area.lst']);
    expect((await loadAreas([out], EXTENSIONS)).areas.map(({ id }) => id)).toEqual(['b', 'a']);
    expect(await convert(source, out)).toMatchObject({ refusals: [], written: [] });
    expect(await convert(out, out)).toMatchObject({ refusals: [], written: [] });
    expect(readdirSync(out)).toEqual(['a.yaml', 'area.lst', 'b.yaml']);
  });

  test('replaces an edited file only when forced, and a source never', async () => {
    const [source, out] = [folderOf({ 'a.yaml': HUT, 'b.yaml': HUT }), folderOf({})];
    writeFileSync(join(out, 'b.yaml'), '# mine');
    expect((await convert(source, out)).refusals).toEqual([expect.stringMatching(/b\.yaml .* --force/)]);
    expect(existsSync(join(out, 'a.yaml'))).toBe(false);
    expect((await convert(source, out, { force: true })).written).toEqual(['a.yaml', 'b.yaml']);
    expect((await convert(source, source, { force: true })).refusals[0]).toMatch(/is one of the sources/);
    expect(readFileSync(join(source, 'a.yaml'), 'utf8')).toBe(HUT);
  });

  test('writes nothing if something would be lost', async () => {
    const out = folderOf({});
    const change = (area) => ({ ...area, rooms: [{ ...area.rooms[0], terrain: 'Upper Case' }] });
    const { refusals } = await convert(folderOf({ 'a.yaml': HUT }), out, { change });
    expect(refusals).toEqual(['a.yaml: the native format would not keep rooms hut terrain as it is.']);
    expect(readdirSync(out)).toEqual([]);
  });
});
