import { expect, test } from 'vitest';
import { decayIn } from '../../../server/features/decay/index.ts';
import { coinsOf } from '../../../server/features/purse/index.ts';
import { HOUR } from '../../../server/features/sheet/index.ts';
import { withThings } from '../../support/things.ts';

const THINGS = [
  'id: box, name: a box, type: container',
  'id: vase, name: a vase, level: 5, cost: 100',
  'id: pot, name: a pot, level: 5, cost: 4',
  'id: icicle, name: an icicle, flags: [melt-drop]',
];

test('a thing decays on time, across a restart, and spills only if asked to', async () => {
  const { s, make, hall } = await withThings(THINGS);
  const [spiller, keeper] = [make('box', hall), make('box', hall)];
  const [vase, pot] = [make('vase', spiller), make('pot', keeper)];
  decayIn(s.world, spiller, 2, { spills: true });
  decayIn(s.world, keeper, 2);
  await s.restart();
  s.pulses(2 * HOUR - 1);
  expect(s.world.entity(pot.id)).toBeDefined();
  s.pulses(1);
  expect([s.world.entity(vase.id).place, s.world.entity(pot.id)]).toEqual([hall, undefined]);
});

test('a sacrifice pays 3 a level up to the cost, and a melting thing cannot be left', async () => {
  const { s, ada, make, hall } = await withThings(THINGS);
  for (const id of ['vase', 'pot']) make(id, hall);
  make('pot', make('box', hall));
  make('icicle');
  ada.types('sacrifice vase', 'sac pot');
  expect(coinsOf(s.world, ada.entity)).toBe(500 + 15 + 4);
  expect(ada.asks('sacrifice box')).toMatch(/There are things in a box/);
  expect(ada.asks('drop icicle')).toBe('You drop an icicle.\nAn icicle melts away.');
});
