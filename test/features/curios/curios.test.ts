import { expect, test } from 'vitest';
import { canSee } from '../../../server/engine/index.ts';
import { addEffect, grant } from '../../../server/features/sheet/index.ts';
import { withThings } from '../../support/things.ts';

test('a glow shows to all, and magic to those who can detect it', async () => {
  const { s, ada, make, hall } = await withThings([
    'id: orb, name: an orb, roomLine: An orb lies here., flags: [glow, magic]',
  ]);
  make('orb', hall);
  expect(ada.asks('look')).toContain('An orb lies here. (glowing)');
  addEffect(s.world, ada.entity, { name: 'detect-magic', level: 1, hours: 1, modifiers: [grant('detect-magic')] });
  expect(ada.asks('look orb')).toContain('It is glowing and magical.');
});

test('a jukebox plays for those who listen', async () => {
  const { ada, make, hall } = await withThings(['id: jukebox, name: a jukebox, type: jukebox']);
  make('jukebox', hall);
  expect(ada.asks('listen')).toMatch(/^A jukebox plays a /);
});

test('a visible-death thing is unseen until it leaves its creature', async () => {
  const { s, ada, make, hall } = await withThings(
    ['id: charm, name: a charm, flags: [visible-death]'],
    'creatures: [{ id: imp, name: an imp }]',
  );
  const { world } = s;
  const charm = make('charm', world.createMobile(world.atlas.mobiles.get('test:imp'), world.atlas.rooms.get(hall)));
  expect(canSee(world, ada.entity, charm)).toBe(false);
  world.move(charm, hall);
  expect(canSee(world, ada.entity, charm)).toBe(true);
});
