import { expect, test } from 'vitest';
import { pictureAfter } from '../../server/protocol/mine-picture.ts';
import { changeOf, mineOf, minerAt } from '../render/samples.ts';

const after = (...views) => views.reduce(pictureAfter, undefined);
const whole = mineOf(['   ', '"""', '###'], [minerAt(0, 0), minerAt(1, 0, { ref: '#2' })]);
const part = mineOf(['..'], [minerAt(1, 2)], { width: 3, height: 3, origin: [1, 2] });

test('a part replaces what it covers, and the miners', () => {
  expect(after(whole, part)).toMatchObject({ rows: ['   ', '"""', '#..'], miners: part.miners });
  expect(after(part).rows).toEqual(['???', '???', '?..']);
});

test("a bystander's change amends cells and miners, and keeps the status", () => {
  const miners = [minerAt(2, 0), minerAt(2, 1, { ref: '#3' })];
  const change = changeOf({
    aside: true,
    cells: [
      [2, 1, '.'],
      [3, 1, '.'],
      [0, 9, '.'],
    ],
    miners,
    gone: ['#2'],
  });
  expect(after(whole, change)).toMatchObject({ rows: ['   ', '"".', '###'], miners, status: whole.status });
});

test('a room ends the picture, and a change cannot begin one', () => {
  expect(after(whole, { kind: 'room' }, changeOf())).toBeUndefined();
});
