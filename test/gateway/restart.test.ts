import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { askServer } from '../../server/gateway/control/client.ts';
import { connectTelnet } from '../support/telnet-client.ts';
import { startGateway } from './fake-gateway.ts';

const restart = (dataFolder) => askServer(dataFolder, { kind: 'restartWorld' });
const WONT_ECHO = Buffer.from([255, 252, 1]);

test('an admin who restarts is told how it went, and a line that is handed back runs before later ones', async () => {
  const { player } = await startGateway();
  const [ada, bo] = [await player('Ada'), await player('Bo')];
  bo.send('stall\r\nlater');
  await bo.until('Stalled.');
  ada.send('restart');
  await ada.until('The world has restarted.');
  const text = await bo.until('[later]');
  expect(text).toMatch(/Resumed \[the rest\][^]*\[later\]/);
  expect(text).not.toContain('effect');
});

test('a restart repeats the greeting only to somebody who has to start again', async () => {
  const { telnetPort, dataFolder } = await startGateway();
  const [idle, begun] = [await connectTelnet(telnetPort), await connectTelnet(telnetPort)];
  await Promise.all([idle.until('Name? '), begun.until('Name? ')]);
  begun.send('Ada');
  await begun.until('[Ada]');
  await restart(dataFolder);
  await begun.until(/start again[^]*Welcome/);
  idle.send('next');
  await idle.until('[next]');
  expect(idle.raw.toString().match(/Welcome/g)).toHaveLength(1);
});

test('a crash partway through a line says so', async () => {
  const ada = await (await startGateway()).player('Ada');
  ada.send('begin-and-crash');
  expect(await ada.until('Reattached Ada.')).toContain('partway through your last line');
});

test.each([
  ['logging in', ''],
  ['logged in', 'login Ada'],
])('a password half typed at a restart by somebody %s stays hidden, and goes nowhere', async (_, login) => {
  const { telnetPort, dataFolder, gateway } = await startGateway();
  const client = await connectTelnet(telnetPort);
  await client.ask(login);
  await client.ask('password');
  const seen = client.raw.length;
  client.write('open');
  await restart(dataFolder);
  await restart(dataFolder);
  await client.until(/start again[^]*Press Enter/);
  expect(client.raw.includes(WONT_ECHO, seen)).toBe(false);
  client.send('sesame\r\nnext');
  await client.until('[next]');
  expect(client.raw.toString('latin1', seen)).not.toMatch(/open|sesame/);
  expect(gateway.status().players).toBe(login ? 1 : 0);
});

test.each([
  ['in answer to a question', 'password\r\ncrash\r\nsesame'],
  ['behind the command that asks', 'crash ;password\r\nsesame'],
])("a player's password that waits %s is not run as a command after a crash", async (_, lines) => {
  const ada = await (await startGateway()).player('Ada');
  ada.send(lines);
  await ada.until(/asking for a password[^]*Reattached Ada/);
  ada.send('next');
  await ada.until('[next]');
  expect(ada.raw.toString()).not.toContain('sesame');
});

test('code that needs another gateway is refused, and the old world plays on', async () => {
  const { gateway, dataFolder, player } = await startGateway();
  const ada = await player('Ada');
  const { worldPid } = gateway.status();
  vi.stubEnv('FAKE_LINK_VERSION', '999');
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(await restart(dataFolder)).toEqual({
    ok: false,
    lines: [expect.stringContaining('needs a new gateway'), 'The world was not restarted.'],
  });
  expect(await ada.ask('still')).toContain('[still]');
  expect(gateway.status().worldPid).toBe(worldPid);
});

test.each([
  ['throws', /exit status 1[^]*fake-world\.mjs:\d+\nTypeError: Half written\.\nThe world is not running/],
  ['stuck', /killed after \d+ seconds of silence/],
])('new code that is "%s" is reported, and tried until it starts', async (fault, why) => {
  const { dataFolder, player } = await startGateway({ hangSeconds: 2 });
  const ada = await player('Ada');
  writeFileSync(join(dataFolder, fault), '');
  const answer = await restart(dataFolder);
  rmSync(join(dataFolder, fault));
  expect([answer.ok, answer.lines.join('\n')]).toEqual([false, expect.stringMatching(why)]);
  ada.send('queued');
  await ada.until(/not running just now[^]*The world is back[^]*\[queued\]/);
});

test('leaving key mode is tried again once, and no more if it kills that world too', async () => {
  const { player, logged } = await startGateway();
  const ada = await player('Ada');
  await ada.ask('doom');
  ada.send('key exit\r\nnext');
  expect(await ada.until('[next]')).toContain('did not take effect');
  expect(logged.filter((line) => line.includes('stopped unexpectedly'))).toHaveLength(2);
});
