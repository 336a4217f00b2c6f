import { expect, onTestFinished, test, vi } from 'vitest';
import { Outbox } from '../../server/gateway/sessions/outbox.ts';
import { TokenBucket } from '../../server/gateway/sessions/token-bucket.ts';
import { connectTelnet } from '../support/telnet-client.ts';
import { PATIENTLY, startGateway } from './fake-gateway.ts';

const numbered = (count) => Array.from({ length: count }, (_, index) => `line ${index + 1}`);
const heard = (text) => [...text.matchAll(/Heard \[(.*?)\]/g)].map((match) => match[1]);

test('a paste of 50 lines runs whole and in order', async () => {
  const ada = await (await startGateway()).player('Ada');
  ada.send(numbered(50).join('\r\n'));
  expect(heard(await ada.until('[line 50]'))).toEqual(numbered(50));
});

test('lines past the rate are delayed, not dropped', async () => {
  const { player } = await startGateway({ limits: { commandsPerSecond: 5 } });
  const began = performance.now();
  const ada = await player('Ada');
  ada.send(numbered(14).join('\r\n'));
  expect(heard(await ada.until('[line 14]'))).toEqual(numbered(14));
  // With the login, five lines past a burst of ten. A slow machine only makes this truer.
  expect(performance.now() - began).toBeGreaterThan(990);
});

test('a line waits for the reply to the one before, and holds up nobody else', async () => {
  const { player } = await startGateway();
  const [ada, bo] = [await player('Ada'), await player('Bo')];
  ada.send('stall\r\nnext');
  await ada.until('Stalled.');
  await bo.ask('shout hello');
  expect(await ada.until('Somebody shouts hello.')).not.toContain('next');
});

test('a player who overflows the queue is told once, and can go on', async () => {
  const ada = await (await startGateway({ limits: { queuedLines: 3 } })).player('Ada');
  ada.send(numbered(20).join('\r\n'));
  const text = await ada.until('[line 4]');
  expect(text.match(/too many lines/g)).toHaveLength(1);
  expect(heard(text)).toEqual(numbered(4));
  expect(heard(await ada.ask('again'))).toEqual(['again']);
});

test('an overlong line is refused in its turn', async () => {
  const ada = await (await startGateway({ limits: { lineLength: 80 } })).player('Ada');
  ada.send(`before\r\n${'x'.repeat(81)}\r\nafter`);
  expect(await ada.until('[after]')).toMatch(/\[before\][^x]*too long.*80 characters[^x]*\[after\]/);
});

test.each([
  ['connections', 'The game is full'],
  ['connectionsPerAddress', 'from your address'],
])('past limits.%s a newcomer is told why, until somebody leaves', async (limit, why) => {
  const { gateway, player, telnetPort } = await startGateway({ limits: { [limit]: 2 } });
  const [ada] = [await player('Ada'), await player('Bo')];
  const late = await connectTelnet(telnetPort);
  await late.until(why);
  await late.closed;
  ada.close();
  await vi.waitFor(() => expect(gateway.status().connections).toBe(1), PATIENTLY);
  await player('Cy');
  expect(gateway.status().players).toBe(2);
});

test('the defaults let a class of 40 join at once, and nothing typed is logged', async () => {
  const { gateway, player, logged } = await startGateway();
  await Promise.all(Array.from({ length: 40 }, () => player('Pupil sesame')));
  expect(gateway.status().players).toBe(40);
  expect(logged.join('')).toContain('Connected.');
  expect(logged.join('')).not.toContain('sesame');
});

test('the bucket allows a burst, then a steady rate, and saves up no more than a burst', () => {
  const bucket = new TokenBucket(2);
  const takeFive = (now) => Array.from({ length: 5 }, () => bucket.take(now));
  expect(takeFive(0)).toEqual([0, 0, 0, 0, 500]);
  expect([bucket.take(250), bucket.take(500), bucket.take(500)]).toEqual([250, 0, 500]);
  expect(takeFive(60_000)).toEqual([0, 0, 0, 0, 500]);
});

test("a crowd's output leaves at once when idle and is gathered under load, while replies never wait", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const outbox = new Outbox();
  const [speaker, ...crowd] = Array.from({ length: 100 }, () => ({ flush: vi.fn() }));
  const writes = () => [speaker, crowd[0]].map(({ flush }) => flush.mock.calls.length);
  function speak() {
    for (const each of [speaker, ...crowd]) outbox.touched(each);
    outbox.answered(speaker);
    outbox.send();
  }
  speak();
  expect(writes()).toEqual([1, 1]);
  for (let turn = 0; turn < 9; turn++) speak();
  expect(writes()).toEqual([10, 1]);
  vi.advanceTimersByTime(100);
  expect(writes()).toEqual([10, 2]);
  speak();
  expect(writes()).toEqual([11, 3]);
});

test('a great crowd is written to in slices and less often, and a reply goes ahead of the slices that are left', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const outbox = new Outbox();
  const written = [];
  const [speaker, leaver, ...crowd] = Array.from({ length: 1002 }, (_, at) => ({ flush: () => written.push(at) }));
  function tellAll(listeners) {
    for (const each of listeners) outbox.touched(each);
    outbox.send();
  }
  tellAll([...crowd, leaver]);
  outbox.forget(leaver);
  outbox.answered(speaker);
  tellAll(crowd);
  expect(written.slice(63)).toEqual([65, 0]);
  vi.advanceTimersByTime(199);
  expect([written.length, new Set(written).size]).toEqual([1001, 1001]);
  vi.advanceTimersByTime(50);
  expect([written.length, written.includes(1)]).toEqual([2001, false]);
});
