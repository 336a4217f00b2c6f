import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { isDiskFull } from '../../server/gateway/disk-space.ts';
import { RunningAreas } from '../../server/runtime/starting/running-areas.ts';
import { openDatabase } from '../../server/store/database.ts';
import { failedTo } from '../../server/store/errors.ts';
import { prepareWriting } from '../../server/store/writing.ts';
import { forkWorld } from '../../server/gateway/world-fork.ts';
import { PATIENTLY, startGateway } from '../gateway/fake-gateway.ts';
import { temporaryFolder } from '../support/server.ts';
import { openBoard } from '../gateway/limits/board.ts';
import { connectTelnet } from '../support/telnet-client.ts';

test('a batch that fills the database leaves nothing of itself, and is taken once there is room', () => {
  const store = openDatabase(temporaryFolder());
  onTestFinished(() => store.close());
  const { database } = store;
  const write = () => prepareWriting(database)({ meta: { small: 1, large: 'x'.repeat(100_000) } });
  const keys = () => database.prepare('SELECT key FROM meta ORDER BY key').pluck().all();
  database.pragma(`max_page_count = ${Number(database.pragma('page_count', { simple: true }))}`);
  expect(() => {
    try {
      write();
    } catch (error) {
      throw failedTo('save', error);
    }
  }).toThrow('Cannot save: the disk is full.');
  expect(keys()).toEqual([]);
  database.pragma('max_page_count = 1000');
  write();
  expect(keys()).toEqual(['large', 'small']);
});

test('while the disk is full no world is started, and players and the log are told once', async () => {
  const dataFolder = temporaryFolder();
  let isFull = true;
  const fork = vi.fn(() => forkWorld(join(import.meta.dirname, '../gateway/fake-world.mjs')));
  const probe = vi.fn(() => isFull);
  const { player, telnetPort, health, logged } = await startGateway({
    dataFolder,
    world: { fork, isDiskFull: probe, hangSeconds: 60, options: { paths: [], dataFolder, settings: {} } },
  });
  const ada = await player('Ada');
  ada.send('stall\r\nqueued');
  await ada.until('Stalled.');
  const world = fork.mock.results[0].value;
  world.emit('message', [{ type: 'cannotSave', reason: 'Cannot save: the disk is full.' }]);
  world.kill('SIGKILL');
  await ada.until('cannot save');
  await (await connectTelnet(telnetPort)).until('cannot save');
  await vi.waitUntil(() => probe.mock.calls.length >= 3, PATIENTLY);
  expect(fork).toHaveBeenCalledTimes(1);
  expect(await health()).toBe(503);
  expect(logged.filter((line) => line.includes('Free at least 1 MB'))).toHaveLength(1);

  isFull = false;
  const after = await ada.until('[queued]');
  expect(after).toMatch(/did not take effect[^]*is back/);
  expect(after).not.toMatch(/cannot save|not running/);
  expect(await health()).toBe(200);
});

test('while each new world fails to save, players hear of it once, and are not told that it is back', async () => {
  const { board, connect } = openBoard();
  const ada = connect();
  ada.type('login');
  await vi.waitUntil(() => ada.news().includes('[login]'));
  const restart = () => {
    board.worldLost();
    board.worldReady({ committed: new Set(), unfinished: new Set() });
    board.flush();
  };
  for (let failures = 0; failures < 3; failures++) {
    board.worldIsDown('cannotSave');
    restart();
  }
  expect(ada.news().match(/cannot save|is back/g)).toEqual(['cannot save']);
  board.deliver({ type: 'done', session: 1, prompt: { text: '> ' } });
  board.flush();
  expect(ada.news()).toContain('The world is back.');
});

test('asking whether the disk is full leaves nothing on it', () => {
  const folder = temporaryFolder();
  expect(isDiskFull(folder)).toBe(false);
  expect(readdirSync(folder)).toEqual([]);
});

test('a copy of the areas that cannot be renewed is reported and dropped, and is made again later', () => {
  const dataFolder = temporaryFolder();
  const running = new RunningAreas(dataFolder, 'gateway');
  const rooms = Array.from({ length: 250 }, (_, at) => ({ id: `inn:${at}`, description: 'Two\nlines.' }));
  const inn = (fingerprint: string) => [
    { id: 'inn', rooms, source: { file: 'inn.yaml', format: 'native', fingerprint } },
  ];
  expect(running.keep(inn('one'))).toBeUndefined();
  mkdirSync(join(dataFolder, 'running-areas', 'index.json.new'));
  expect(running.keep(inn('two'))).toMatch(/^Cannot write in .*running-areas: /);
  expect(running.areas()).toEqual([]);
  expect(running.keep(inn('two'))).toBeUndefined();
  expect(running.areas()).toEqual(inn('two'));
});
