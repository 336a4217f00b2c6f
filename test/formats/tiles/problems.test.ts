import { expect, test } from 'vitest';
import { csv, GRID, readMap } from './maps.ts';

/** The map with its last tile changed, under a title and after an empty column, so that the tile is in D5. */
const withLast = (tile) => csv([['Our map'], [''], ...GRID.with(2, GRID[2].with(2, tile)).map((row) => ['', ...row])]);

test.each([
  ['heath,0,Heather', /^map.csv:5: cell D5 has an odd number of fields: "Heather" has no type/],
  ['wide, open heath,0', /^map.csv:5: cell D5 has an odd .* "wide" has no type. Text cannot hold a comma/],
  ['heath,0, ,1', /^map.csv:5: cell D5 has empty text before the type "1"/],
  ['heath,0,Heather,11', /^map.csv:5: cell D5 has the unknown type "11" after "Heather"/],
  ['heath,O', /^map.csv:5: cell D5 has the unknown type "O"/],
  ['Heath,0', /^map.csv:5: warning: cell D5 .* should start in lower case/],
  ['heath,0,heather,1', /^map.csv:5: warning: cell D5 .* should start with a capital/],
  ['', /^map.csv:5: warning: cell D5 is empty, so it is blocked/],
])('P4, P15, P16: the tile "%s" is named by its cell', async (tile, message) => {
  expect((await readMap(withLast(tile))).said).toEqual([expect.stringMatching(message)]);
});

test.each([
  ['a short row', csv(GRID.with(1, GRID[1].slice(1))), /^map.csv:2: the rows are ragged at cell C2: row 2 has 2 tiles/],
  ['a long row', csv(GRID.with(0, [...GRID[0], 'a pit,0'])), /^map.csv:1: the rows are ragged at cell D1/],
  [
    'a short row of DATA',
    'DATA "a,0","b,0"\nREM\nDATA "c,0"\nREM\nDATA "d,0","e,0"',
    /^map.csv:3: the rows are ragged/,
  ],
  ['a wrong tile count', GRID.flat().slice(1).join('\n'), /^map.csv:8: .* 8 tiles.* "width" in map.rules.yaml/],
  ['a blocked start', csv(GRID.with(0, GRID[0].toReversed())), /^map.csv:1: the start, cell A1, is blocked/],
  [
    'a first row without types',
    csv([
      ['a wood', 'a bog'],
      ['a hill,0', 'a pit,0'],
    ]),
    /^map.csv:1: cell A1 has an odd/,
  ],
  ['an unclosed quote', csv(GRID).slice(0, -1), /^map.csv:3: a quotation mark/],
  ['a mistake after a line break', 'sep=;\n"a\nwood,0";"a hill,0"\n"a pit,0";"a bog,98"', /^map.csv:4: cell B2 /],
  ['a mistake past column Z', csv([[...Array(27).fill('a hill,0'), 'a pit']]), /^map.csv:1: cell AB1 /],
  ['too many tiles', 'a,0;b,0\n'.repeat(1_100_000), /^map.csv:1: a map can have at most 1,000,000 tiles/],
])('P16: %s is an error', async (_, content, message) => {
  expect((await readMap(content)).said[0]).toMatch(message);
});

test('P16: what a win needs must be within reach', async () => {
  expect((await readMap('Title\na ford,0,Coin,5;a wall,99;a market,0,Pedlar,9,Chest,10', 'name: Ford')).said).toEqual([
    expect.stringMatching(/^map.csv:1: warning: .*no merchant .*no locked thing .* from A2/),
  ]);
});

test('one slip in every cell does not bury the report', async () => {
  const { said } = await readMap(csv(Array(30).fill(Array(30).fill('a hill,0,Rock'))));
  expect(said).toHaveLength(201);
  expect(said.at(-1)).toContain('more than 200 errors');
});
