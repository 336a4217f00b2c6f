import { mkdirSync, readFileSync, rmSync, writeFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { askServer } from '../../../server/gateway/control/client.ts';
import { decode, encode } from '../../../server/runtime/recording/format.ts';
import { connectBot } from '../../support/bot.ts';
import { runCli, startServer, temporaryFolder } from '../../support/server.ts';

const CLUB = `
name: Club
rooms:
  - { id: hall, name: The Hall, description: A bare hall., objects: [games:checkers] }
`;

test('a served run with a reload, an edit, a computer opponent and a restart replays from its one file', async () => {
  const folder = temporaryFolder();
  const areas = join(folder, 'areas');
  mkdirSync(areas);
  writeFileSync(join(areas, 'club.yaml'), CLUB);
  const server = await startServer({ paths: [areas], args: ['--record'] });
  const ask = (request) => askServer(server.dataFolder, request);
  const ada = await connectBot(server.webPort);
  await ada.ask('create Ada swordfish1');
  await ask({ kind: 'account', change: { action: 'role', name: 'Ada', role: 'admin' } });
  for (const line of ['sit', 'computer easy']) await ada.ask(line);
  await Promise.all([ada.until(/computer plays/i), ada.ask('move 11-15')]);
  writeFileSync(join(areas, 'club.yaml'), CLUB.replace('A bare hall.', 'A painted hall.'));
  await ask({ kind: 'reload' });
  await ada.ask('dig north Cellar');
  process.kill((await server.status()).worldPid, 'SIGKILL');
  // It may be lost with the world, but it is answered only by the next one.
  await ada.ask('look');
  await ada.ask('say after the restart');
  await server.stop();

  // It stands alone, and a plugin that it or a config file beside it names is not loaded.
  const [begin, ...rest] = readFileSync(join(server.dataFolder, 'recording.mwr'), 'utf8').split('\n');
  for (const gone of [areas, server.dataFolder]) rmSync(gone, { recursive: true });
  const [file, plugin, mark] = ['report.mwr', 'plugin.mjs', 'mark'].map((name) => join(folder, name));
  writeFileSync(plugin, `import { writeFileSync } from 'node:fs'; writeFileSync(${JSON.stringify(mark)}, '');`);
  writeFileSync(join(folder, 'mudwright.yaml'), 'plugins: [./plugin.mjs]');
  writeFileSync(file, encode({ ...decode(begin), settings: { plugins: [plugin] } }) + rest.join('\r\n'));
  expect(rest.join('')).not.toMatch(/swordfish|argon2/);

  const { code, stdout, stderr } = await runCli(['replay', file]);
  expect({ code, stderr }, stdout).toEqual({ code: 0, stderr: '' });
  expect(stdout).toMatch(
    /Ada logs in[^]*move 11-15[^]*computer plays[^]*A reload of club[^]*dig north Cellar[^]*A reload of club[^]*Part 2: the world starts again[^]*say after the restart[^]*State and output match the recording/i,
  );
  expect(existsSync(mark)).toBe(false);
});
