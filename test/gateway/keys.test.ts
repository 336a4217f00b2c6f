import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startGateway } from './fake-gateway.ts';

const SCREEN_BACK = '\x1b[?25h\x1b[?1049l';

async function inKeyMode() {
  const running = await startGateway();
  const ada = await running.player('Ada');
  ada.send('keys');
  await ada.until('\x1b[?1049h');
  return { ...running, ada };
}

test('D12: eight taps wait in order, and more are dropped without a word', async () => {
  const ada = await (await startGateway()).player('Ada');
  ada.send([...Array.from('abcdefghijklm', (key) => `key ${key}`), 'end'].join('\r\n'));
  const text = await ada.until('[end]');
  expect([...text.matchAll(/\[key (.)\]/g)].map((match) => match[1]).join('')).toBe('abcdefghi');
  expect(text).not.toContain('too many');
});

test('D12: a held key does not wait for the rate of commands', async () => {
  const ada = await (await startGateway({ limits: { commandsPerSecond: 1 } })).player('Ada');
  // At that rate these would outlast the test.
  for (let tap = 0; tap < 100; tap++) expect(await ada.ask('key right')).toContain('[key right]');
});

test('leaving works while the world is down, and holds when it is back', async () => {
  const { ada, dataFolder } = await inKeyMode();
  writeFileSync(join(dataFolder, 'dies'), '');
  ada.send('crash');
  await ada.until('not running');
  ada.write('\x03');
  await ada.until(SCREEN_BACK);
  rmSync(join(dataFolder, 'dies'));
  expect(await ada.until('[key exit]')).not.toContain('\x1b[?1049h');
});

test('a key exit that a crash swallows is sent again', async () => {
  const { ada, dataFolder } = await inKeyMode();
  writeFileSync(join(dataFolder, 'fragile'), '');
  ada.write('\x03');
  expect(await ada.until('[key exit]')).not.toContain('\x1b[?1049h');
});

test('stopping the server gives the terminal back', async () => {
  const { ada, gateway } = await inKeyMode();
  gateway.stop();
  await ada.until(`${SCREEN_BACK}The server is shutting down.`);
});
