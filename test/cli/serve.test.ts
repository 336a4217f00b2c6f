import { chmodSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { welcomeText } from '../../server/cli/terminal/welcome.ts';
import { runCli, startServer, temporaryFolder } from '../support/server.ts';
import { connectTelnet } from '../support/telnet-client.ts';

const FREE_PORTS = ['--telnet-port', '0', '--web-port', '0'];
const oneLine = (code, words) => ({ code, stdout: '', stderr: expect.stringMatching(new RegExp(`^.*${words}.*\n$`)) });

test('status, reload and stop act on the running server, whose folder is private', async () => {
  const dataFolder = temporaryFolder();
  chmodSync(dataFolder, 0o755);
  const server = await startServer({ dataFolder });
  const data = ['--data', server.dataFolder];
  const ada = await connectTelnet(server.telnetPort);
  await ada.ask('guest Ada');
  expect(server.output()).toContain('account create NAME --role admin --data ');
  if (process.platform !== 'win32') expect(statSync(server.dataFolder).mode & 0o777).toBe(0o700);

  const status = JSON.parse((await runCli(['status', '--json', ...data])).stdout);
  expect(status).toMatchObject({ players: 1, gatewayPid: expect.any(Number), worldPid: expect.any(Number) });
  expect((await runCli(['status', ...data])).stdout).toContain('1 player and 1 connection');
  expect((await runCli(['reload', ...data])).code).toBe(0);
  expect(await runCli(['reload', 'nowhere', ...data])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('nowhere'),
  });

  expect((await runCli(['stop', ...data])).code).toBe(0);
  expect(() => process.kill(status.worldPid, 0)).toThrow('ESRCH');
  await ada.until('shutting down');
  expect(await server.exited).toBe(0);
  expect(await runCli(['stop', ...data])).toEqual(oneLine(1, 'No server is running'));
});

test('a real world that is killed comes back with nobody disconnected', async () => {
  const server = await startServer();
  const ada = await connectTelnet(server.telnetPort);
  await ada.ask('create Ada opensesame');
  const { worldPid } = await server.status();
  process.kill(worldPid, 'SIGKILL');
  ada.send('say one\r\nsay still here');
  await ada.until('still here');
  expect((await server.status()).worldPid).not.toBe(worldPid);
  await server.stop();
  const entries = server
    .output()
    .match(/^\{.*/gm)
    .map((line) => JSON.parse(line));
  expect(entries).toContainEqual(
    expect.objectContaining({ level: 'error', msg: expect.stringContaining('restarted') }),
  );
  expect(server.output()).not.toContain('opensesame');
});

test.skipIf(process.platform === 'win32').each([
  ['SIGINT', ['worldPid', 'gatewayPid']],
  ['SIGTERM', ['worldPid', 'gatewayPid']],
  ['SIGTERM', ['worldPid']],
])('%s to %j stops cleanly', async (signal, processes) => {
  const server = await startServer();
  const ada = await connectTelnet(server.telnetPort);
  await ada.ask('guest Ada');
  const status = await server.status();
  for (const which of processes) process.kill(status[which], signal);
  await ada.until('shutting down');
  expect(await server.exited).toBe(0);
  expect(server.output()).not.toContain('"error"');
});

test('after kill -9 no server is running, and another can start', async () => {
  const { dataFolder, kill } = await startServer();
  await kill();
  expect(await runCli(['status', '--data', dataFolder])).toEqual(oneLine(1, 'No server is running'));
  expect(await (await startServer({ dataFolder })).status()).toMatchObject({ players: 0 });
});

test('what stops a start gets one line', async () => {
  const running = await startServer();
  const folder = temporaryFolder();
  const file = join(folder, 'file');
  writeFileSync(file, '');
  const cases = [
    [1, 'already in use.*--telnet-port', '--telnet-port', String(running.telnetPort)],
    [1, 'already in use.*--web-port', '--web-port', String(running.webPort)],
    [1, 'already running', '--data', running.dataFolder],
    [1, 'as the data folder', '--data', file],
    [2, 'Did you mean', '--set', 'limits.conections=5'],
    [2, 'from 0 to 65535', '--web-port', '70000'],
    [2, 'takes an address', '--host', ''],
  ];
  for (const [code, words, ...args] of cases) {
    expect(await runCli(['serve', '--data', join(folder, 'data'), ...FREE_PORTS, ...args])).toEqual(
      oneLine(code, words),
    );
  }
});

test('a broken area stops the first start, with its line', async () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'bad.yaml'), 'name: Bad\nrooms:\n  - id: hall\n    name: [\n');
  const result = await runCli(['serve', join(folder, 'bad.yaml'), '--data', join(folder, 'data'), ...FREE_PORTS]);
  expect(result).toMatchObject({ code: 1, stdout: '', stderr: expect.stringMatching(/bad\.yaml:\d/) });
});

test('start-up says how others can join', () => {
  const welcome = {
    summary: { areas: 1, rooms: 2, hasAdmin: false, notes: ['Skipped README.md.'] },
    telnetPort: 4000,
    webPort: 4001,
    dataFolder: 'data',
    program: 'mudwright',
    interfaces: [
      { address: '127.0.0.1', family: 'IPv4', internal: true },
      { address: '192.168.1.7', family: 'IPv4', internal: false },
    ],
  };
  const local = welcomeText({ ...welcome, host: 'localhost' });
  expect(local).toMatch(/Skipped README[^]*--host 0\.0\.0\.0[^]*mudwright account create NAME --role admin\n/);
  expect(local).not.toContain('192.168');
  const open = welcomeText({ ...welcome, host: '0.0.0.0', summary: { ...welcome.summary, hasAdmin: true } });
  expect(open).toMatch(/telnet 192\.168\.1\.7 4000\n.*http:\/\/192\.168\.1\.7:4001/);
  expect(open).not.toMatch(/127\.0|account create/);
});
