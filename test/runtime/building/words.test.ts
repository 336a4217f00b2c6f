import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { building } from '../../../server/runtime/building/index.ts';
import { scene } from '../../support/scene.ts';

const ALTAR = `
rooms:
  - id: shrine
    name: The Shrine
    triggers: [{ on: verb, verb: place, refuse: The altar wants a ruby. }]
objects: [{ id: gem, name: a gem }]
`;

/** `requests` holds what would have gone to the workshop. */
async function players() {
  const requests = [];
  const consult = (_actor, errand) => void errand((request) => new Promise(() => requests.push(request)));
  const files = { 'altar.yaml': ALTAR, 'mine.yaml': readFileSync('areas/mine.yaml') };
  const [admin, bo] = (await scene(files, { features: [building(consult)] })).cast('Admin', 'Bob');
  return { admin, bo, requests };
}

test('players keep their own words, and know nothing of building', async () => {
  const { bo, requests } = await players();
  expect(bo.asks('describe A tall sailor.')).toBe('Those who look at you will now see: A tall sailor.');
  expect(bo.asks('where admin')).toMatch(/^In altar/i);
  expect(bo.asks('link north shrine')).toMatch(/^There is no command/);
  expect(bo.asks('help building')).toMatch(/^There is no help/);
  expect(bo.goesTo('mine').asks('dig down shed')).not.toContain('room');
  expect(requests).toEqual([]);
});

test('a builder plays as others do, until a line is plainly building', async () => {
  const { admin, bo, requests } = await players();
  expect(admin.asks('place gem')).toBe('The altar wants a ruby.');
  expect(admin.asks('where')).toContain('Bob: The Shrine');
  expect(admin.asks('description Tall.')).toContain('Those who look at you');
  for (const line of ['dig', 'dig down', 'dig down left']) {
    expect(admin.goesTo('mine').asks(line)).toBe(bo.goesTo('mine').asks(line));
  }
  expect(requests).toEqual([]);
  admin.types('dig down cellar').goesTo('altar').types('place object gem');
  expect(requests.map(({ summary }) => summary)).toEqual([
    'dig down from mine:pit to mine:cellar',
    'place object altar:gem in altar:shrine',
  ]);
});

test('"area" takes the area you stand in, and numbers for versions', async () => {
  const { admin, requests } = await players();
  admin.types('area undo', 'area diff 2 4', 'area diff mine 3', 'area grant Bob mine', 'reload --dry-run mine');
  expect(requests).toEqual([
    { action: 'undo', area: 'altar' },
    { action: 'diff', area: 'altar', from: 2, to: 4 },
    { action: 'diff', area: 'mine', from: 3 },
    { action: 'grant', area: 'mine', builder: 'Bob' },
    { action: 'reload', area: 'mine', dryRun: true },
  ]);
});
