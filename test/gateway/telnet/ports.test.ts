import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import net from 'node:net';
import { join } from 'node:path';
import tls from 'node:tls';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { telnetSettingsOf } from '../../../server/cli/settings/telnet.ts';
import { addressMatcher, parseProxyHeader } from '../../../server/gateway/telnet/proxy-header.ts';
import { temporaryFolder } from '../../support/server.ts';
import { connectTelnet } from '../../support/telnet-client.ts';
import { startGateway } from '../fake-gateway.ts';
import { bytes, DO, IAC, MSSP, soon } from './pair.ts';

const V1 = 'PROXY TCP4 192.0.2.7 192.0.2.1 50000 4000\r\n';
const v2 = (hex) => Buffer.from(`0d0a0d0a000d0a515549540a${hex.replaceAll(' ', '')}`, 'hex');
const V2 = v2('21 11 000c c00002ff c0000201 ffff 0fa0');

test.each([
  [bytes(V1), '192.0.2.7'],
  [bytes('PROXY TCP6 2001:DB8:0::7 ::1 1 2\r\n'), '2001:db8::7'],
  [bytes('PROXY UNKNOWN\r\n'), undefined],
  [V2, '192.0.2.255'],
  [v2(`21 21 0028 20010db8${'0'.repeat(23)}7 ${'0'.repeat(32)} 0001 0002 04000100`), '2001:db8::7'],
  [v2('20 00 0000'), undefined],
])('PROXY header %# is read whole, wherever it is cut', (header, address) => {
  for (let cut = 0; cut < header.length; cut++) expect(parseProxyHeader(header.subarray(0, cut))).toBe('unfinished');
  expect(parseProxyHeader(bytes(header, 'look\r\n'))).toEqual({ length: header.length, address });
});

test.each([
  'guest',
  'PROXY TCP4 example.org 192.0.2.1 1 2\r\n',
  'PROXY TCP4 ::1 ::1 1 2\r\n',
  `PROXY ${'x'.repeat(101)}`,
  v2('11 11 000c'),
  v2('21 11 ffff'),
  v2('21 21 0004 00000000'),
])('bad PROXY header %# is refused', (header) => {
  expect(parseProxyHeader(bytes(header))).toBe('invalid');
});

test('a damaged PROXY header never gives anything but an address', () => {
  const damage = fc.tuple(fc.constantFrom(bytes(V1), V2), fc.nat(V2.length - 1), fc.nat(255));
  for (const [header, index, byte] of fc.sample(damage, { seed: 7, numRuns: 1000 })) {
    const { address = '::' } = parseProxyHeader(Buffer.from(header).fill(byte, index, index + 1));
    expect(net.isIP(address)).not.toBe(0);
  }
});

test('proxies are listed by address or range, and a half-made TLS port is explained', () => {
  const { proxies } = telnetSettingsOf({ 'telnet.proxies': '10.0.0.0/8, ::1' });
  const addresses = ['10.1.2.3', '::ffff:10.1.2.3', '::1', '11.0.0.1', '127.0.0.1'];
  expect(addresses.map(addressMatcher(proxies))).toEqual([true, true, true, false, false]);
  expect(() => telnetSettingsOf({ 'telnet.proxies': '10.0.0.0/33' })).toThrow('Invalid');
  expect(() => telnetSettingsOf({ 'tls.port': 4002 })).toThrow('all three');
});

function makeCertificate(folder, name) {
  const files = { certificate: join(folder, 'cert.pem'), key: join(folder, 'key.pem') };
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=${name}`;
  execFileSync('openssl', [...request.split(' '), '-keyout', files.key, '-out', files.certificate], { stdio: 'pipe' });
  return files;
}

/** Resolves once a line has been answered. The certificate must be `ca`, made out to `servername`. */
async function playOverTls(port, ca, servername, header = '') {
  const socket = net.connect(port, '127.0.0.1');
  onTestFinished(() => void socket.destroy());
  socket.write(header);
  const secured = tls.connect({ socket, ca, servername });
  let text = '';
  secured.on('data', (chunk) => (text += chunk));
  await once(secured, 'secureConnect');
  secured.write('hello\r\n');
  await soon(() => expect(text).toMatch(/Welcome[^]*Heard \[hello\]/));
}

test('a listed proxy must give the address, on either port, and limits count by it', async () => {
  const files = makeCertificate(temporaryFolder(), 'localhost');
  const { telnetPort, gateway, logged } = await startGateway({
    limits: { connectionsPerAddress: 1 },
    telnet: { proxies: ['127.0.0.0/8'], tls: { port: 0, ...files } },
  });
  async function through(header) {
    const client = await connectTelnet(telnetPort);
    onTestFinished(() => client.close());
    client.write(bytes(header, 'hello\r\n'));
    return client;
  }
  await (await through(V1)).until('Heard [hello]');
  await (await through(V2)).until('Heard [hello]');
  await (await through(V1)).until('Too many people');
  const bare = await through('');
  await bare.closed;
  expect(bare.raw).toHaveLength(0);
  await playOverTls(gateway.status().tlsPort, readFileSync(files.certificate), 'localhost', V1.replace('.7', '.8'));
  expect(logged.join('')).toMatch(/192\.0\.2\.255[^]*no valid PROXY header[^]*192\.0\.2\.8/);
});

test('anyone else cannot name an address; MSSP tells of the server; TLS takes up a renewed certificate', async () => {
  const folder = temporaryFolder();
  const files = makeCertificate(folder, 'localhost');
  const { telnetPort, gateway, logged, player } = await startGateway({
    telnet: { proxies: ['192.0.2.1'], tls: { port: 0, ...files }, listing: { NAME: 'Harbour' } },
  });
  const { tlsPort } = gateway.status();
  await player('Ada');
  const crawler = await connectTelnet(telnetPort);
  crawler.write(bytes(IAC, DO, MSSP, V1));
  await crawler.until('Heard [PROXY TCP4');
  expect(logged.join('')).not.toContain('192.0.2.7');
  const facts = Object.fromEntries(
    String(crawler.raw)
      .split('\x01')
      .map((fact) => fact.split('\x02')),
  );
  expect(facts).toMatchObject({ NAME: 'Harbour', PLAYERS: '1', PORT: `${telnetPort}`, SSL: `${tlsPort}`, ROOMS: '1' });
  expect(Math.abs(Date.now() / 1000 - process.uptime() - facts.UPTIME)).toBeLessThan(5);

  const plain = await connectTelnet(tlsPort);
  plain.send('this is not TLS');
  await plain.closed;
  await soon(() => expect(gateway.status().connections).toBe(2));
  await playOverTls(tlsPort, readFileSync(files.certificate), 'localhost');
  const renewed = readFileSync(makeCertificate(folder, 'renewed').certificate);
  await playOverTls(tlsPort, renewed, 'renewed');
  writeFileSync(files.key, 'half a key');
  await playOverTls(tlsPort, renewed, 'renewed');
  await expect(startGateway({ telnet: { tls: { port: 0, ...files } } })).rejects.toThrow('a certificate and its key');
});
