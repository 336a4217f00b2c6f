import { expect, test } from 'vitest';
import { createPlayer } from '../../server/engine/index.ts';
import { CONSOLE } from '../../server/protocol/building.ts';
import { Workshop } from '../../server/runtime/workshop/index.ts';
import { scene } from '../support/scene.ts';

test('a builder reloads only what an admin has granted, and a player gets no plan', async () => {
  const { world } = await scene();
  const [[area, { rooms }]] = world.atlas.areas;
  const workshop = new Workshop({ world, reload: async () => ({ ok: true, lines: [] }) });
  const may = async (editor, action) => (await workshop.handle(editor, { action, area, builder: 'Wren' })).ok;
  const wren = { name: 'Wren', role: 'builder' };
  createPlayer(world, wren.name, wren.role);
  expect([await may(wren, 'grant'), await may(wren, 'reload')]).toEqual([false, false]);
  expect([await may(CONSOLE, 'grant'), await may(wren, 'reload')]).toEqual([true, true]);
  expect([await may(CONSOLE, 'revoke'), await may(wren, 'reload')]).toEqual([true, false]);
  expect(await may({ name: 'Pip', role: 'player' }, 'plan')).toBe(false);
  expect((await workshop.handle(wren, { action: 'plan', area })).rooms).toHaveLength(rooms.length);
});
