import { once } from 'node:events';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { isOriginAllowed } from '../../server/gateway/web/origin.ts';
import { connectTelnet } from '../support/telnet-client.ts';
import { PATIENTLY, startGateway } from './fake-gateway.ts';

const HELLO = { type: 'hello', version: 1 };

async function connectWeb(port, options = {}) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/ws`, options);
  const events = [];
  socket.on('message', (data: Buffer) => events.push(...JSON.parse(data.toString()).events));
  const closed = new Promise((resolve) => socket.on('close', resolve));
  await once(socket, 'open');
  onTestFinished(() => socket.terminate());
  const send = (message) => socket.send(JSON.stringify(message));
  return {
    socket,
    events,
    closed,
    send,
    type: (text) => send({ type: 'line', text }),
    sees: (text) => vi.waitFor(() => expect(JSON.stringify(events)).toContain(text), PATIENTLY),
  };
}

test('a web client is greeted, logs in, and is told when the session is over', async () => {
  const client = await connectWeb((await startGateway()).webPort);
  client.send({ ...HELLO, token: 'old' });
  client.type('login Ada');
  client.type('quit');
  expect(await client.closed).toBe(1000);
  const view = (text) => ({ type: 'view', view: { kind: 'sentence', topic: 'test', text } });
  expect(client.events).toEqual([
    view('Welcome with old.'),
    { type: 'prompt', prompt: { text: 'Name? ' } },
    { type: 'loggedIn', name: 'Ada', token: 'token-Ada' },
    view('Heard [login Ada]'),
    { type: 'prompt', prompt: { text: '> ' } },
    view('Bye.'),
    { type: 'goodbye' },
  ]);
});

test('when the server stops, a web client may come back', async () => {
  const { gateway, webPort } = await startGateway();
  const client = await connectWeb(webPort);
  client.send(HELLO);
  await client.sees('Name?');
  gateway.stop();
  expect(await client.closed).toBe(1013);
  expect(client.events.at(-1).view.text).toContain('shutting down');
});

test('lines lose their control characters, and are limited by characters', async () => {
  const client = await connectWeb((await startGateway({ limits: { lineLength: 80 } })).webPort);
  client.send(HELLO);
  client.type('a\x1b\x9b\0\u202e\ud800b\r\nc');
  client.type('🙂'.repeat(80));
  client.type('x'.repeat(81));
  await client.sees('too long');
  await client.sees('Heard [ab c]');
  await client.sees(`Heard [${'🙂'.repeat(80)}]`);
});

test('a bad message closes that connection alone', async () => {
  const { webPort, health } = await startGateway();
  const cases = [
    [1008, 'not json'],
    [1008, '{"type":"line","text":"before hello"}'],
    [1008, '{"type":"hello","version":"1"}'],
    [1008, JSON.stringify(HELLO), { binary: true }],
    [1007, Buffer.from([0xff]), { binary: false }],
    [1009, 'x'.repeat(200_000)],
    [1000, '{"type":"hello","version":99}'],
  ];
  for (const [code, data, options] of cases) {
    const client = await connectWeb(webPort);
    client.socket.send(data, options);
    expect(await client.closed).toBe(code);
  }
  expect(await health()).toBe(200);
});

test('a web client that stops reading is dropped', async () => {
  const { gateway, webPort } = await startGateway();
  const client = await connectWeb(webPort);
  client.send(HELLO);
  await client.sees('Name?');
  client.socket.pause();
  for (let count = 0; count < 60; count++) client.type('flood');
  await vi.waitFor(() => expect(gateway.status().connections).toBe(0), PATIENTLY);
});

test('a web client that answers no ping is dropped', async () => {
  const { gateway, webPort } = await startGateway();
  vi.useFakeTimers({ toFake: ['setInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const [live, dead] = [await connectWeb(webPort), await connectWeb(webPort, { autoPong: false })];
  for (const client of [live, dead]) {
    client.send(HELLO);
    await client.sees('Name?');
  }
  vi.advanceTimersByTime(30_000);
  await once(live.socket, 'ping');
  live.type('after the pong');
  await live.sees('after the pong');
  vi.advanceTimersByTime(30_000);
  await dead.closed;
  await vi.waitFor(() => expect(gateway.status().connections).toBe(1), PATIENTLY);
});

test.each([
  ['localhost', undefined, 'anything:4001', true],
  ['localhost', 'http://localhost:4001', 'localhost:4001', true],
  ['localhost', 'http://[::1]:4001', '[::1]:4001', true],
  ['localhost', 'http://localhost:8080', 'localhost:4001', false],
  ['localhost', 'http://rebound.example:4001', 'rebound.example:4001', false],
  ['127.0.0.1', 'http://127.0.0.1.example:4001', '127.0.0.1.example:4001', false],
  ['localhost', 'null', 'localhost:4001', false],
  ['localhost', 'https://mud.example', 'localhost:4001', true],
  ['0.0.0.0', 'http://192.168.1.7:4001', '192.168.1.7:4001', true],
  ['0.0.0.0', 'http://teacher.local:4001', 'Teacher.local:4001', true],
  ['0.0.0.0', 'http://other.example', '192.168.1.7:4001', false],
])('on %s, Origin %s with Host %s is let in: %s', (listening, origin, host, allowed) => {
  expect(isOriginAllowed({ origin, host }, { host: listening, origins: ['https://mud.example'] })).toBe(allowed);
});

test("another site's page is refused the WebSocket", async () => {
  const { webPort } = await startGateway();
  await expect(connectWeb(webPort, { origin: 'http://other.example' })).rejects.toThrow('403');
  await connectWeb(webPort, { origin: `http://127.0.0.1:${webPort}` });
});

test('the page is served once it is built, and nothing outside it', async () => {
  const { webPort, dataFolder } = await startGateway();
  const home = `http://127.0.0.1:${webPort}/`;
  expect(await (await fetch(home)).text()).toContain('npm run build');

  mkdirSync(join(dataFolder, 'page/assets'), { recursive: true });
  writeFileSync(join(dataFolder, 'page/index.html'), '<p>Hello</p>');
  writeFileSync(join(dataFolder, 'page-notes.txt'), 'private');
  const page = await fetch(`${home}?from=class`);
  expect(await page.text()).toBe('<p>Hello</p>');
  expect(page.headers.get('content-encoding')).toBe('gzip');
  expect(page.headers.get('content-security-policy')).toContain("default-src 'none'; script-src 'self';");
  expect((await fetch(home, { headers: { 'if-none-match': page.headers.get('etag') } })).status).toBe(304);
  expect((await fetch(home, { method: 'POST' })).status).toBe(405);

  symlinkSync(dataFolder, join(dataFolder, 'page/folder'), 'junction');
  // Windows lets few users make a link to a file.
  if (process.platform !== 'win32') symlinkSync(join(dataFolder, 'page-notes.txt'), join(dataFolder, 'page/link.txt'));
  const ups = [
    '../',
    '..\\',
    '%2e%2e/',
    '%2e%2e%2f',
    '..%5c',
    '%252e%252e%252f',
    '%c0%ae%c0%ae/',
    '....//',
    'assets/../../',
  ];
  const ways = [...ups, 'admin/../../', 'folder/', `${encodeURI(dataFolder)}/`, `${encodeURIComponent(dataFolder)}/`];
  const outside = ways.flatMap((way) => [`/${way}control.json`, `/${way}page-notes.txt`]);
  for (const path of [...outside, '/link.txt', '/assets', '/%00', '/%']) {
    const [response] = await once(get({ host: '127.0.0.1', port: webPort, path, agent: false }), 'response');
    expect([path, response.resume().statusCode]).toEqual([path, 404]);
  }
});

test('the default host answers on each loopback address that there is', async () => {
  const { telnetPort, webPort } = await startGateway();
  const hasIpv6 = Object.values(networkInterfaces()).some((each) => each.some(({ address }) => address === '::1'));
  for (const host of hasIpv6 ? ['127.0.0.1', '::1'] : ['127.0.0.1']) {
    await (await connectTelnet(telnetPort, host)).until('Name?');
    expect((await fetch(`http://${host === '::1' ? '[::1]' : host}:${webPort}/healthz`)).status).toBe(200);
  }
});
