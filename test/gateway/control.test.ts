import { once } from 'node:events';
import { cpSync, readFileSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { askServer } from '../../server/gateway/control/client.ts';
import { answerSchema, controlFile, proofSchema, readJson, writeJson } from '../../server/gateway/control/wire.ts';
import { temporaryFolder } from '../support/server.ts';
import { startGateway } from './fake-gateway.ts';

test('a request needs the token, which only the owner can read', async () => {
  const { dataFolder } = await startGateway();
  const file = controlFile(dataFolder);
  if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600);
  const socket = connect(JSON.parse(readFileSync(file, 'utf8')).port, '127.0.0.1');
  writeJson(socket, { challenge: 'hello' });
  await readJson(socket, proofSchema);
  writeJson(socket, { token: 'wrong', request: { kind: 'stop' } });
  expect(await readJson(socket, answerSchema)).toBeUndefined();
  expect(await askServer(dataFolder, { kind: 'status' })).toMatchObject({ status: { players: 0 } });
});

test('no server runs on a copy of a live data folder', async () => {
  const { dataFolder } = await startGateway();
  const copy = temporaryFolder();
  cpSync(dataFolder, copy, { recursive: true });
  expect(await askServer(copy, { kind: 'status' })).toBeUndefined();
});

test("whatever has taken a dead server's port is told no password", async () => {
  let received = '';
  const other = createServer((socket) =>
    socket.on('data', (chunk) => {
      received += chunk.toString();
      writeJson(socket, { proof: 'guess' });
    }),
  );
  await once(other.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void other.close());
  const folder = realpathSync.native(temporaryFolder());
  const stale = { pid: process.pid, port: other.address().port, token: 'the-token', folder };
  writeFileSync(controlFile(folder), JSON.stringify(stale));
  const change = { action: 'password', name: 'Ada', password: 'open sesame' } as const;
  expect(await askServer(folder, { kind: 'account', change })).toBeUndefined();
  expect(Object.keys(JSON.parse(received))).toEqual(['challenge']);
});
