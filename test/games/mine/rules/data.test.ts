import { expect, test } from 'vitest';
import { faultsIn, mineSchema } from '../../../../server/games/mine/rules/index.ts';
import { collections, data } from './sketch.ts';

test('D4, D14: only the treasure tables have to be written', () => {
  expect(data).toMatchObject({ columns: 64, rows: 64, mantle: 4, power: { least: 1, most: 7 } });
  expect(faultsIn(data)).toEqual([]);
  expect(mineSchema.safeParse({}).success).toBe(false);
});

test('D20: a row of the blast table may be spaced, or a bare number, but holds only digits', () => {
  expect(mineSchema.parse({ collections, blast: ['2 1 2', 101, '212'] }).blast).toEqual(['212', '101', '212']);
  expect(mineSchema.safeParse({ collections, blast: ['1x0'] }).success).toBe(false);
});

test.each([
  [{ blast: ['717', '10', '717'] }, 'Row 2 of the blast table has 2 digits, but the first has 3.'],
  [{ blast: ['717'] }, 'The blast table must have exactly one 0, which is where the TNT sits.'],
  [{ blast: ['700'] }, 'The blast table must have exactly one 0, which is where the TNT sits.'],
  [{ power: { most: 8 } }, 'Power goes up to 8, but the blast table stops at 7.'],
  [{ power: { least: 3, most: 2 } }, 'The least power, 3, is above the most, 2.'],
  [{ collections: [...collections, collections[0]] }, 'Two collections have the id "artifact-1".'],
  [
    { collections: [...collections, { ...collections[0], id: 'more', items: ['pin', 'pin'] }] },
    'The collection "more" lists "pin" twice.',
  ],
  [
    { collections: collections.slice(0, -1) },
    'Every band needs each kind of treasure, but no mineral collection has age 8.',
  ],
])('fault %# is found and explained', (change, message) => {
  expect(faultsIn(mineSchema.parse({ collections, ...change })).map((fault) => fault.message)).toEqual([message]);
});
