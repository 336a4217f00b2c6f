import fc from 'fast-check';
import { expect, test } from 'vitest';
import { csv, GRID, readMap } from './maps.ts';

const TILES = GRID.flat();
const COLUMNS = [0, 1, 2].map((column) => GRID.map((row) => row[column]));
const bare = (rows, separator) => rows.map((row) => row.join(separator)).join('\r\n');
const data = (rows) => rows.map((row) => `10 REM ROW\n${row.map((tile) => `20 DATA "${tile}"\n`).join('')}`).join('');
const withoutIds = ({ rooms }) =>
  rooms.map((room) => ({ ...room, id: '', exits: room.exits.map(({ to }) => rooms.findIndex(({ id }) => id === to)) }));
const { area: clean } = await readMap(csv(GRID));

test('P2, P3, P5: each open tile is a room, with its things and the ways to its neighbours', () => {
  expect(clean).toMatchObject({ realm: 'tiles', start: 'map:a1', source: { format: 'tiles' }, objects: [] });
  expect(clean.rooms.map(({ id }) => id.slice(4))).toEqual(['a1', 'b1', 'a2', 'b2', 'c2', 'a3', 'c3']);
  expect(clean.rooms[1]).toEqual({
    id: 'map:b1',
    name: 'A shallow ford',
    description: 'a shallow ford',
    exits: [
      { direction: 'south', to: 'map:b2' },
      { direction: 'west', to: 'map:a1' },
    ],
    traits: {
      tile: {
        column: 2,
        row: 1,
        things: [
          { text: 'Water', type: 6 },
          { text: 'Coin', type: 5 },
        ],
        blocked: { east: 'a cliff' },
      },
    },
  });
});

test.each([
  ['commas', csv(GRID, ',')],
  ['tabs', csv(GRID, '\t')],
  ['semicolons without quotes', bare(GRID, ';')],
  ['"Unicode text"', Buffer.from(`\ufeff${bare(GRID, '\t')}\r\n`, 'utf16le')],
  ['a sep= line', `\ufeffsep=|\r\n${bare(GRID, '|')}`],
  ['blanks around the separators', csv(GRID, ' ; ')],
  ['trailing separators', `${csv(GRID.map((row) => [...row, '', '']))}\n;;;;\n`],
  ['a blank line after each row', csv(GRID).replaceAll('\n', '\r\r\n\n')],
  ['line breaks in cells', csv(GRID).replaceAll('a ', 'a\r\n').replaceAll(',0,', ',0,\n')],
  ['quotes typed into the cells', csv(GRID.map((row) => row.map((tile) => `“${tile}”`)))],
  ['a title and margins', csv([[''], ['Our map, 2026'], ['', '', '', ''], ...GRID.map((row) => ['', ...row])], ',')],
  ['cells in a Markdown fence', ['```csv', csv(GRID), '```'].join('\n')],
  ['headings', csv([['West', 'Middle', 'East'], ...GRID])],
  ['a column', csv(TILES.map((tile) => [tile]))],
  ['a column without quotes, under a title', `Our map\n\n${TILES.join('\n')}\n`],
  ['a column with a gap after each row', GRID.map((row) => row.join('\n')).join('\n\n')],
  ['a column read by columns', COLUMNS.flat().join('\n'), 'order: columns'],
  ['DATA lines', data(GRID)],
  ['DATA lines in one run', TILES.map((tile) => `data"${tile}`).join('\n')],
  ['DATA lines by columns', data(COLUMNS), 'order: columns'],
  [
    'DATA lines in a program',
    `5 PRINT "HI"\n6 DATA "NORTH","EAST"\n${data(GRID).replace('5"', '5" : REM "wet"')}90 REM\n99 DATA 3,3`,
  ],
])('P15, G5: %s read like the clean map', async (_, content, rules) => {
  const { said, area } = await readMap(content, rules);
  expect(said).toEqual([]);
  expect(withoutIds(area)).toEqual(withoutIds(clean));
});

test('P15: a width cuts a column into rows, also by columns', async () => {
  const { area } = await readMap(csv(GRID.slice(0, 2)));
  expect((await readMap(TILES.slice(0, 6).join('\n'), 'width: 3')).area.rooms).toEqual(area.rooms);
  const turned = COLUMNS.flatMap((column) => column.slice(0, 2)).join('\n');
  expect((await readMap(turned, 'width: 3\norder: columns')).area.rooms).toEqual(area.rooms);
});

test('any grid reads back as it was written', async () => {
  const word = fc.stringMatching(/^[a-z][a-z;:"'é|<#]{0,8}[a-z]$/);
  const grid = fc
    .integer({ min: 2, max: 30 })
    .chain((width) => fc.array(fc.array(word, { minLength: width, maxLength: width }), { minLength: 1, maxLength: 3 }));
  const roundTrip = fc.asyncProperty(grid, fc.constantFrom(';', ',', '\t'), async (rows, separator) => {
    const { area } = await readMap(
      csv(
        rows.map((row) => row.map((text) => `${text},0`)),
        separator,
      ),
    );
    expect(area.rooms.map(({ description }) => description)).toEqual(rows.flat());
    expect(area.rooms.at(-1).traits.tile).toMatchObject({ column: rows[0].length, row: rows.length });
  });
  await fc.assert(roundTrip, { seed: 4, numRuns: 40 });
});

test('a damaged map gives an area or an error, never an exception', async () => {
  const pieces = fc.constantFrom('', ...',;\t\n"0 :'.split(''), '99', 'REM', 'sep=,\n', '\n\n');
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(40), pieces), { minLength: 1, maxLength: 6 });
  const edited = (text, [place, length, piece]) =>
    text.slice(0, place % (text.length + 1)) + piece + text.slice((place % (text.length + 1)) + length);
  const samples = fc.constantFrom(csv(GRID), csv(GRID, ','), bare(GRID, '\t'), TILES.join('\n'), data(GRID));
  const rules = fc.constantFrom(undefined, 'width: 3', 'order: columns', 'start: B2', '- a', 'help: <red>');
  const damaged = fc.asyncProperty(samples, edits, rules, async (text, changes, settings) => {
    const { areas, problems, said } = await readMap(changes.reduce(edited, text), settings);
    expect(areas.length > 0 || problems.some(({ severity }) => severity === 'error')).toBe(true);
    expect(said.join()).not.toMatch(/undefined|NaN|:0:|Invalid input/);
  });
  await fc.assert(damaged, { seed: 4, numRuns: Number(process.env.MUDWRIGHT_FUZZ_RUNS ?? 200) });
});
