import { expect, test } from 'vitest';
import { LONGEST_SCROLL, rowsOfScroll, starScroll } from '../../server/protocol/star-scroll.ts';

const empty = (bound) => bound - 1;
const sceneAt = (rows) => rows.findIndex((row) => 'scene' in row);
const view = { seed: 7, length: 250, scene: 'home' };

test('S2: each draw gives its star', () => {
  const draws = [0, 1, 2, 3, 4, 5, 6, 79];
  const [first] = starScroll(21, 8, 'home', () => draws.shift() ?? 9);
  expect(first).toEqual({ stars: '\u2606\u2606\u2606\u2727\u02f3\u0f1a  ' });
});

test('S3, S4: the sky thins by 5 a row, but not at the scene', () => {
  const bounds = [];
  const rows = starScroll(250, 1, 'two\nlines', (bound) => bounds.push(bound));
  const spacing = rows.map((row) => ('stars' in row ? bounds.shift() : undefined));
  expect([0, 1, 229, 230, 231, 249].map((row) => spacing[row])).toEqual([80, 85, 1225, undefined, 1230, 1320]);
  expect(rows[230]).toEqual({ scene: 'two\nlines' });
  expect(rows.slice(231)).toHaveLength(19);
});

test('every star row is as wide as asked, the one after the scene too', () => {
  const widths = starScroll(250, 220, 'home', empty).flatMap((row) => row.stars?.length ?? []);
  expect(widths).toEqual(Array(249).fill(220));
});

test.each([0, 1, 19, 20])('a scroll of %i rows starts with its scene', (length) => {
  const rows = starScroll(length, 5, 'home', empty);
  expect(sceneAt(rows)).toBe(0);
  expect(rows).toHaveLength(Math.max(1, length));
});

test('a seed fixes every star, and the stars are as thick as the spacing says', () => {
  expect(rowsOfScroll(view, 220)).toEqual(rowsOfScroll(view, 220));
  expect(rowsOfScroll(view, 220)).not.toEqual(rowsOfScroll({ ...view, seed: 8 }, 220));
  const sky = rowsOfScroll(view, 220).map((row) => row.stars ?? '');
  // 220 * 6 * (1/80 + 1/85 + ... + 1/1320) is 749, with a standard deviation of 27.
  expect(Math.abs(sky.join('').replaceAll(' ', '').length - 749)).toBeLessThan(80);
});

test('an endless scroll is cut short, and keeps its scene', () => {
  expect(sceneAt(rowsOfScroll({ ...view, length: 1e9 }, 1))).toBe(LONGEST_SCROLL - 20);
});
