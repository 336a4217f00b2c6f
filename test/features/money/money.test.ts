import { expect, test } from 'vitest';
import { costOf } from '../../../server/features/money/index.ts';
import { coinsOf } from '../../../server/features/purse/index.ts';
import { petStock } from '../../../server/features/resets/index.ts';
import { scene } from '../../support/scene.ts';
import { withThings } from '../../support/things.ts';

test('coins are dropped, taken and given, and none is made or lost', async () => {
  const { s, ada, bo } = await withThings(['id: pin, name: a pin']);
  const purses = () => [ada, bo].map(({ entity }) => coinsOf(s.world, entity));
  expect(ada.asks('drop 10 coins', 'drop 1 gold', 'look')).toContain('A pile of 110 coins lies here.');
  expect(bo.asks('get coins')).toContain('You put 110 coins in your purse.');
  expect(ada.asks('give 3 gold to bo')).toBe('You give 300 coins to Bo.');
  ada.types('give bo 5 silver');
  for (const line of ['drop 0 coins', 'drop -5 coins', 'drop 86 coins', 'give 999999999999999 gold to bo'])
    ada.types(line);
  expect(purses()).toEqual([85, 915]);
});

test("a creature's purse lies within half of its wealth either way", async () => {
  const { s } = await withThings(['id: pin, name: a pin'], 'creatures: [{ id: miser, name: a miser, wealth: 100 }]');
  const { atlas } = s.world;
  const purses = Array.from({ length: 200 }, () =>
    coinsOf(s.world, s.world.createMobile(atlas.mobiles.get('test:miser'), atlas.rooms.get('test:yard'))),
  );
  expect(Math.min(...purses)).toSatisfy((least) => least >= 50 && least < 60);
  expect(Math.max(...purses)).toSatisfy((most) => most <= 150 && most > 140);
});

test.each([
  [true, 0],
  [false, 40],
])(
  'with numbered: %s, a floor find costs %i, and the room after a pet shop holds its stock',
  async (numbered, cost) => {
    const { world } = await scene(`
numbered: ${numbered}
rooms:
  - { id: '1', name: Shop, description: A shop., flags: [pet-shop] }
  - { id: '2', name: Kennel, description: Straw. }
objects: [{ id: '1', name: a vase, cost: 40 }]
creatures: [{ id: '1', name: a pup }]
resets:
  - { kind: object, object: '1', room: '1' }
  - { kind: creature, creature: '1', room: '1' }
  - { kind: creature, creature: '1', room: '2' }
`);
    const [vase, stray] = world.contents('test:1');
    expect(costOf(world, vase)).toBe(cost);
    expect([stray, ...world.contents('test:2')].map((pup) => world.get(petStock, pup))).toEqual([undefined, true]);
  },
);
