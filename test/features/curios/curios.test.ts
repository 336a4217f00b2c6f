import { expect, test } from 'vitest';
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
