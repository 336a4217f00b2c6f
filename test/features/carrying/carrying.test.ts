import { expect, test } from 'vitest';
import { FIRST_PROFILE, updateProfile } from '../../../server/features/sheet/index.ts';
import { withThings } from '../../support/things.ts';

const THINGS = [
  'id: pin, name: a pin, weight: 0',
  'id: anvil, name: an anvil, weight: 1323',
  'id: bead, name: a bead, weight: 1',
  'id: brick, name: a brick, weight: 40',
  'id: log, name: a log, weight: 51',
  'id: bag, name: a bag, type: container, values: [10, 0, 0, 5, 50]',
];

async function weakling() {
  const stage = await withThings(THINGS);
  const attributes = { ...FIRST_PROFILE.attributes, strength: 13, dexterity: 13 };
  updateProfile(stage.s.world, stage.ada.entity, { attributes });
  return stage;
}

test('dexterity 13 at level 1 carries 19 + 26 + 1 things', async () => {
  const { ada, make, hall } = await weakling();
  for (let count = 0; count < 47; count++) make('pin', hall);
  ada.types('get all').sees('You pick up a pin (46 of them).', 'You cannot carry any more things.');
});

test('strength 13 at level 1 carries 1300 + 25, of which 500 coins take 2', async () => {
  const { ada, bo, make, hall } = await weakling();
  make('anvil', hall);
  make('bead', bo.entity);
  expect(ada.asks('get anvil')).toBe('You pick up an anvil.');
  expect(bo.asks('give bead to ada')).toBe('Ada cannot carry the weight of a bead.');
});

test('a container limits the heaviest thing and the total, and lightens what it holds', async () => {
  const { ada, make } = await weakling();
  for (const id of ['bag', 'log', 'brick', 'brick', 'brick']) make(id);
  expect(ada.asks('put log in bag')).toBe('A log is too heavy for a bag.');
  expect(ada.asks('put all.brick in bag')).toMatch(/\(2 of them\) in a bag.\nThere is no room for a brick/);
  // 51 + 40 + 80 / 2 + 2
  expect(ada.asks('score')).toContain('13.3 pounds of 132.5 pounds');
});
