import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import * as rules from '../../../../server/games/mine/rules/index.ts';
import { data, drawn } from './sketch.ts';

const terrains = Array.from({ length: 40 }, (_, seed) => rules.generate(data, seed));
const columns = terrains.flatMap(({ cells }) => cells);
const mine = { terrain: rules.generate(data, 1), dug: [] };

test('D4: 64 by 64 in eight bands, with solid sides and mantle in rows 60 to 63', () => {
  expect(drawn(mine).map((row) => row.length)).toEqual(Array(64).fill(64));
  expect(drawn(mine).slice(60)).toEqual(Array(4).fill('='.repeat(64)));
  expect(drawn(mine).slice(0, 60).join('')).not.toContain('=');
  expect([0, 7, 8, 15, 16, 56, 63].map((row) => rules.bandOf(data, row))).toEqual([1, 1, 2, 2, 3, 8, 8]);
  expect([rules.cellAt(mine, [-1, 5]), rules.cellAt(mine, [64, 5])]).toEqual([undefined, undefined]);
});

test('a seed gives the same mine in every release, because saves depend on it', () => {
  expect(createHash('sha256').update(drawn(mine).join()).digest('hex').slice(0, 16)).toMatchInlineSnapshot(
    `"35ff982c3935e7f3"`,
  );
  expect(terrains[2]?.cells).not.toEqual(mine.terrain.cells);
});

test('D5: two or three rows of sky, then grass nine times in ten, or else stone', () => {
  const depths = columns.map((column) => column.lastIndexOf('sky') + 1);
  const tops = columns.map((column) => column.find((kind) => kind !== 'sky'));
  expect(new Set(depths)).toEqual(new Set([2, 3]));
  expect(new Set(tops)).toEqual(new Set(['grass', 'stone']));
  expect(Math.abs(tops.filter((top) => top === 'grass').length / tops.length - 0.9)).toBeLessThan(0.02);
  // Two in three get dirt outright, and the rest have the usual chance of it.
  const underGrass = columns.filter((column) => column.includes('grass')).map((one) => one[one.indexOf('grass') + 1]);
  const share = underGrass.filter((kind) => kind === 'dirt').length / underGrass.length;
  expect(share).toBeGreaterThan(0.66);
  expect(share).toBeLessThan(0.77);
});

test('D5: below ground, the chances follow the band and the neighbours', () => {
  const groups = new Map<string, { percent: number; cells: number; hits: number }>();
  for (const { cells } of terrains) {
    for (const [x, column] of cells.entries()) {
      for (let row = 6; row < 60; row++) {
        const band = Math.floor(row / 8) + 1;
        const near = (kind: string) => Number(column[row - 1] === kind) + Number(cells[x - 1]?.[row] === kind);
        const chances = [
          ['cave', 10 - band + 25 * near('cave')],
          ['dirt', Math.max(0, 10 - 2 * band + 25 * near('dirt'))],
          ['treasure', 2 + band - near('treasure')],
        ] as const;
        for (const [kind, percent] of chances) {
          const key = `${kind} in band ${band} at ${percent}%`;
          const group = groups.get(key) ?? { percent, cells: 0, hits: 0 };
          group.cells++;
          if (column[row] === kind) group.hits++;
          groups.set(key, group);
        }
      }
    }
  }
  expect(groups.size).toBeGreaterThan(55);
  for (const [key, { percent, cells, hits }] of groups) {
    const chance = percent / 100;
    expect(Math.abs(hits - cells * chance), key).toBeLessThanOrEqual(4 * Math.sqrt(cells * chance * (1 - chance)));
  }
});

test('D3: the seed and the saved rows bring back exactly the cells dug', () => {
  const { treasures } = mine.terrain;
  const dug = rules.withOpened(mine, treasures);
  const back = { terrain: rules.generate(data, 1), dug: JSON.parse(JSON.stringify(dug.dug)) };
  expect(drawn(back)).toEqual(drawn(mine).map((row) => row.replaceAll('*', '.')));
  expect(Math.max(...dug.dug.map((row) => row?.length ?? 0))).toBeLessThanOrEqual(16);
});

test('D23: a mine is worked out once over half its treasure has gone', () => {
  const { treasures } = mine.terrain;
  const half = Math.floor(treasures.length / 2);
  const taking = (count: number) => rules.withOpened(mine, treasures.slice(0, count));
  expect(rules.shareOfTreasureGone(taking(10))).toBe(10 / treasures.length);
  expect([0, half, half + 1].map((count) => rules.isWorkedOut(taking(count)))).toEqual([false, false, true]);
});
