import { PassThrough } from 'node:stream';
import { expect, onTestFinished, test, vi } from 'vitest';
import { SlowLane } from '../../../server/gateway/slow-lane.ts';
import { bytes, DO, DONT, IAC, MSSP } from '../telnet/pair.ts';
import { openBoard } from './board.ts';

const numbered = (count) => Array.from({ length: count }, (_, index) => `line ${index + 1}`);

function laned(limits) {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  return openBoard(limits, { slowLane: new SlowLane() });
}

test('a paste of 20,000 lines waits behind typing, and is cut off at one place', async () => {
  const { connect, heard } = laned();
  const [ada, bo] = [connect(), connect()];
  await vi.advanceTimersByTimeAsync(0);
  ada.type(numbered(20_000).join('\r\n'));
  bo.type('hello');
  await vi.advanceTimersByTimeAsync(0);
  expect(bo.news()).toContain('Heard [hello]');
  expect(ada.stream.readableLength).toBeGreaterThan(200_000);

  await vi.advanceTimersByTimeAsync(15_000);
  expect(ada.news().match(/too many lines/g)).toHaveLength(1);
  expect(heard.filter((line) => line !== 'hello')).toEqual(numbered(201));
  ada.type('again');
  await vi.advanceTimersByTimeAsync(0);
  expect(ada.news()).toContain('Heard [again]');
});

test('floods take turns in one lane, and a paste among them arrives whole', async () => {
  const { connect, heard } = laned({ commandsPerSecond: 1000 });
  const [ada, ...flooders] = Array.from({ length: 4 }, () => connect());
  for (const { stream } of flooders) stream.push(Buffer.alloc(1_000_000, 'x\b'));
  const lines = numbered(20).map((line) => line + 'é'.repeat(500));
  ada.type(lines.join('\r\n'));
  await vi.advanceTimersByTimeAsync(60);
  expect(heard).toEqual(lines);
  const read = flooders.reduce((sum, { stream }) => sum + 1_000_000 - stream.readableLength, 0);
  expect(read).toBeLessThanOrEqual(64 * 2048);
  for (const { stream } of flooders) stream.destroy();
});

test('the lane rests longer after bytes that were slow to read', async () => {
  laned();
  const clock = performance.now.bind(performance);
  let spent = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => clock() + spent);
  const stream = new PassThrough();
  const read = vi.fn(() => (spent += 10));
  new SlowLane().follow(stream, read);
  stream.write(Buffer.alloc(100_000));
  await vi.advanceTimersByTimeAsync(130);
  expect(read).toHaveBeenCalledTimes(4);
});

test("the server's facts are not told without end to a client that keeps asking", async () => {
  const client = openBoard({}, { facts: () => ({ NAME: 'Harbour' }) }).connect();
  client.stream.push(Buffer.alloc(6000, bytes(IAC, DO, MSSP, IAC, DONT, MSSP)));
  await vi.waitFor(() => expect(client.stream.readableLength).toBe(0));
  expect(client.news().match(/Harbour/g)).toHaveLength(20);
});
