import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { askServer } from '../../server/gateway/control/client.ts';
import { lockFolder } from '../../server/store/lock.ts';
import { logIn, PASSWORD } from '../support/players.ts';
import { runCli, startServer, temporaryFolder } from '../support/server.ts';
import { connectTelnet } from '../support/telnet-client.ts';

const YARD = 'name: Yard\nrooms:\n  - id: yard\n    name: Yard\n';

/** "edition" keeps a character busy until the next world lets them off, so the rest of a chain waits for a restart. */
const plugin = (edition) => `
import { writeFileSync } from 'node:fs';
import { command, occupy, playerConnected } from 'mudwright';
const tellEdition = ({ world, actor }) => (occupy(world, actor, 1000), world.reply(actor, 'Edition ${edition}.'));
const hang = ({ file }) => (writeFileSync(file, ''), Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0));
export default {
  name: 'editions',
  commands: [
    command({ syntax: 'edition', role: 'player', help: 'Ask.', run: tellEdition }),
    command({ syntax: 'hang <file:text>', role: 'player', help: 'Hang.', run: hang }),
  ],
  listeners: [playerConnected.listen((world, { player }) => occupy(world, player, -1000))],
};`;

test('new code comes up under players, broken code is waited out, and a hung world dies with its gateway', async () => {
  const folder = temporaryFolder();
  const [area, code] = [join(folder, 'yard.yaml'), join(folder, 'plugin.mjs')];
  writeFileSync(area, YARD);
  writeFileSync(code, plugin('one'));
  const server = await startServer({ paths: [area], args: ['--set', `plugins=${code}`] });
  const { dataFolder } = server;
  const change = { action: 'create', name: 'Ada', password: PASSWORD, role: 'admin' };
  await askServer(dataFolder, { kind: 'account', change });
  const ada = await logIn(server, `connect Ada ${PASSWORD}`);
  const bob = await logIn(server, 'guest Bob');
  const stranger = await connectTelnet(server.telnetPort);
  expect(await stranger.ask('Ada')).toContain('Password:');
  await bob.ask('note write');
  await bob.ask('Plans');
  await bob.ask('First line.');

  writeFileSync(code, plugin('two'));
  ada.send('restart;edition;edition;say done');
  expect(await ada.until('Edition two')).toMatch(/Restarting[^]*Edition one[^]*has restarted/);
  bob.send('Second line.\r\n.show');
  await bob.until(/First line\.[^]*Second line\./);
  stranger.send(PASSWORD);
  expect(await stranger.until(/Press Enter[^]*What is your name\?/)).not.toMatch(new RegExp(PASSWORD, 'i'));
  expect((await server.status()).players).toBe(2);

  writeFileSync(code, 'throw new Error("Half written");');
  const failed = await runCli(['restart', '--data', dataFolder]);
  writeFileSync(code, plugin('two'));
  expect(failed).toMatchObject({ code: 1, stderr: expect.stringMatching(/plugin\.mjs:1: Half written/) });
  expect(await ada.until('done')).toMatch(/not running just now[^]*The world is back/);

  const hanging = join(folder, 'hanging');
  ada.send(`hang ${hanging}`);
  await vi.waitFor(() => expect(existsSync(hanging)).toBe(true), { timeout: 10_000 });
  const { gatewayPid } = await server.status();
  process.kill(gatewayPid, 'SIGKILL');
  const lock = lockFolder(dataFolder, 'world', 10_000);
  lock?.release();
  expect(lock).toBeDefined();
}, 60_000);
