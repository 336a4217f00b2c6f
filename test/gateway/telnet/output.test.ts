import { once } from 'node:events';
import net from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { SharedView } from '../../../server/gateway/connection.ts';
import { bytes, ECHO, GA, greeted, IAC, pair, sentence, soon, WONT } from './pair.ts';

async function connectWithoutReading(port) {
  const socket = net.connect({ port, host: '127.0.0.1', allowHalfOpen: true }).pause();
  onTestFinished(() => void socket.destroy());
  await once(socket, 'connect');
  return socket.on('error', () => {});
}

test('a reply leaves at the flush, in one write, with its prompt', async () => {
  const { socket, connection, type, received } = await greeted();
  const write = vi.spyOn(socket, 'write');
  await type('look\n');
  connection.show(sentence('One ÿ.'));
  connection.show(sentence('Two.'));
  connection.prompt({ text: '» ' });
  expect(write).not.toHaveBeenCalled();
  connection.flush();
  expect(write).toHaveBeenCalledOnce();
  expect(await received()).toEqual(bytes('One ÿ.\r\nTwo.\r\n» ', IAC, GA));
});

test('unprompted output starts a fresh line and brings the prompt back', async () => {
  const { connection, received } = await greeted();
  connection.show(sentence('Bo arrives.'));
  connection.flush();
  expect(await received()).toEqual(bytes('\r\nBo arrives.\r\n> ', IAC, GA));
});

test('replies to lines typed ahead each get their prompt and their own line', async () => {
  const { connection, type, reply, received } = await greeted();
  await type('one\ntwo\n');
  connection.show(sentence('One.'));
  connection.prompt({ text: '> ' });
  reply('Two.');
  expect(await received()).toEqual(bytes('One.\r\n> ', IAC, GA, '\r\nTwo.\r\n> ', IAC, GA));
});

test('an aside writes nothing, not even a prompt', async () => {
  const { connection, received } = await greeted();
  connection.show(new SharedView({ kind: 'sentence', topic: 'test', text: 'Panel.', aside: true }));
  connection.flush();
  expect(await received()).toEqual(bytes());
});

test('one view reaches each player in their own way', async () => {
  const view = sentence([{ text: 'Café', colour: 'red' }]);
  for (const [preferences, expected] of [
    [{}, '\x1b[31mCafé\x1b[0m'],
    [{ colour: false }, 'Café'],
    [{ charset: 'ascii' }, '\x1b[31mCafe\x1b[0m'],
    [{ reader: true }, 'Café'],
  ]) {
    const { connection, received } = await greeted();
    connection.setPreferences(preferences);
    connection.show(view);
    connection.flush();
    expect(await received()).toEqual(bytes('\r\n', expected, '\r\n> ', IAC, GA));
  }
});

test('the last words have no prompt after them, and later lines are not read', async () => {
  const { client, connection, listener } = await greeted();
  listener.line.mockImplementation(() => {
    connection.show(sentence('Goodbye.'));
    connection.prompt({ text: '> ' });
    connection.close('final');
    connection.flush();
  });
  expect(await client.ask('quit\r\nlook')).toBe('Hello.\n> Goodbye.\n');
  await soon(() => expect(listener.closed).toHaveBeenCalledOnce());
  expect(listener.line).toHaveBeenCalledOnce();
});

test('closing at a password prompt gives the echo back', async () => {
  const { connection, reply, received } = await greeted();
  reply('', { text: 'Password: ', secret: true });
  await received();
  connection.close('final');
  expect(await received()).toEqual(bytes(IAC, WONT, ECHO, '\r\n'));
});

test('a reset is reported once, and writing afterwards is harmless', async () => {
  const { client, connection, listener, reply } = await pair({}, connectWithoutReading);
  client.resetAndDestroy();
  await soon(() => expect(listener.closed).toHaveBeenCalled());
  reply('Anybody there?');
  connection.close('retry');
  expect(listener.closed).toHaveBeenCalledOnce();
});

test('a client that will not hang up is cut off', async () => {
  const { socket, connection } = await pair({}, connectWithoutReading);
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  connection.close('final');
  expect(socket.destroyed).toBe(false);
  vi.runAllTimers();
  expect(socket.destroyed).toBe(true);
});

test('a client that reads nothing is dropped', async () => {
  const { socket, connection, listener } = await pair({ outputBacklog: 200_000 }, connectWithoutReading);
  const view = sentence('word '.repeat(20_000));
  for (let sent = 0; sent < 500 && !socket.destroyed; sent++) {
    connection.show(view);
    connection.flush();
  }
  await soon(() => expect(listener.closed).toHaveBeenCalledOnce());
});
