import { expect, test } from 'vitest';
import { HOUR, slotOf } from '../../../server/features/sheet/index.ts';
import { withThings } from '../../support/things.ts';

const GEAR = [
  'id: cap, name: a cap, type: armor, wear: [head], values: [1, 1, 1]',
  'id: helm, name: a helm, type: armor, wear: [head], values: [2, 1, 1]',
  'id: crown, name: a crown, type: armor, wear: [head], level: 9',
  'id: mask, name: a mask, type: armor, wear: [head], flags: [no-remove]',
  'id: halo, name: a halo, type: armor, wear: [head], flags: [anti-neutral]',
  'id: ring, name: a ring, type: jewelry, wear: [finger]',
  'id: burr, name: a burr, flags: [no-drop]',
  'id: pike, name: a pike, type: weapon, wear: [wield], flags: [two-handed]',
  'id: maul, name: a maul, type: weapon, wear: [wield], weight: 610',
  'id: shield, name: a shield, type: armor, wear: [shield]',
  'id: torch, name: a torch, type: light, values: [0, 0, 2]',
  'id: lamp, name: a lamp, type: light, values: [0, 0, 999]',
];

test('"wear all" fills empty places, and what is worn is listed apart and stays put', async () => {
  const { ada, bo, make } = await withThings(GEAR);
  for (const id of ['cap', 'helm', 'ring', 'ring', 'ring']) make(id);
  ada
    .types('wear all')
    .sees('You put a cap on your head.', 'You put a ring on a finger.', 'You put a ring on a finger.');
  expect(ada.asks('eq')).toMatch(/Head: a cap\s+Left finger: a ring\s+Right finger: a ring/);
  expect(bo.asks('look ada')).toMatch(/Ada is using:\s+Head: a cap/);
  expect(ada.asks('inventory')).toMatch(/carrying:\s+a helm\s+a ring$/);
  expect(ada.asks('give cap to bo')).toMatch(/must "remove" it first/);
  expect(ada.asks('drop ring')).toBe('You drop a ring.');
  expect(ada.asks('compare helm')).toBe('A helm is better than a cap.');
  expect(ada.asks('wear helm')).toBe('You take off a cap.\nYou put a helm on your head.');
  expect(ada.asks('drop all')).toBe('You drop a cap.');
  expect(ada.asks('remove all', 'eq')).toMatch(/not using any gear/);
});

test('level, strength, hands, curses and alignment each stand in the way', async () => {
  const { ada, make, hall } = await withThings(GEAR);
  for (const id of ['cap', 'crown', 'mask', 'burr', 'pike', 'maul', 'shield']) make(id);
  const halo = make('halo');
  expect(ada.asks('wear crown')).toBe('You must be level 9 to use a crown.');
  expect(ada.asks('wield maul')).toMatch(/not strong enough/);
  expect(ada.asks('wield pike', 'wear shield')).toMatch(/needs both hands/);
  expect(ada.asks('remove pike', 'wear shield', 'wield pike')).toMatch(/needs both hands/);
  expect(ada.asks('wear halo')).toMatch(/stings you and falls/);
  expect(halo.place).toBe(hall);
  expect(ada.asks('wear mask', 'wear cap')).toMatch(/will not come off/);
  expect(ada.asks('drop burr')).toMatch(/cannot let go/);
});

test('what was torn from its wearer does not arrive worn', async () => {
  const { s, ada, bo, make, hall } = await withThings(GEAR);
  const cap = make('cap');
  ada.types('wear cap');
  s.world.move(cap, hall);
  bo.types('get cap');
  expect([cap.place, slotOf(s.world, cap)]).toEqual([bo.entity.id, undefined]);
});

test('a held light burns down, unless it is endless', async () => {
  const { s, ada, bo, make } = await withThings(GEAR);
  const [torch, lamp] = [make('torch'), make('lamp', bo.entity)];
  ada.types('hold torch');
  bo.types('hold lamp');
  s.pulses(HOUR);
  expect(torch.values[2]).toBe(1);
  s.pulses(HOUR);
  expect(ada.read()).toContain('A torch burns out in your hand.');
  expect([s.world.entity(torch.id), lamp.values[2]]).toEqual([undefined, 999]);
});
