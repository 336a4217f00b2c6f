import { expect, test } from 'vitest';
import { followersOf } from '../../../server/features/groups/index.ts';
import { coinsOf, earn } from '../../../server/features/purse/index.ts';
import { adjustVitals, updateProfile, vitalsOf } from '../../../server/features/sheet/index.ts';
import { scene } from '../../support/scene.ts';

const TOWN = `
name: Test
rooms:
  - { id: shop, name: The Shop, description: Cages., petRoom: back, exits: { north: yard } }
  - { id: yard, name: The Yard, description: A yard., exits: { south: shop } }
  - { id: back, name: The Back, description: Straw. }
objects:
  - { id: ruby, name: a ruby, type: gem, cost: 210 }
  - { id: boot, name: a boot, type: armor, cost: 200 }
creatures:
  - { id: puppy, name: a puppy, level: 3, wealth: 900, flags: [pet, sentinel] }
  - { id: nurse, name: the nurse, level: 30, flags: [healer, money-changer, sentinel] }
resets:
  - { kind: creature, creature: puppy, room: back }
  - { kind: creature, creature: nurse, room: yard }
`;

test('a pet costs ten times its level squared, and a player may have one', async () => {
  const s = await scene(TOWN);
  const [ada] = s.cast('Ada');
  expect(ada.asks('list')).toMatch(/a puppy +90 +3/);
  expect(ada.asks('buy puppy')).toMatch(/must be level 3/);
  updateProfile(s.world, ada.entity, { level: 3 });
  expect(ada.asks('buy puppy')).toMatch(/^You buy a puppy for 90 coins/);
  expect(ada.asks('buy puppy')).toMatch(/only one pet/);
  expect([ada.entity, ...followersOf(s.world, ada.entity)].map((each) => coinsOf(s.world, each))).toEqual([410, 0]);
});

test('a healer is paid, and cures', async () => {
  const s = await scene(TOWN);
  const [ada] = s.cast('Ada');
  expect(ada.asks('heal')).toBe('There is no healer here.');
  expect(ada.asks('north', 'heal light')).toMatch(/takes 1,000 coins/);
  earn(s.world, ada.entity, 1500);
  adjustVitals(s.world, ada.entity, { hitPoints: -10, mana: -50 });
  const before = vitalsOf(s.world, ada.entity);
  ada.types('heal light', 'heal mana');
  const after = vitalsOf(s.world, ada.entity);
  expect(after.hitPoints).toBeGreaterThan(before.hitPoints);
  expect(after.mana - before.mana).toBeGreaterThanOrEqual(12);
  expect(coinsOf(s.world, ada.entity)).toBe(0);
});

test('a money changer pays 95 in 100 for valuables only', async () => {
  const s = await scene(TOWN);
  const [ada] = s.cast('Ada');
  for (const id of ['test:ruby', 'test:boot']) s.world.createObject(s.world.atlas.objects.get(id), ada.entity);
  expect(ada.asks('north', 'exchange ruby')).toBe('You exchange a ruby for 199 coins.');
  expect(ada.asks('exchange boot')).toMatch(/only gems/);
  expect(coinsOf(s.world, ada.entity)).toBe(699);
});
