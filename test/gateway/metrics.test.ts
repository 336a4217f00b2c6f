import { get } from 'node:http';
import { expect, test, vi } from 'vitest';
import { mayReadMetrics } from '../../server/gateway/metrics/access.ts';
import { expose, histogram } from '../../server/gateway/metrics/families.ts';
import { noteDuration, noTimings } from '../../server/protocol/measures.ts';
import { logIn } from '../support/players.ts';
import { startServer } from '../support/server.ts';
import { PATIENTLY, startGateway } from './fake-gateway.ts';

const TOKEN = 'sixteen-or-more-letters';
const bearer = { authorization: `Bearer ${TOKEN}` };

function samplesIn(text) {
  return Object.fromEntries([...text.matchAll(/^mudwright_(\S+) (\S+)$/gm)].map(([, name, value]) => [name, +value]));
}

async function scrape(webPort, headers = {}) {
  const response = await fetch(`http://127.0.0.1:${webPort}/metrics`, { headers });
  expect([response.status, response.headers.get('content-type')]).toEqual([200, expect.stringContaining('0.0.4')]);
  return samplesIn(await response.text());
}

test('a histogram counts each time in every bucket that holds it, in seconds', async () => {
  const { commands } = noTimings();
  for (const ms of [0, 1, 1.5, 60_000]) noteDuration(commands, ms);
  const { text } = await expose([histogram('t', 'Times.', commands)]);
  expect(text).toContain('# TYPE mudwright_t histogram\n');
  expect(samplesIn(text)).toMatchObject({
    't_bucket{le="0.0005"}': 1,
    't_bucket{le="0.001"}': 2,
    't_bucket{le="0.0025"}': 3,
    't_bucket{le="5"}': 3,
    't_bucket{le="+Inf"}': 4,
    t_count: 4,
    t_sum: 60.0025,
  });
});

test.each([
  [true, 'a local request', {}, {}],
  [true, 'a local request over IPv6', { host: '[::1]:4001' }, { host: '::1' }],
  [true, 'a server that allows another local page', {}, { origins: ['http://localhost:5173'] }],
  [false, 'a server that lets others in', {}, { host: '0.0.0.0' }],
  [false, 'a proxy that keeps the public name', { host: 'mud.example.org' }, {}],
  [false, 'a name that only begins like a local one', { host: '127.0.0.1.example.org' }, {}],
  [false, 'a Host that is no name', { host: 'a b' }, {}],
  [false, 'a proxy that names its client', { 'x-forwarded-for': '127.0.0.1' }, {}],
  [false, 'a proxy that follows the standard', { forwarded: 'for=192.0.2.1' }, {}],
  [false, 'a silent proxy, known by web.origins', {}, { origins: ['https://mud.example.org'] }],
  [false, 'a silent proxy, known by web.url', {}, { webUrl: 'https://mud.example.org/play' }],
  [false, 'a token that the server does not have', bearer, { host: '0.0.0.0' }],
  [false, 'a local request without the token that is set', {}, { metricsToken: TOKEN }],
  [false, 'a wrong token', { authorization: `Bearer ${TOKEN}x` }, { metricsToken: TOKEN }],
  [true, 'the token, from anywhere', { ...bearer, via: '1.1 proxy' }, { host: '::', metricsToken: TOKEN }],
])('reading is allowed: %s, for %s', (allowed, _case, headers, policy) => {
  const request = { host: 'localhost:4001', ...headers };
  expect(mayReadMetrics(request, { host: 'localhost', origins: [], ...policy })).toBe(allowed);
});

test('a silent world fails the health check, and shows in the metrics with the lines that wait for it', async () => {
  const { gateway, webPort, player, health } = await startGateway();
  const ada = await player('Ada');
  ada.send('hang\r\none\r\ntwo');
  await vi.waitFor(async () => expect(await health()).toBe(503), { ...PATIENTLY, interval: 250 });
  expect(await scrape(webPort)).toMatchObject({ world_up: 0, players: 1, 'queue_length{queue="typed_lines"}': 2 });
  const proxied = await new Promise((resolve) =>
    get({ host: '127.0.0.1', port: webPort, path: '/metrics', headers: { host: 'mud.example.org' } }, resolve),
  );
  expect([proxied.resume().statusCode, proxied.headers['www-authenticate']]).toEqual([401, 'Bearer']);
  // Otherwise the gateway would give it ten seconds to stop.
  process.kill(gateway.status().worldPid, 'SIGKILL');
});

test("a real world's figures reach /metrics, and its counts outlive it", async () => {
  const server = await startServer({ args: ['--set', `metrics.token=${TOKEN}`] });
  const onceThat = (holds) =>
    vi.waitFor(async () => {
      const samples = await scrape(server.webPort, bearer);
      expect(samples).toMatchObject(holds);
      return samples;
    }, PATIENTLY);
  expect((await fetch(`http://127.0.0.1:${server.webPort}/metrics`)).status).toBe(401);

  const ada = await logIn(server, 'guest');
  await ada.ask('look;inventory;score');
  const before = await onceThat({ command_seconds_count: 3 });
  expect(before).toMatchObject({ world_up: 1, players: 1, connections: 1, errors_total: 0, world_restarts_total: 0 });
  for (const name of ['command', 'pulse', 'commit']) expect(before[`${name}_seconds_sum`], name).toBeGreaterThan(0);
  expect(before.pulse_lateness_seconds_count).toBeGreaterThanOrEqual(before.pulse_seconds_count);
  expect(before.late_pulses_total).toBe(
    before.pulse_lateness_seconds_count - before['pulse_lateness_seconds_bucket{le="0.05"}'],
  );
  for (const name of ['cpu_seconds_total', 'loop_busy_seconds_total', 'heap_bytes', 'resident_bytes']) {
    for (const which of ['gateway', 'world']) expect(before[`${name}{process="${which}"}`], name).toBeGreaterThan(0);
  }

  process.kill((await server.status()).worldPid, 'SIGKILL');
  await onceThat({ world_restarts_total: 1, world_up: 1, errors_total: 1 });
  ada.send('look');
  await onceThat({ command_seconds_count: 4 });
  expect(server.output()).not.toContain(TOKEN);
});
