import { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import { COMMAND, command, doubled, OPTION, payload, type Bytes } from '../telnet/codes.ts';
import { TelnetParser } from '../telnet/parser.ts';
import { dropIfBehind, watch } from './watch.ts';

/** How a sub-protocol's frames stand for a telnet stream. */
interface Framing {
  fromClient(data: Buffer, isBinary: boolean): void;
  toClient(bytes: Buffer): void;
}

interface Ends {
  /** Hands bytes to the telnet connection, as if the client had sent them. */
  feed(bytes: Buffer): void;
  send(data: Uint8Array, kind: 'binary' | 'text'): void;
}

/** The whole stream in binary frames. Browsers easily send typing as text, so that is taken too. */
function telnetFraming(ends: Ends): Framing {
  return { fromClient: (data) => ends.feed(data), toClient: (bytes) => ends.send(bytes, 'binary') };
}

/** Text in binary frames and GMCP in text frames. It negotiates for the client: yes to GMCP, no to the rest. */
function gmcpFraming(ends: Ends): Framing {
  const feed = (bytes: Bytes): void => ends.feed(Buffer.from(bytes, 'latin1'));
  let text: Buffer[] = [];
  const sendText = (): void => {
    if (text.length > 0) ends.send(Buffer.concat(text), 'binary');
    text = [];
  };
  const parser = new TelnetParser(
    {
      text: (bytes) => void text.push(bytes),
      command: sendText,
      negotiation(verb, option) {
        // Not at once: the connection is in the middle of a write.
        if (verb === COMMAND.will && option !== OPTION.gmcp) queueMicrotask(() => feed(command(COMMAND.dont, option)));
      },
      payload(option, bytes) {
        sendText();
        if (option === OPTION.gmcp) ends.send(Buffer.from(bytes), 'text');
      },
      payloadTooLong() {},
    },
    Infinity,
  );
  feed(command(COMMAND.do, OPTION.gmcp));
  return {
    fromClient(data, isBinary) {
      const bytes = data.toString('latin1');
      feed(isBinary ? doubled(bytes) : payload(OPTION.gmcp, bytes));
    },
    toClient(bytes) {
      parser.read(bytes);
      sendText();
    },
  };
}

const FRAMINGS = new Map([
  ['telnet.mudstandards.org', telnetFraming],
  ['gmcp.mudstandards.org', gmcpFraming],
]);

/** The first that we speak of the sub-protocols that a client offers. */
export function chooseSubProtocol(offered: ReadonlySet<string>): string | false {
  return [...offered].find((name) => FRAMINGS.has(name)) ?? false;
}

/** The socket as a telnet stream, or undefined if it has agreed to no sub-protocol. */
export function terminalStream(socket: WebSocket, outputBacklog: number): Duplex | undefined {
  const framingOf = FRAMINGS.get(socket.protocol);
  if (!framingOf) return undefined;
  const stream = new Duplex({
    read: () => socket.resume(),
    write(bytes: Buffer, _encoding, written) {
      framing.toClient(bytes);
      dropIfBehind(socket, outputBacklog);
      written();
    },
    final(ended) {
      socket.close(1000);
      ended();
    },
    destroy(error, destroyed) {
      socket.terminate();
      destroyed(error);
    },
  });
  const framing = framingOf({
    feed(bytes) {
      if (!stream.push(bytes)) socket.pause();
    },
    send: (data, kind) => socket.send(data, { binary: kind === 'binary' }),
  });

  watch(socket, outputBacklog);
  socket.on('message', (data, isBinary) => Buffer.isBuffer(data) && framing.fromClient(data, isBinary));
  // The library closes the socket itself after a bad or oversized frame.
  socket.on('error', () => {});
  socket.once('close', () => stream.destroy());
  return stream;
}
