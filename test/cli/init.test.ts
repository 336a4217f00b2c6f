import { readdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { readSettings } from '../../server/cli/settings/config.ts';
import { initCommand } from '../../server/cli/init.ts';
import { loadAreas } from '../../server/formats/index.ts';
import { withFindings } from '../../server/runtime/lint/index.ts';
import { standardRules } from '../../server/runtime/rules.ts';
import { folderOf } from '../formats/reading.ts';
import { verdictsAt } from '../runtime/walkthroughs/testing.ts';
import { runCli } from '../support/server.ts';

async function init(folder) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  try {
    await initCommand().parseAsync([folder], { from: 'user' });
    return log.mock.calls.join('\n');
  } finally {
    log.mockRestore();
  }
}

test('a new world has no problem, passes its walkthrough and finds its schema, wherever it is moved', async () => {
  const home = folderOf({});
  expect(await init(join(home, 'deep', 'my world'))).toMatch(/cd ['"].*my world['"]\n.*mudwright play \./);
  const world = join(home, 'moved');
  renameSync(join(home, 'deep', 'my world'), world);

  const rules = standardRules([]);
  const loaded = await loadAreas([world], rules);
  expect(loaded.skipped).toEqual([]);
  expect(withFindings(loaded, rules, undefined)).toEqual([]);
  expect(await verdictsAt([world])).toMatchObject([{ passed: true }]);
  const [, hint] = /^# yaml-language-server: \$schema=(.*)\n/.exec(
    readFileSync(join(world, 'lighthouse.yaml'), 'utf8'),
  );
  expect(JSON.parse(readFileSync(join(world, hint), 'utf8')).title).toBe('Mudwright area');
});

test('each setting that the config file offers can be switched on', async () => {
  const world = folderOf({});
  await init(world);
  const text = readFileSync(join(world, 'mudwright.yaml'), 'utf8').replace(/^# (?=\w+\.\w+: )/gm, '');
  const { settings } = await readSettings({ config: join(folderOf({ 'all.yaml': text }), 'all.yaml') });
  expect(settings).toMatchObject({ 'games.chance': false, 'world.start': 'lighthouse:jetty' });
});

test('nothing is overwritten', async () => {
  const taken = folderOf({ 'lighthouse.yaml': 'mine' });
  await expect(init(taken)).rejects.toThrow('is not empty: it holds lighthouse.yaml');
  await expect(init(join(taken, 'lighthouse.yaml'))).rejects.toThrow('it is a file, not a folder');
  expect(readdirSync(taken)).toEqual(['lighthouse.yaml']);
  expect(readFileSync(join(taken, 'lighthouse.yaml'), 'utf8')).toBe('mine');

  const repository = folderOf({ '.gitignore': 'mine', 'README.md': 'Notes.' });
  await init(repository);
  expect(readFileSync(join(repository, '.gitignore'), 'utf8')).toBe('mine');
  expect(readdirSync(repository)).toContain('lighthouse.yaml');
});

const TWO_ROOMS = 'rooms: [{ id: hall, name: The Hall }, { id: attic, name: The Attic }]';

test("a folder's own settings are read without being asked for", async () => {
  const world = folderOf({ 'house.yaml': TWO_ROOMS, 'mudwright.yaml': 'world.start: house:attic' });
  expect(await runCli(['play', world])).toMatchObject({ code: 0, stdout: expect.stringContaining('The Attic') });
});

test('but the plugins that they list are not run', async () => {
  const world = folderOf({ 'mudwright.yaml': 'plugins: [./mine.mjs]', 'mine.mjs': 'throw new Error("It ran.");' });
  const config = join(world, 'mudwright.yaml');
  await expect(readSettings({ config, isConfigUnasked: true })).rejects.toThrow(/lists plugins.*add --config/);
  await expect(readSettings({ config })).rejects.toThrow('It ran.');
});

test("a data folder inside the world's folder is no part of the world", async () => {
  const world = folderOf({ 'house.yaml': TWO_ROOMS, 'data/server.lock': '', 'data/history/house.yaml': TWO_ROOMS });
  expect(await loadAreas([world], standardRules([]))).toMatchObject({ areas: [{ id: 'house' }], problems: [] });
});
