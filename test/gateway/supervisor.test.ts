import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { askServer } from '../../server/gateway/control/client.ts';
import { temporaryFolder } from '../support/server.ts';
import { connectTelnet } from '../support/telnet-client.ts';
import { PATIENTLY, startGateway } from './fake-gateway.ts';

test.each([
  ['crash', 'did not take effect'],
  ['commit-and-crash', 'did take effect'],
])('after "%s" its player hears that it %s, and queued lines still run', async (line, outcome) => {
  const { player } = await startGateway();
  const [ada, bo] = [await player('Ada'), await player('Bo')];
  ada.send(`${line}\r\nqueued`);
  expect(await ada.until('[queued]')).toMatch(new RegExp(`${outcome}[^]*Reattached Ada`));
  expect(await bo.until('Reattached Bo.')).not.toContain('effect');
});

test('a login that was under way starts afresh, without its queued password', async () => {
  const { telnetPort } = await startGateway();
  const client = await connectTelnet(telnetPort);
  await client.until('Name?');
  client.send('crash\r\nsesame');
  const text = await client.until(/start again[^]*Welcome[^]*Name\?/);
  client.send('next');
  expect(text + (await client.until('[next]'))).not.toContain('sesame');
});

test('while the world cannot start, players are told once and wait', async () => {
  const { gateway, player, dataFolder, telnetPort, health, logged } = await startGateway();
  const ada = await player('Ada');
  writeFileSync(join(dataFolder, 'broken'), '');
  ada.send('crash\r\nqueued');
  await ada.until('not running just now');
  expect(await askServer(dataFolder, { kind: 'restartWorld' })).toEqual({
    ok: false,
    lines: ['inn.yaml:3: broken', 'Nothing was loaded.', expect.stringContaining('tried until it starts')],
  });
  expect(await health()).toBe(503);
  const newcomer = await connectTelnet(telnetPort);
  newcomer.send('login Bo');
  await newcomer.until('not running just now');

  rmSync(join(dataFolder, 'broken'));
  expect(await ada.until('[queued]')).not.toContain('not running');
  await newcomer.until('[login Bo]');
  expect([await health(), gateway.status().players]).toEqual([200, 2]);
  expect(logged.filter((line) => line.includes('inn.yaml:3'))).toHaveLength(1);
});

test('a world that hangs is replaced', async () => {
  const ada = await (await startGateway({ hangSeconds: 2 })).player('Ada');
  ada.send('hang');
  expect(await ada.until('Reattached Ada.')).toContain('did not take effect');
});

test.each([
  ['broken', 'inn.yaml:3: broken\nNothing was loaded.'],
  ['dies', 'The world stopped while it was starting (exit status 7).'],
])('a first world that is %s ends the run', async (fault, message) => {
  const dataFolder = temporaryFolder();
  writeFileSync(join(dataFolder, fault), '');
  await expect(startGateway({ dataFolder })).rejects.toThrow(message);
  expect(existsSync(join(dataFolder, 'control.json'))).toBe(false);
});

test('restartWorld saves the world and keeps its players', async () => {
  const { gateway, player, dataFolder } = await startGateway();
  const ada = await player('Ada');
  const before = gateway.status().worldPid;
  expect(await askServer(dataFolder, { kind: 'restartWorld' })).toMatchObject({ ok: true });
  await ada.until('Reattached Ada.');
  expect(gateway.status().worldPid).not.toBe(before);
  expect(existsSync(join(dataFolder, 'saved'))).toBe(true);
});

test('shutdown saves the world and tells the players', async () => {
  const { player, finished, dataFolder } = await startGateway();
  const [ada, bo] = [await player('Ada'), await player('Bo')];
  ada.send('shutdown');
  await bo.until('shutting down');
  await Promise.all([finished, ada.closed, bo.closed]);
  expect(existsSync(join(dataFolder, 'saved'))).toBe(true);
});

test('a request that the world dies on is answered, and not sent again', async () => {
  const { dataFolder, health } = await startGateway();
  expect(await askServer(dataFolder, { kind: 'reload', area: 'crash' })).toMatchObject({ ok: false });
  expect(await askServer(dataFolder, { kind: 'reload' })).toEqual({ ok: true, lines: ['{"kind":"reload"}'] });
  await vi.waitFor(async () => expect(await health()).toBe(200), PATIENTLY);
});
