import { expect, test } from 'vitest';
import { regenerationRate } from '../../../server/features/body/index.ts';
import { withThings } from '../../support/things.ts';

test('furniture has seats and postures, and speeds healing while it is used', async () => {
  const { s, ada, bo, make, hall } = await withThings([
    'id: pouffe, name: a pouffe, type: furniture, values: [1, 0, 128, 200, 150]',
  ]);
  make('pouffe', hall);
  const rates = () => s.world.gather(regenerationRate, { character: ada.entity });
  const boost = { hitPoints: 200, mana: 150 };
  expect(ada.asks('sleep on pouffe')).toBe('A pouffe is not made for sleeping.');
  ada.types('rest on pouffe');
  expect(rates()).toContainEqual(boost);
  expect(bo.asks('rest on pouffe')).toMatch(/no room/);
  expect(bo.asks('get pouffe')).toBe('Ada is using a pouffe.');
  ada.types('stand');
  expect(rates()).not.toContainEqual(boost);
});
