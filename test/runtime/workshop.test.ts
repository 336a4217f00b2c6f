import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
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

test("an area's source is shown, unless a link leads out of the world's folder", async () => {
  const root = mkdtempSync(join(tmpdir(), 'workshop-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const folder = join(root, 'world');
  mkdirSync(folder);
  writeFileSync(join(folder, 'near.yaml'), 'name: Near');
  writeFileSync(join(root, 'far.yaml'), 'name: Far');
  symlinkSync(join(root, 'far.yaml'), join(folder, 'far.yaml'));
  const areas = new Map(['near', 'far'].map((id) => [id, { source: { file: `${id}.yaml` } }]));
  const workshop = new Workshop({ world: { atlas: { areas } }, paths: [folder] });
  const source = (area) => workshop.handle(CONSOLE, { action: 'source', area });
  expect((await source('near')).source.text).toContain('name: Near');
  expect(await source('far')).toEqual({ ok: false, lines: ["far.yaml is not in the world's folder."] });
  expect((await source('../far')).ok).toBe(false);
});
