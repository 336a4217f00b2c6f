import { expect, test } from 'vitest';
import { cellSize, fitted, partsOf } from '../../../clients/web/src/sheets/fitting.ts';

const part = (columns, rows) => ({ columns: [...Array(columns).keys()], rows: [...Array(rows).keys()] });

test('D28: a cell is floor(screen / count) on each axis', () => {
  expect(cellSize({ width: 1279, height: 800 }, { width: 40, height: 9 })).toEqual({ width: 31, height: 88 });
});

test('D28: text is as large as the tighter axis allows, and a long sum does not shrink its step', () => {
  const cells = (...parts) => fitted({ width: 372, height: 360 }, parts).map(({ cell }) => cell);
  expect(cells(part(6, 1), part(4, 5))).toEqual(Array(2).fill({ width: 51, height: 60, text: 60 }));
  expect(cells(part(34, 1), part(7, 5))).toEqual([
    { width: 10, height: 22, text: 16 },
    { width: 53, height: 67, text: 67 },
  ]);
});

test('D28: blank margins are left out, but not an empty input', () => {
  const rows = ['        ', '  1+2=  ', '        ', '   1    ', '        '];
  const inputs = ['        ', '      ? ', '        ', '        ', '        '];
  expect(partsOf({ rows, inputs, cursor: [6, 1] })).toEqual([
    { columns: [2, 3, 4, 5, 6], rows: [1] },
    { columns: [3], rows: [3] },
  ]);
});
