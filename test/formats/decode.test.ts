import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { decode, LARGEST_FILE } from '../../server/formats/decode.ts';

const TEXT = 'name: Café “Zoë” – €5\n\nrooms:\n';

test.each([
  ['utf-8', false],
  ['utf-8', true],
  ['utf-16le', false],
  ['utf-16le', true],
  ['utf-16be', false],
  ['utf-16be', true],
  ['windows-1252', false],
])('G5: reads %s (with a byte-order mark: %s)', (encoding, addBOM) => {
  expect(decode(iconv.encode(TEXT, encoding, { addBOM }))).toEqual({ text: TEXT });
});

test.each(['\r\n', '\r', '\n\r', '\r\r\n'])('G5: reads %j as a line end, and keeps blank lines', (end) => {
  expect(decode(Buffer.from(TEXT.replaceAll('\n', end)))).toEqual({ text: TEXT });
});

test('one line in Windows-1252 does not garble the UTF-8 around it', () => {
  const mixed = Buffer.concat([Buffer.from('café\n'), Buffer.from('na\xefve\n', 'latin1')]);
  expect(decode(mixed)).toEqual({ text: 'café\nnaïve\n' });
});

test("drops DOS's end-of-file mark, and lets terminal escapes through", () => {
  expect(decode(Buffer.from('\x1b[1mhi\n\x1a\0\0'))).toEqual({ text: '\x1b[1mhi\n' });
});

test('refuses a binary file, and one past the limit', () => {
  expect(decode(Uint8Array.from({ length: 999 }, (_, at) => at * 7)).refusal).toMatch(/not a text file/);
  expect(decode(new Uint8Array(LARGEST_FILE + 1)).refusal).toMatch(/larger than 128 MB/);
});
