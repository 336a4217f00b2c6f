import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadAreas } from '../../../server/formats/index.ts';
import { plain } from '../../../server/protocol/text.ts';
import { EXTENSIONS, folderOf, read } from '../reading.ts';

const SAMPLE = String.raw`1:A draughty porch:gallery:0:0:0:
gallery:A gallery of cracked portraits::vault:1::candle
vault:A vault marked \: keep out:0:0:0:gallery:gold,old map
`;

const world = (...lines) => read({ 'w.txt': lines.join('\n') });
const exitsOf = (room) => room.exits.map(({ direction, to }) => `${direction} ${to}`);

test('A1: a location has a label, a description, links and contents', async () => {
  const { area, said } = await world(SAMPLE);
  expect(said).toEqual([]);
  expect(area).toMatchObject({ id: 'w', realm: 'adventure', source: { format: 'colon' } });
  expect(area.resetMinutes).toBeUndefined();
  expect(area.rooms[1]).toEqual({
    id: 'w:gallery',
    name: 'A gallery of cracked portraits',
    description: 'A gallery of cracked portraits',
    exits: [
      { direction: 'east', to: 'w:vault' },
      { direction: 'south', to: 'w:1' },
    ],
  });
  expect(area.objects[2]).toMatchObject({ id: 'w:old-map', name: 'old map', keywords: ['old', 'map'], portable: true });
  expect(area.resets[2]).toEqual({ kind: 'object', object: 'w:old-map', room: 'w:vault', count: 1 });
});

test('A2: the links are north, east, south and west', async () => {
  const { area } = await world('1:Cross:a:b:c:d:', ...['a', 'b', 'c', 'd'].map((label) => `${label}:End:1:0:0:0:`));
  expect(exitsOf(area.rooms[0])).toEqual(['north w:a', 'east w:b', 'south w:c', 'west w:d']);
});

test('A3: a link that is 0 or empty is blocked', async () => {
  expect(await world('1:Cell:0::0::')).toMatchObject({ said: [], area: { rooms: [{ exits: [] }], objects: [] } });
});

test('A4: labels are numbers or words in any case, and never 0', async () => {
  const { area, said } = await world(
    '1:Porch:Great_HALL-2:0:0:0:',
    'great_hall-2:Hall:1:0:0:0:',
    '0:No:0:0:0:0:',
    'a b:No:0:0:0:0:',
  );
  expect(exitsOf(area.rooms[0])).toEqual(['north w:great_hall-2']);
  expect(said).toEqual([
    expect.stringMatching(/^w.txt:3: a label cannot be 0/),
    expect.stringMatching(/^w.txt:4: the label "a b"/),
  ]);
});

test('A5: the world is in memory once it is read', async () => {
  const folder = folderOf({ 'w.txt': SAMPLE });
  const { areas } = await loadAreas([folder], EXTENSIONS);
  rmSync(folder, { recursive: true });
  expect(structuredClone(areas)).toEqual((await world(SAMPLE)).areas);
});

test('A6: play starts at 1, or else at the first location', async () => {
  expect((await world('hall:Hall:1:0:0:0:', '1:Porch:hall:0:0:0:')).area.start).toBe('w:1');
  expect((await world('hall:Hall:2:0:0:0:', '2:Porch:hall:0:0:0:')).area.start).toBe('w:hall');
});

test('A10: links need not be mutual, may lead to their own location, and are never repaired', async () => {
  const { area } = await world('1:Porch:2:0:0:0:', '2:Maze:2:0:0:1:');
  expect(area.rooms.map(exitsOf)).toEqual([['north w:2'], ['north w:2', 'west w:1']]);
});

test('A11: commas, escapes, comments, blank lines and no last colon', async () => {
  const { area, said } = await world(
    '# A note',
    '',
    String.raw`1:a\:b\\c\, d\e:2:0:0:0:salt\, fine,coin, coin,Coin,`,
    '2:Yard:1:0:0:0',
  );
  expect(said).toEqual([]);
  expect(area.rooms[0].description).toBe(String.raw`a:b\c, d\e`);
  expect(area.objects.map(({ id, name }) => `${id} ${plain(name)}`)).toEqual([
    'w:salt-fine salt, fine',
    'w:coin coin',
    'w:coin_2 Coin',
  ]);
  expect(area.resets.map(({ object, count }) => `${object} ${count}`)).toEqual([
    'w:salt-fine 1',
    'w:coin 1',
    'w:coin 2',
    'w:coin_2 1',
  ]);
});

test('A12: every error is reported, with its line', async () => {
  const { said } = await world('1:Porch:2:0', '2: :1:0:0:0:', '3:Yard:1:0:0:0:', '3:Yard:1:0:0:0:', 'and the rest');
  expect(said).toEqual([
    expect.stringMatching(/^w.txt:1: this line has only 4 fields/),
    'w.txt:2: the description of "2" is empty.',
    'w.txt:4: the label "3" is already used on line 3.',
    expect.stringMatching(/^w.txt:5: this line has only 1 field,/),
  ]);
});

test.each(['', '# only a comment\n', '0:Porch:0:0:0:0:'])(
  'A12: %j has no locations, which is an error',
  async (text) => {
    const { areas, problems } = await world(text);
    expect(areas).toEqual([]);
    expect(problems.at(-1)).toMatchObject({ severity: 'error', line: 1 });
  },
);

test.each([
  ['A sign: keep out:2:0:0:0:', 'A sign: keep out', []],
  ['A sign: keep out:2:0:0:0', 'A sign: keep out', []],
  ['A sign: danger:2:0:0:0:gold', 'A sign: danger', ['gold']],
  ['A sign: danger:2:0:0:0', 'A sign: danger', []],
  ['A clock at 10:30:2:0:0:0:', 'A clock at 10:30', []],
  ['One: two: and three:2::::gold', 'One: two: and three', ['gold']],
  ['Porch:2:0:0:0:gold:', 'Porch', ['gold']],
  ['Porch:2:0:0:0::', 'Porch', []],
  ['Porch:2:0:0:0:0', 'Porch', []],
])('A12: %j has one sensible reading', async (line, description, things) => {
  const { area, said } = await world(`1:${line}`, '2:Yard:1:0:0:0:');
  expect([said, area.rooms[0].description, exitsOf(area.rooms[0])]).toEqual([[], description, ['north w:2']]);
  expect(area.objects.map(({ name }) => name)).toEqual(things);
});

test.each(['Porch:2:0:0:0:0:0:', 'Clock 10:30:2:0:0:0', 'a:b:c:d:e:f:g:h', 'Porch:2:0:0:0:a sign: keep out'])(
  'A12: %j has no one reading, which is an error',
  async (line) => {
    expect((await world('2:Yard:1:0:0:0:', `1:${line}`)).said).toEqual([
      expect.stringMatching(/^w.txt:2: .*colon in the text as "\\:"/),
    ]);
  },
);

test('A12: unknown links, unreachable locations and dead ends are only warnings', async () => {
  const { area, said } = await world('1:Porch:cellar:celar:0:0:', 'cellar:Cellar:0:89:0:0:', 'attic:Attic:1:0:0:0:');
  expect(exitsOf(area.rooms[0])).toEqual(['north w:cellar']);
  expect(said).toEqual([
    'w.txt:1: warning: the east link is to the unknown label "celar", so it is blocked. Did you mean "cellar"?',
    'w.txt:2: warning: the east link is to the unknown label "89", so it is blocked.',
    'w.txt:2: warning: "cellar" has no route back to the start.',
    'w.txt:3: warning: "attic" is unreachable: no route leads to it from the start.',
  ]);
});

test('A12: blanks around fields, a title, headings and lines of dots are ignored', async () => {
  const headings = 'label:description:north:east:south:west:contents';
  const { area, said } = await world(
    'My world: part 2',
    headings,
    ' 1 : Porch : 1 : 0 :  : 0 : old map ',
    '...',
    '. . .',
  );
  expect(said).toEqual([]);
  expect(area).toMatchObject({
    name: 'My world: part 2',
    rooms: [{ description: 'Porch' }],
    objects: [{ name: 'old map' }],
  });
});

test('a short name is made from the description', async () => {
  const { area } = await world(
    '1:the old library, which smells of glue:2:0:0:0:',
    `2:${'a very long way '.repeat(9)}:1:0:0:0:`,
  );
  expect(area.rooms.map(({ name }) => name)).toEqual([
    'The old library',
    'A very long way a very long way a very long way...',
  ]);
});

test('terminal colours, zeros and no-break spaces that came with pasted text are not part of it', async () => {
  expect(await world('\x1b[32m1:a\u00a0porch\x1b[0m:1:0:0:0:log book\0', '')).toMatchObject({
    said: [],
    area: { rooms: [{ description: 'a porch' }], objects: [{ name: 'log book' }] },
  });
});
