import { once } from 'node:events';
import net from 'node:net';
import { setImmediate } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { PATIENTLY, startGateway } from '../fake-gateway.ts';
import {
  bytes,
  CHARSET,
  DO,
  DONT,
  ECHO,
  GMCP,
  IAC,
  MCCP,
  MSSP,
  NAWS,
  SB,
  SE,
  SGA,
  TTYPE,
  WILL,
  WONT,
} from '../telnet/pair.ts';
import { openBoard } from './board.ts';

const SEED = Number(process.env.MUDWRIGHT_SEED ?? 10);
const TIMES = Number(process.env.MUDWRIGHT_FUZZ ?? 1);

const noise = fc.uint8Array({ maxLength: 40 });
const option = fc.oneof(fc.constantFrom(ECHO, SGA, TTYPE, NAWS, CHARSET, MSSP, MCCP, GMCP), fc.nat(255));
const gmcp = fc
  .tuple(fc.constantFrom('Core.Supports.Set', 'Core.Supports.Remove', 'Char.Login.Credentials', 'Core.Ping'), fc.json())
  .map((parts) => parts.join(' '));
const telnetPiece = fc.oneof(
  noise,
  fc.tuple(fc.constantFrom(WILL, WONT, DO, DO, DONT), option).map((parts) => bytes(IAC, ...parts)),
  fc.tuple(option, fc.oneof(noise, gmcp)).map((parts) => bytes(IAC, SB, ...parts, IAC, SE)),
  fc.integer({ min: 236, max: 255 }).map((code) => bytes(IAC, code)),
  fc.constantFrom('\nlogin\n', '\npaging\nbook\n', '\nkeypad\n', '\x1b[', '\x1b]', '\b\b', '👩‍👩‍👧', 'x'.repeat(200), '\r'),
);

test(`seeded bytes on telnet, in every mode, give only clean lines and leave the session working (seed ${SEED})`, async () => {
  const setup = { facts: () => ({ NAME: 'Harbour' }) };
  const { connect, heard, board } = openBoard({ lineLength: 80, commandsPerSecond: 1e6 }, setup);
  const runs = fc.tuple(fc.array(telnetPiece, { minLength: 10, maxLength: 60 }), fc.integer({ min: 1, max: 80 }));
  for (const [pieces, step] of fc.sample(runs, { seed: SEED, numRuns: 100 * TIMES })) {
    const client = connect();
    const all = bytes(...pieces);
    for (let at = 0; at < all.length; at += step) {
      client.stream.push(all.subarray(at, at + step));
      await setImmediate();
    }
    // Out of any payload, key mode and pager, and past the wait for the terminal's name.
    for (const piece of [bytes(0, 0, IAC, SE, IAC, WONT, TTYPE), '\n', '\x03\x03', '\n', 'q\n', 'still here\n']) {
      client.stream.push(piece);
      await setImmediate();
    }
    expect(heard.at(-1)).toBe('still here');
    expect(heard.splice(0).filter((line) => /\p{Control}/u.test(line) || Array.from(line).length > 80)).toEqual([]);
    await once(client.stream.destroy(), 'close');
  }
  expect(board.connections).toBe(0);
});

/** A mask of zeros leaves the payload as it is. */
function frame(firstByte, payload) {
  const { length } = bytes(payload);
  return bytes(firstByte, length < 126 ? [0x80 | length] : [0xfe, length >> 8, length & 255], [0, 0, 0, 0], payload);
}

const [TEXT, BINARY, PING] = [0x81, 0x82, 0x89];
const message = fc.oneof(
  fc.record({ type: fc.constant('line'), text: fc.string({ unit: 'binary' }).map((text) => `say ${text}`) }),
  fc.record({ type: fc.constant('ack'), received: fc.maxSafeNat() }),
);
const hello = fc.record(
  {
    type: fc.constant('hello'),
    version: fc.constant(1),
    token: fc.string(),
    panels: fc.array(fc.oneof(fc.constant('vitals'), fc.string())),
    resume: fc.record({ key: fc.string(), received: fc.nat() }, { requiredKeys: [] }),
  },
  { requiredKeys: ['type', 'version'] },
);
const asFrame = (value) => frame(TEXT, JSON.stringify(value));
const damage = fc.oneof(
  noise,
  fc.tuple(fc.nat(255), noise).map(([first, payload]) => frame(first, payload)),
  fc
    .record({ type: fc.constantFrom('hello', 'line', 'ack'), text: fc.jsonValue(), received: fc.jsonValue() })
    .map(asFrame),
  fc.constantFrom(
    frame(TEXT, '['.repeat(60_000)),
    bytes(TEXT, Buffer.alloc(13, 255)),
    bytes(frame(1, 'x'), ...Array(2000).fill(frame(0, 'x'))),
  ),
);
const ping = noise.map((payload) => frame(PING, payload));
const ownProtocol = fc
  .tuple(hello.map(asFrame), fc.array(fc.oneof(message.map(asFrame), ping)))
  .map((each) => each.flat());
const terminal = fc.array(
  fc.oneof(
    telnetPiece.map((piece) => frame(BINARY, piece)),
    gmcp.map((text) => frame(TEXT, text)),
    ping,
  ),
  { minLength: 10, maxLength: 40 },
);

test(`seeded frames on the WebSocket cost at most their own connection (seed ${SEED})`, async () => {
  const { gateway, webPort, player, logged } = await startGateway({ telnet: { compression: true } });
  const ada = await player('Ada');
  const visit = fc.oneof(
    fc.tuple(fc.constant('none'), ownProtocol, damage),
    fc.tuple(fc.constantFrom('telnet.mudstandards.org', 'gmcp.mudstandards.org'), terminal, damage),
  );
  for (const [protocol, frames, ending] of fc.sample(visit, { seed: SEED, numRuns: 60 * TIMES })) {
    const socket = net.connect({ port: webPort, host: '127.0.0.1', noDelay: true }).on('error', () => {});
    const headers = ['Host: localhost', 'Connection: Upgrade', 'Upgrade: websocket', 'Sec-WebSocket-Version: 13'];
    headers.push(`Sec-WebSocket-Key: ${'A'.repeat(22)}==`, `Sec-WebSocket-Protocol: ${protocol}`);
    socket.write(`GET /ws HTTP/1.1\r\n${headers.join('\r\n')}\r\n\r\n`);
    expect(String(await once(socket, 'data'))).toContain('101 Switching');
    let received = '';
    socket.on('data', (chunk) => (received += chunk.toString('latin1')));
    // The answer to this ping shows that all before it was read, and the link survived.
    socket.write(bytes(...frames, frame(PING, 'still here')));
    await vi.waitFor(() => expect(received).toContain('still here'), { ...PATIENTLY, interval: 1 });
    await new Promise((resolve) => socket.end(bytes(ending)).on('close', resolve));
  }
  await vi.waitFor(() => expect(gateway.status().connections).toBe(1), PATIENTLY);
  expect(await ada.ask('still here')).toContain('Heard [still here]');
  expect(logged.filter((line) => JSON.parse(line).level >= 50)).toEqual([]);
});
