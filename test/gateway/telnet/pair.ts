import { once } from 'node:events';
import net from 'node:net';
import { onTestFinished, vi } from 'vitest';
import { SharedView } from '../../../server/gateway/connection.ts';
import { openTelnet } from '../../../server/gateway/telnet/index.ts';
import { connectTelnet } from '../../support/telnet-client.ts';

export const [EOR, SE, IP, AYT, EC, EL, GA, SB, WILL, WONT, DO, DONT, IAC] = [
  239, 240, 244, 246, 247, 248, 249, 250, 251, 252, 253, 254, 255,
];
export const [ECHO, SGA, TIMING_MARK, USE_EOR, NAWS, MCCP, GMCP] = [1, 3, 6, 25, 31, 86, 201];
export const [TTYPE, CHARSET, MSSP] = [24, 42, 70];

export const bytes = (...parts) =>
  Buffer.concat(parts.map((part) => Buffer.from(typeof part === 'number' ? [part] : part)));
export const sentence = (text) => new SharedView({ kind: 'sentence', topic: 'test', text });
export const soon = (check) => vi.waitFor(check, { interval: 1, timeout: 5000 });

/** A telnet connection and its client, joined over loopback. */
export async function pair(limits = {}, connect = connectTelnet, setup = {}) {
  const server = net.createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const [[socket], client] = await Promise.all([once(server, 'connection'), connect(server.address().port)]);
  server.close();
  onTestFinished(() => void socket.destroy());

  const lines = [];
  const listener = { line: vi.fn((text) => lines.push(text)), lineTooLong: vi.fn(), closed: vi.fn() };
  const connection = openTelnet(socket, { lineLength: 100, outputBacklog: 1 << 20, ...limits }, listener, setup);
  let seen = 0;

  /** Sends bytes, and waits until the server has read them all. */
  async function type(...parts) {
    const sent = bytes(...parts);
    const total = socket.bytesRead + sent.length;
    client.write(sent);
    while (socket.bytesRead < total) await once(socket, 'data');
  }

  /** All that the server has written since the last call. */
  async function received() {
    await soon(() => {
      if (client.raw.length < socket.bytesWritten) throw new Error('Not all has arrived.');
    });
    const fresh = client.raw.subarray(seen);
    seen += fresh.length;
    return fresh;
  }

  function reply(text, prompt = { text: '> ' }) {
    connection.show(sentence(text));
    connection.prompt(prompt);
    connection.flush();
  }

  return { socket, client, connection, listener, lines, type, received, reply };
}

/** A pair whose player has been greeted and sits at the prompt. */
export async function greeted(limits = {}, setup = {}) {
  const joined = await pair(limits, connectTelnet, setup);
  joined.reply('Hello.');
  await joined.received();
  return joined;
}
