import { describe, expect, test } from 'vitest';
import { gridOf, render } from './samples.ts';

describe('a room', () => {
  const room = {
    kind: 'room',
    name: 'The Yard',
    description: 'Cobbles.\n',
    exits: [{ direction: 'north' }, { direction: 'east' }, { direction: 'down', closed: true }],
    entrances: ['college', 'valley'],
    objects: [{ line: 'A coin.', count: 3 }, { name: 'a pump' }],
    characters: [{ line: 'A cat.', count: 1 }],
  };

  test('in plain text', () => {
    expect(render(room)).toEqual([
      'The Yard',
      'Cobbles.',
      'Exits: north, east, (down)',
      'Enter: college, valley',
      'A coin. (x3)',
      'A cat.',
    ]);
    expect(render({ ...room, untitled: true, exits: [], entrances: [], objects: [] })).toEqual([
      'Cobbles.',
      'Exits: none',
      'A cat.',
    ]);
  });

  test('keeps its exits line whole', () => {
    expect(render(room, { width: 20, colour: true })).toContain('\x1b[32mExits: north, east, (down)\x1b[0m');
  });

  test('spoken', () => {
    expect(render(room, { reader: true }).slice(2, 5)).toEqual([
      'Exits: north, east, down (closed)',
      'Enter: college, valley',
      'A coin. (3 of them)',
    ]);
  });
});

test('a list indents its items', () => {
  const list = { kind: 'list', title: 'You carry:', items: ['a lamp', 'a very long coil of rope'] };
  expect(render(list, { width: 20 })).toEqual(['You carry:', '  a lamp', '  a very long coil', '  of rope']);
});

describe('a table', () => {
  const table = {
    kind: 'table',
    columns: ['Item', 'Price', 'Note'],
    rows: [
      ['Lamp', '4', ''],
      ['Rope', '120', 'Long enough for the well.'],
    ],
  };

  test('lines up its columns, with numbers to the right', () => {
    expect(render(table, { charset: 'ascii' })).toEqual([
      'Item  Price  Note',
      '----  -----  -------------------------',
      'Lamp      4',
      'Rope    120  Long enough for the well.',
    ]);
  });

  test('wraps its widest column, and stacks when that is not enough', () => {
    expect(render(table, { width: 30 }).slice(3)).toEqual(['Rope    120  Long enough for', '             the well.']);
    expect(render(table, { width: 20 })).toEqual([
      'Lamp',
      '  Price: 4',
      'Rope',
      '  Price: 120',
      '  Note: Long enough',
      '  for the well.',
    ]);
  });

  test('is spoken a record a line', () => {
    expect(render(table, { reader: true })).toEqual([
      'Lamp, price 4.',
      'Rope, price 120, note Long enough for the well.',
    ]);
  });
});

describe('a board', () => {
  const pieces = { 0: { letter: 'b', shade: 'dark' }, 3: { letter: 'W', shade: 'light' } };

  test('C5: a box grid of three-character cells', () => {
    expect(render(gridOf(2, 2, pieces))).toEqual([
      'Checkers',
      '    1   2',
      '  ┌───┬───┐',
      '1 │ b │   │',
      '  ├───┼───┤',
      '2 │   │ W │',
      '  └───┴───┘',
      'Black to move.',
    ]);
  });

  test('C5: eight by eight is 18 lines and 35 wide, even in a narrower window', () => {
    const grid = render(gridOf(8, 8), { width: 20 }).slice(1, -1);
    expect(grid.map((line) => line.length)).toEqual([33, ...Array(17).fill(35)]);
  });

  test('C6: dark pieces are grey and light ones bright white', () => {
    const lines = render(gridOf(2, 2, pieces), { colour: true });
    expect([lines[3], lines[5]]).toEqual(['1 │ \x1b[90mb\x1b[0m │   │', '2 │   │ \x1b[97mW\x1b[0m │']);
  });

  test('shows names in place of pieces, at any size, in ASCII', () => {
    expect(render({ ...gridOf(2, 10, pieces), showNames: true }, { charset: 'ascii' }).slice(-5, -1)).toEqual([
      ' 9 |17 |18 |',
      '   +---+---+',
      '10 |19 |20 |',
      '   +---+---+',
    ]);
  });

  test('is spoken as its lists of pieces', () => {
    expect(render(gridOf(2, 2, pieces), { reader: true })).toEqual([
      'Checkers',
      'Black: 1.',
      'White: 4.',
      'Black to move.',
    ]);
  });
});
