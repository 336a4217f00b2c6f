import { describe, expect, test } from 'vitest';
import { coinsOf } from '../../../server/features/purse/index.ts';
import { HOUR, profileOf, updateProfile } from '../../../server/features/sheet/index.ts';
import { askingPrice, haggleShift, offerPrice } from '../../../server/features/shops/prices.ts';
import { hourOf } from '../../../server/features/time/index.ts';
import { scene } from '../../support/scene.ts';
import { runCommand } from '../../../server/engine/index.ts';

const market = ({ shop = 'buyPercent: 150, sellPercent: 50', keeper = '' } = {}) => `
name: Test
rooms:
  - { id: shop, name: The Shop, description: Shelves., exits: { north: yard } }
  - { id: yard, name: The Yard, description: A yard., exits: { south: shop } }
objects:
  - { id: bread, name: a loaf of bread, type: food, cost: 10 }
  - { id: crown, name: a crown, type: treasure, cost: 20, level: 9 }
  - { id: anvil, name: an anvil, type: treasure, cost: 2, weight: 900000 }
  - { id: vase, name: a vase, type: treasure, cost: 200 }
  - { id: boot, name: a boot, type: armor, cost: 200 }
creatures:
  - { id: baker, name: the baker, sex: female, level: 20, ${keeper} }
shops:
  - { keeper: baker, buys: [food, treasure], ${shop} }
resets:
  - { kind: creature, creature: baker, room: shop }
  - { kind: give, object: bread }
  - { kind: give, object: crown }
  - { kind: give, object: anvil }
`;

async function shopping(options) {
  const s = await scene(market(options));
  const [ada] = s.cast('Ada');
  const hand = (label) => s.world.createObject(s.world.atlas.objects.get(`test:${label}`), ada.entity);
  const [baker] = s.world.entities.instances('test:baker');
  return { s, ada, hand, baker, coins: () => coinsOf(s.world, ada.entity) };
}

describe('prices', () => {
  const sword = { cost: 333, type: 'weapon', values: [0, 0, 0, 0, 0] };
  const wand = (most, left) => ({ cost: 1000, type: 'wand', values: [5, most, left, 0, 0] });

  test('a customer pays the percentage, rounded down', () => {
    expect(askingPrice(sword, 120)).toBe(399);
  });

  test.each([
    [0, 0, 133],
    [1, 0, 66],
    [0, 1, 99],
    [0, 2, 74],
  ])('with %i endless and %i second-hand copies a keeper pays %i', (endless, secondHand, price) => {
    expect(offerPrice(sword, 40, { endless, secondHand })).toBe(price);
  });

  test('wands go by their charges', () => {
    expect(askingPrice(wand(8, 3), 120)).toBe(450);
    expect(askingPrice(wand(0, 0), 120)).toBe(300);
    expect(offerPrice(wand(8, 3), 40, { endless: 0, secondHand: 0 })).toBe(150);
  });

  test('a haggle counts only when the roll is under the skill', () => {
    expect([haggleShift(333, 59, 60), haggleShift(333, 60, 60)]).toEqual([98, 0]);
  });
});

test('endless stock is listed, and bought singly or by number', async () => {
  const { ada, coins } = await shopping();
  expect(ada.asks('list bread')).toMatch(/a loaf of bread +15 +\d +plenty$/);
  ada.types('buy bread').sees('You buy a loaf of bread for 15 coins.');
  ada.types('buy 3 bread').sees('You buy a loaf of bread (3) for 45 coins.');
  ada.types('buy 2*bread').sees('You buy a loaf of bread (2) for 30 coins.');
  expect(coins()).toBe(410);
});

test.each([
  ['buy crown', /must be level 9/],
  ['buy 40 bread', /takes 600 coins/],
  ['buy 0 bread', /from 1 to 99/],
  ['buy -3 bread', /from 1 to 99/],
  ['buy anvil', /anvil/],
  ['buy {actor}', /no "\{actor\}" for sale/],
])('"%s" is refused and costs nothing', async (line, why) => {
  const { s, ada, coins } = await shopping();
  expect(ada.asks(line)).toMatch(why);
  expect([coins(), s.world.contents(ada.entity)]).toEqual([500, []]);
});

test('second-hand stock lowers the offer, can be bought, and is cleared after 50 to 100 hours', async () => {
  const { s, ada, hand } = await shopping();
  for (const label of ['vase', 'vase', 'boot']) hand(label);
  ada.types('value vase').sees('The baker would pay 100 coins for a vase.');
  ada.types('sell vase', 'sell vase').sees('You sell a vase for 100 coins.', 'You sell a vase for 75 coins.');
  ada.types('sell boot').sees('The baker does not want a boot.');
  ada.types('buy vase').sees('You buy a vase for 300 coins.');
  ada.leaves('quit');
  s.pulses(49 * HOUR);
  expect(s.world.entities.instances('test:vase').size).toBe(2);
  s.pulses(52 * HOUR);
  expect([...s.world.entities.instances('test:vase')].map(({ place }) => place)).toEqual([ada.entity.id]);
});

test('buying and selling back makes no coins, even for a haggler at a generous shop', async () => {
  const { s, ada, hand, coins } = await shopping({ shop: 'buyPercent: 100, sellPercent: 300' });
  updateProfile(s.world, ada.entity, { level: 30, skills: { ...profileOf(s.world, ada.entity).skills, haggle: 100 } });
  hand('vase');
  ada.types('sell vase');
  expect(coins()).toBe(1100);
  expect(ada.asks('buy 2 bread')).toMatch(/haggle/);
  ada.types('sell bread', 'sell bread');
  for (let round = 0; round < 10; round++) ada.types('buy vase', 'sell vase', 'buy bread', 'sell bread');
  expect(coins()).toBe(1100);
});

test('a keeper with wealth of its own can run short', async () => {
  const { ada, hand } = await shopping({ keeper: 'wealth: 10' });
  hand('vase');
  ada.types('sell vase').sees('The baker cannot afford a vase just now.');
});

test('a shop is open from its first hour to the end of its last', async () => {
  const { s, ada } = await shopping({ shop: 'opens: 9, closes: 10' });
  const open = [];
  for (let hour = 0; hour < 24; hour++) {
    if (!ada.asks('list').includes('shut')) open.push(hourOf(s.world));
    s.pulses(HOUR);
  }
  expect(open.toSorted((a, b) => a - b)).toEqual([9, 10]);
});

test('a keeper stays put, and elsewhere there is no shop', async () => {
  const { s, ada, baker } = await shopping();
  runCommand(s.world, baker, 'north');
  expect(baker.place).toBe('test:shop');
  expect(ada.asks('north', 'list')).toBe('There is no shop here.');
});
