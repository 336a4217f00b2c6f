import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bytes, DO, EC, EL, GMCP, greeted, IAC, IP, MCCP, NAWS, SB, SE, soon, WILL } from './pair.ts';

test.each([
  ['every kind of line end', ['a\r\nb\nc\r\0d\re\r\n\r\n\n'], ['a', 'b', 'c', 'd', 'e', '', '']],
  ['backspace and delete', ['\blooo\bj\x7fk\n'], ['look']],
  ['erasing whole characters', ['aé\b😀\x7fe\u0301\b!\n'], ['a!']],
  ['erasing a flag and a joined emoji', ['a🇳🇿\b👩🏽‍🚀\x7f日\b!\n'], ['a!']],
  ["telnet's erase and interrupt", ['no', IAC, EL, 'nor', IAC, IP, 'yess', IAC, EC, '\n'], ['yes']],
  ['arrow keys and colours', ['a\x1b[A\x1bOPb\x1b[1;31mc\x1b[3~\u009b2Jd\n'], ['abcd']],
  ['window titles', ['a\x1b]0;title\x07b\x1b]0;title\x1b\\c\n'], ['abc']],
  ['an escape that never ends', ['a\x1b]0;\nb\x1b\nc\n'], ['a', 'b', 'c']],
  ['controls and tabs', ['\ufeffa\0\x07\u0085\u202e\tb\n'], ['a b']],
  ['bytes that are not UTF-8', ['caf', 0xe9, '\na', IAC, IAC, '\n'], ['caf\ufffd', 'a\ufffd']],
  ['a width of 255 left undoubled', [IAC, SB, NAWS, 0, 255, 0, 40, IAC, SE, 'look\n'], ['look']],
  ['a height of 255 left undoubled', [IAC, SB, NAWS, 0, 80, 0, 255, IAC, SE, 'look\n'], ['look']],
])('reads %s', async (_, sent, expected) => {
  const { type, lines } = await greeted();
  await type(...sent);
  expect(lines).toEqual(expected);
});

test('reads the same wherever the stream is cut', async () => {
  const { type, lines } = await greeted();
  const size = bytes(IAC, SB, NAWS, 0, 255, 255, 0, 24, IAC, SE);
  const sent = bytes('say ', 0xc3, IAC, WILL, NAWS, 0xa9, size, '\x1b[A日本x\b😀\r\nlook\r\0');
  for (let cut = 1; cut < sent.length; cut++) {
    await type(sent.subarray(0, cut));
    await type(sent.subarray(cut));
    expect(lines.splice(0), `cut at ${cut}`).toEqual(['say é日本😀', 'look']);
  }
  for (const byte of sent) await type(byte);
  expect(lines).toEqual(['say é日本😀', 'look']);
});

test('drops a line past the limit, counted in characters, and reads on', async () => {
  const { type, lines, listener } = await greeted({ lineLength: 4 });
  await type('😀😀😀😀\n', 'x'.repeat(100_000), '\nlook\nlooks\n');
  expect(lines).toEqual(['😀😀😀😀', 'look']);
  expect(listener.lineTooLong).toHaveBeenCalledTimes(2);
});

test('takes a long paste with LF endings', async () => {
  const { type, lines } = await greeted();
  await type('say hello\n'.repeat(1000));
  expect(lines).toEqual(Array(1000).fill('say hello'));
});

test.each([
  [[]],
  [[NAWS]],
  [[NAWS, 0]],
  [[GMCP]],
  [[GMCP, 'Core.Hello {']],
  [[GMCP, 'A.B {\n}']],
  [[GMCP, 'Ping']],
  [[MCCP]],
])('plays on after the payload %j', async (payload) => {
  const { type, lines } = await greeted();
  await type(IAC, SB, ...payload, IAC, SE, 'one\n', IAC, WILL, NAWS, IAC, DO, GMCP, IAC, DO, MCCP);
  await type(IAC, SB, ...payload, IAC, SE, 'two\n');
  expect(lines).toEqual(['one', 'two']);
});

test('hangs up on a payload that never ends', async () => {
  const { client, listener, lines } = await greeted();
  client.write(bytes(IAC, SB, GMCP, 'x'.repeat(9000), IAC, SE, 'look\n'));
  await client.closed;
  await soon(() => expect(listener.closed).toHaveBeenCalledOnce());
  expect(lines).toEqual([]);
});

test('random bytes give only clean lines, and the connection still works', async () => {
  const { type, lines } = await greeted();
  const byte = fc.oneof(
    fc.nat(255),
    fc.integer({ min: 239, max: 255 }),
    fc.constantFrom(IAC, NAWS, GMCP, 8, 10, 13, 27),
  );
  for (const noise of fc.sample(fc.array(byte, { minLength: 1, maxLength: 400, size: 'max' }), {
    seed: 2,
    numRuns: 400,
  })) {
    await type(noise, 0, 0, IAC, SE, '\nlook\n');
    expect(lines.at(-1)).toBe('look');
    expect(lines.splice(0).join('')).not.toMatch(/\p{Control}/u);
  }
});
