import { expect, test } from 'vitest';
import { cellSize, lettering, usedPart } from '../../../clients/web/src/sheets/fitting.ts';

test('D28: a cell is floor(screen / count) on each axis', () => {
  expect(cellSize({ width: 1279, height: 800 }, { width: 40, height: 9 })).toEqual({ width: 31, height: 88 });
});

test('D28: text is as large as the tighter axis allows', () => {
  expect(lettering({ width: 31, height: 88 })).toEqual({ width: 31, height: 68, text: 50 });
  expect(lettering({ width: 200, height: 60 })).toEqual({ width: 51, height: 60, text: 60 });
});

test('D28: blank margins are left out, but not an empty input', () => {
  const rows = ['        ', '  1+2=  ', '        ', '   1    ', '        '];
  const inputs = ['        ', '      ? ', '        ', '        ', '        '];
  expect(usedPart({ rows, inputs, cursor: [6, 1] })).toEqual({ columns: [2, 3, 4, 5, 6], rows: [1, 2, 3] });
});
