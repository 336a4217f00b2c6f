import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import tls from 'node:tls';
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { capSockets } from '../../../server/gateway/web/limited-server.ts';
import { temporaryFolder } from '../../support/server.ts';
import { connectTelnet } from '../../support/telnet-client.ts';
import { PATIENTLY, startGateway } from '../fake-gateway.ts';

async function lastWords(port, sent) {
  const client = await connectTelnet(port);
  client.write(sent);
  await client.closed;
  return String(client.raw);
}

async function openWeb(port, { protocols = [], ...options } = {}) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/ws`, protocols, options);
  let text = '';
  socket.on('message', (data: Buffer) => (text += data.toString()));
  const closed = new Promise((resolve) => socket.on('close', resolve));
  await once(socket, 'open');
  onTestFinished(() => socket.terminate());
  if (protocols.length === 0) socket.send('{"type":"hello","version":1}');
  return { socket, closed, sees: (words) => vi.waitFor(() => expect(text).toContain(words), PATIENTLY) };
}

function makeCertificate() {
  const folder = temporaryFolder();
  const files = { certificate: join(folder, 'cert.pem'), key: join(folder, 'key.pem') };
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=localhost';
  execFileSync('openssl', [...request.split(' '), '-keyout', files.key, '-out', files.certificate], { stdio: 'pipe' });
  return files;
}

test('slow, silent and oversized requests are refused in words, and a WebSocket outlasts them', async () => {
  const { webPort, gateway } = await startGateway({
    limits: { handshakeSeconds: 2, requestSeconds: 3, headerBytes: 2048, messageBytes: 4096 },
    telnet: { tls: { port: 0, ...makeCertificate() } },
  });
  const web = await openWeb(webPort);
  const post = 'POST /admin/api/login HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length:';
  expect(
    await Promise.all([
      lastWords(webPort, ''),
      lastWords(webPort, 'GET / HTTP/1.1\r\nHo'),
      lastWords(webPort, `${post} 100\r\n\r\n{`),
      lastWords(webPort, `${post} 5000\r\nConnection: close\r\n\r\n`),
      lastWords(webPort, `GET / HTTP/1.1\r\nCookie: ${'x'.repeat(2048)}\r\n\r\n`),
      lastWords(webPort, 'guest\r\n'),
      lastWords(gateway.status().tlsPort, ''),
    ]),
  ).toEqual(
    [/408.*too long/s, /408/, /408/, /413.*4 KiB/s, /431.*2,048 bytes/s, /400.*telnet port/s, /^$/].map((pattern) =>
      expect.stringMatching(pattern),
    ),
  );
  web.socket.send(JSON.stringify({ type: 'line', text: 'x'.repeat(4000) }));
  await web.sees('too long');
  web.socket.send('x'.repeat(4097));
  expect(await web.closed).toBe(1009);
});

test('behind a listed proxy, players and admin logins have their own addresses', async () => {
  const { webPort, logged } = await startGateway({ limits: { connectionsPerAddress: 1 }, webProxies: ['127.0.0.1'] });
  const from = (address, protocols) => openWeb(webPort, { protocols, headers: { 'x-forwarded-for': address } });
  await (await from('192.0.2.7')).sees('Welcome');
  await (await from('192.0.2.8', ['telnet.mudstandards.org'])).sees('Welcome');
  await (await from('192.0.2.9, 192.0.2.8')).sees('Too many people');
  expect(logged.join('')).toContain('"address":"192.0.2.8","limit":"limits.connectionsPerAddress"');
  const login = await fetch(`http://127.0.0.1:${webPort}/admin/api/login`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', 'x-forwarded-for': '192.0.2.10' },
    body: '{"name":"Ada","password":"sesame"}',
  });
  // The fake world repeats what it was asked.
  expect(await login.text()).toContain('192.0.2.10');
});

test('clients that stop reading are dropped over TLS and a sub-protocol too, and the log names the limit', async () => {
  const files = makeCertificate();
  const { gateway, webPort, logged } = await startGateway({
    limits: { outputBacklog: 16_384 },
    telnet: { tls: { port: 0, ...files } },
  });
  const ca = readFileSync(files.certificate);
  const secured = tls.connect({ host: '127.0.0.1', port: gateway.status().tlsPort, ca, servername: 'localhost' });
  onTestFinished(() => void secured.destroy());
  await once(secured, 'secureConnect');
  secured.on('error', () => {}).pause();
  const { socket } = await openWeb(webPort, { protocols: ['telnet.mudstandards.org'] });
  socket.pause();
  expect(gateway.status().connections).toBe(2);
  secured.write('flood\r\n'.repeat(60));
  socket.send('flood\r\n'.repeat(60));
  await vi.waitFor(() => expect(gateway.status().connections).toBe(0), PATIENTLY);
  expect(logged.filter((line) => line.includes('limits.outputBacklog'))).toHaveLength(2);
});

test('when the web port is full, the socket longest without a request gives way, and no WebSocket does', async () => {
  const server = createServer((_request, response) => response.end('page'));
  capSockets(server, 3);
  server.on('upgrade', (_request, socket) =>
    socket
      .on('end', () => socket.end())
      .resume()
      .write('upgraded'),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  async function arrive() {
    const [[accepted], client] = await Promise.all([once(server, 'connection'), connectTelnet(server.address().port)]);
    onTestFinished(() => client.close());
    return { accepted, client };
  }
  const [web, reader, silent] = [await arrive(), await arrive(), await arrive()];
  web.client.write('GET / HTTP/1.1\r\nHost: a\r\nConnection: upgrade\r\nUpgrade: websocket\r\n\r\n');
  reader.client.write('GET / HTTP/1.1\r\nHost: a\r\n\r\n');
  await Promise.all([web.client.until('upgraded'), reader.client.until('page')]);
  const newcomer = await arrive();
  expect([web, reader, silent, newcomer].map(({ accepted }) => accepted.destroyed)).toEqual([
    false,
    false,
    true,
    false,
  ]);
});
