import { expect, test } from 'vitest';
import { coinsOf, earn, spend } from '../../../server/features/purse/index.ts';
import { scene } from '../../support/scene.ts';

test('a new character has 500 coins', async () => {
  const [ada] = (await scene()).cast('Ada');
  expect(ada.asks('purse')).toBe('You have 500 coins.');
  expect(ada.asks('score')).toContain('Purse: 500 coins');
});

test('a purse pays all or nothing, and an empty one stays empty over a restart', async () => {
  const s = await scene();
  const [ada, bo] = s.cast('Ada', 'Bo');
  earn(s.world, ada.entity, 1000);
  expect(spend(s.world, ada.entity, 1501)).toBeDefined();
  expect(ada.asks('purse')).toBe('You have 1,500 coins.');
  expect(spend(s.world, ada.entity, 1500)).toBeUndefined();
  await s.restart();
  expect([coinsOf(s.world, ada.entity), coinsOf(s.world, bo.entity)]).toEqual([0, 500]);
});

test.each([-1, 0.5, NaN, Infinity])('%s coins is a bug in the caller', async (amount) => {
  const s = await scene();
  const [ada] = s.cast('Ada');
  expect(() => spend(s.world, ada.entity, amount)).toThrow(RangeError);
  expect(() => earn(s.world, ada.entity, amount)).toThrow(RangeError);
  expect(coinsOf(s.world, ada.entity)).toBe(500);
});
