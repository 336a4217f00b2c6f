import { EventEmitter } from 'node:events';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { SharedView } from '../../../server/gateway/connection.ts';
import { openTelnet } from '../../../server/gateway/telnet/index.ts';
import { bytes, IAC, NAWS, sentence, WILL } from './pair.ts';

const scroll = new SharedView({
  kind: 'scroll',
  topic: 'story',
  seed: 1,
  length: 250,
  scene: 'HOME',
  caption: 'Home.',
});

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A player who has just been sent a scroll, a sentence and a prompt. */
function watcher(preferences = {}) {
  let written = '';
  const socket = Object.assign(new EventEmitter(), {
    writable: true,
    setNoDelay() {},
    end() {},
    write: (text) => (written += text),
  });
  const listener = { line: vi.fn(), closed: vi.fn() };
  const connection = openTelnet(socket, { lineLength: 100, outputBacklog: 1 << 20 }, listener);
  connection.setPreferences(preferences);
  connection.flush();
  written = '';
  connection.show(scroll);
  connection.show(sentence('After.'));
  connection.prompt({ text: '> ' });
  connection.flush();
  const tell = (text) => {
    connection.show(sentence(text));
    connection.flush();
  };
  return { socket, connection, listener, tell, seen: () => written, rows: () => written.split('\r\n').length - 1 };
}

test('S3, S4: 10 ms follow each star row and none the scene, and later output waits in order', () => {
  const { seen, rows, tell } = watcher();
  tell('Bo arrives.');
  vi.advanceTimersByTime(9);
  expect(rows()).toBe(1);
  vi.advanceTimersByTime(2290);
  expect(rows()).toBe(230);
  vi.advanceTimersByTime(1);
  expect(rows()).toBe(232);
  vi.advanceTimersByTime(189);
  expect(rows()).toBe(250);
  vi.advanceTimersByTime(1);
  expect(seen()).toMatch(/HOME[^]*Home\.\r\nAfter\.\r\n> .*\r\nBo arrives\.\r\n> /);
  expect(vi.getTimerCount()).toBe(0);
});

test('S5: a line skips the sky, keeps the rest, and still runs', () => {
  const { socket, listener, seen, rows, tell } = watcher();
  socket.emit('data', bytes('look\r\n'));
  expect(rows()).toBe(4);
  expect(listener.line).toHaveBeenCalledWith('look');
  tell('A porch.');
  expect(seen()).toMatch(/HOME\r\nHome\.\r\nAfter\.\r\n> .*\r\nA porch/);
  expect(vi.getTimerCount()).toBe(0);
});

test("S5: one key skips it, and the client's own negotiation does not", () => {
  const { socket, seen } = watcher();
  socket.emit('data', bytes(IAC, WILL, NAWS));
  expect(seen()).not.toContain('HOME');
  socket.emit('data', bytes('l'));
  expect(seen()).toContain('After.');
});

test('S5: a reader gets the caption at once, while another player watches', () => {
  const other = watcher();
  expect(watcher({ reader: true }).seen()).toMatch(/^Home\.\r\nAfter\.\r\n> /);
  expect(other.rows()).toBe(1);
});

test('too much held output ends the scroll, and none of it is lost', () => {
  const { seen, tell } = watcher();
  for (let count = 0; count < 1000; count++) tell('chatter '.repeat(9));
  expect(seen().match(/chatter/g)).toHaveLength(9000);
  expect(vi.getTimerCount()).toBe(0);
});

test('scrolls do not pile up', () => {
  const { connection, seen } = watcher();
  for (let count = 0; count < 8; count++) connection.show(scroll);
  connection.flush();
  expect(seen().match(/HOME/g)).toHaveLength(9);
});

test('it stops when the link drops', () => {
  watcher().socket.emit('close');
  expect(vi.getTimerCount()).toBe(0);
});

test('last words are not lost behind it', () => {
  const { connection, seen } = watcher();
  connection.show(sentence('Goodbye.'));
  connection.close('final');
  expect(seen()).toMatch(/HOME[^]*Goodbye\.\r\n$/);
});
