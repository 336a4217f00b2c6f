import { once } from 'node:events';
import net from 'node:net';
import { StringDecoder } from 'node:string_decoder';

const [EOR, SE, GA, SB, WILL, IAC] = [239, 240, 249, 250, 251, 255];
const PATIENCE_MS = 15_000;

export interface TelnetClient {
  /** Sends a line with CR LF. */
  send(line: string): void;
  write(bytes: Uint8Array | readonly number[] | string): void;
  /**
   * Waits for the pattern, and gives all the text since the last call: no telnet or colour codes, LF line ends.
   * Whatever has arrived after the match is part of it.
   */
  until(pattern: RegExp | string): Promise<string>;
  /**
   * Sends a line, waits for the next prompt mark or the close, and gives the text since the last call.
   * Unprompted output ends in a mark too, so use `send` and `until` where others may be speaking.
   */
  ask(line: string): Promise<string>;
  /** Every byte received so far. */
  readonly raw: Buffer;
  readonly closed: Promise<void>;
  close(): void;
}

/** A client that answers no negotiation, as netcat does. */
export async function connectTelnet(port: number, host = '127.0.0.1'): Promise<TelnetClient> {
  const socket = net.connect({ port, host, noDelay: true });
  const chunks: Buffer[] = [];
  const decoder = new StringDecoder('utf8');
  const waiting = new Set<() => void>();
  let state: 'text' | 'command' | 'option' | 'payload' | 'payload-command' = 'text';
  let unread = '';
  let marks = 0;
  let ended = false;

  function isText(byte: number): boolean {
    const was = state;
    if (was === 'text') state = byte === IAC ? 'command' : 'text';
    else if (was === 'option') state = 'text';
    else if (was === 'payload') state = byte === IAC ? 'payload-command' : 'payload';
    else if (was === 'payload-command') state = byte === SE ? 'text' : 'payload';
    else state = byte === SB ? 'payload' : byte >= WILL && byte < IAC ? 'option' : 'text';
    if (was === 'command' && (byte === GA || byte === EOR)) marks++;
    return was === 'text' && byte !== IAC;
  }

  const text = () => unread.replace(/\x1b\[[\d;]*m|\r/g, '');

  function waitFor(what: string, done: () => boolean): Promise<string> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => fail('Timed out'), PATIENCE_MS);
      function stop() {
        clearTimeout(timer);
        waiting.delete(check);
      }
      function fail(why: string) {
        stop();
        reject(new Error(`${why} while waiting for ${what}. Received:\n${text()}`));
      }
      function check() {
        if (!done()) return ended ? fail('Closed') : undefined;
        stop();
        resolve(text());
        unread = '';
      }
      waiting.add(check);
      check();
    });
  }

  socket.on('data', (chunk) => {
    chunks.push(chunk);
    unread += decoder.write(Buffer.from(chunk.filter(isText)));
    for (const check of waiting) check();
  });
  const closed = new Promise<void>((resolve) => {
    socket.on('close', () => {
      ended = true;
      for (const check of waiting) check();
      resolve();
    });
  });
  await once(socket, 'connect');
  // A reset shows as `closed`.
  socket.on('error', () => {});

  const send = (line: string) => void socket.write(`${line}\r\n`);
  return {
    send,
    write: (bytes) => void socket.write(typeof bytes === 'string' ? bytes : Uint8Array.from(bytes)),
    until: (pattern) =>
      waitFor(String(pattern), () =>
        typeof pattern === 'string' ? text().includes(pattern) : text().search(pattern) >= 0,
      ),
    async ask(line) {
      // The greeting's own mark must not pass for the answer.
      const greeting = marks === 0 ? await waitFor('the first prompt', () => marks > 0) : '';
      const before = marks;
      send(line);
      return greeting + (await waitFor(`the reply to "${line}"`, () => marks > before || ended));
    },
    get raw() {
      return Buffer.concat(chunks);
    },
    closed,
    close: () => void socket.destroy(),
  };
}
