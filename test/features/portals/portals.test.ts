import { expect, test } from 'vitest';
import { withThings } from '../../support/things.ts';

test('a portal is unlocked, opened, entered and used up', async () => {
  const { s, ada, bo, make, hall } = await withThings([
    'id: arch, name: an arch, type: portal, values: [2, 7], valueNames: [null, null, null, yard, key]',
    'id: key, name: an arch key, type: key',
  ]);
  const arch = make('arch', hall);
  make('key');
  expect(ada.asks('enter arch')).toBe('An arch is closed.');
  expect(ada.asks('enter soup')).toMatch(/nothing to enter/);
  expect(bo.asks('open arch')).toBe('An arch is locked.');
  expect(bo.asks('unlock arch')).toMatch(/do not have the key/);
  ada.types('unlock arch', 'open arch', 'enter arch');
  expect([ada.entity.place, arch.values[0]]).toEqual(['test:yard', 1]);
  bo.types('enter arch');
  expect([bo.entity.place, s.world.entity(arch.id)]).toEqual(['test:yard', undefined]);
});
