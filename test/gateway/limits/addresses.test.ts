import { pino } from 'pino';
import { expect, test } from 'vitest';
import { addressFinder } from '../../../server/gateway/web/client-address.ts';
import { networkOf, plainAddress } from '../../../server/protocol/network.ts';
import { openBoard } from './board.ts';

test.each([
  ['192.0.2.7', '192.0.2.7'],
  ['::ffff:192.0.2.7', '192.0.2.7'],
  ['0:0:0:0:0:FFFF:c000:0207', '192.0.2.7'],
  ['2001:DB8:0:1:a:b:c:d', '2001:db8:0:1::/64'],
  ['2001:db8::1:0:0:0:7', '2001:db8:0:1::/64'],
  ['2001:db8::ffff:192.0.2.7', '2001:db8:0:0::/64'],
  ['fe80::1%eth0', 'fe80:0:0:0::/64'],
  ['::1', '0:0:0:0::/64'],
  ['unknown', 'unknown'],
])('%s counts as %s', (address, network) => {
  expect(networkOf(address)).toBe(network);
  expect(plainAddress(address)).toBe(network.endsWith('/64') ? address : network);
});

test('a network shares one allowance, and gets it back', async () => {
  const { connect } = openBoard({ connectionsPerAddress: 1 });
  const first = connect('2001:db8:0:1::1');
  const others = ['2001:db8:0:1::2', '2001:db8:0:2::1', '192.0.2.7', '::ffff:192.0.2.7'].map((each) => connect(each));
  expect(others.map((client) => client.isOpen())).toEqual([false, true, true, false]);
  await new Promise((resolve) => first.stream.destroy().once('close', resolve));
  expect(connect('2001:db8:0:1::3').isOpen()).toBe(true);
});

const requestFrom = (remoteAddress, header) => ({ socket: { remoteAddress }, headers: { 'x-forwarded-for': header } });

test.each([
  ['127.0.0.1', '192.0.2.7', '192.0.2.7'],
  ['::ffff:127.0.0.1', '203.0.113.9, 192.0.2.7', '192.0.2.7'],
  ['127.0.0.1', '203.0.113.9,192.0.2.7, 10.1.1.1', '192.0.2.7'],
  ['127.0.0.1', '192.0.2.7:5000', '192.0.2.7'],
  ['127.0.0.1', '[2001:DB8::7]:5000', '2001:db8::7'],
  ['127.0.0.1', '::ffff:192.0.2.7', '192.0.2.7'],
  ['127.0.0.1', '203.0.113.9, <b>', '127.0.0.1'],
  ['127.0.0.1', 'fe80::1%words', '127.0.0.1'],
  ['127.0.0.1', '', '127.0.0.1'],
  ['127.0.0.1', undefined, '127.0.0.1'],
  ['::ffff:198.51.100.1', '192.0.2.7', '198.51.100.1'],
])('from %s, X-Forwarded-For "%s" gives %s', (peer, header, address) => {
  const addressOf = addressFinder(['127.0.0.1', '10.0.0.0/8'], pino({ enabled: false }));
  expect(addressOf(requestFrom(peer, header))).toBe(address);
});

test('with no proxy listed the header is ignored, and the owner is told once', () => {
  const logged = [];
  const addressOf = addressFinder([], pino({}, { write: (line) => logged.push(line) }));
  for (const header of ['192.0.2.7', '192.0.2.8']) expect(addressOf(requestFrom('::1', header))).toBe('::1');
  expect(logged).toEqual([expect.stringContaining('web.proxies')]);
});
