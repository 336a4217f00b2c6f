import { isAscii, isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

const MEGABYTE = 1024 * 1024;
export const LARGEST_FILE = 128 * MEGABYTE;
export const TOO_LARGE = `the file is larger than ${LARGEST_FILE / MEGABYTE} MB, the most that one area can be. Split it up.`;

export type Decoded = { readonly text: string } | { readonly refusal: string };

const SAMPLE_SIZE = 4096;
/** Carriage returns beside a line feed belong to it: CR-LF, the LF-CR of old MUDs, and a file converted twice. */
const LINE_END = /\r{0,2}\n\r?|\r/g;
const UTF8_MARK = Buffer.from([0xef, 0xbb, 0xbf]);

/** Without a mark, UTF-16 shows itself by the zero half of each plain letter. */
function utf16Order(buffer: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  if (buffer[0] === 0xff && buffer[1] === 0xfe) return 'utf-16le';
  if (buffer[0] === 0xfe && buffer[1] === 0xff) return 'utf-16be';
  const sample = buffer.subarray(0, SAMPLE_SIZE);
  const zerosAt = (parity: number): number => sample.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.max(even, odd) <= Math.max(sample.length / 20, 4 * Math.min(even, odd))) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

function characters(buffer: Buffer): string {
  const order = utf16Order(buffer);
  if (order) return iconv.decode(buffer, order);
  const body = buffer.subarray(0, 3).equals(UTF8_MARK) ? buffer.subarray(3) : buffer;
  // Node keeps a long text that it decodes this way outside the heap, whose limit a large world would otherwise near.
  if (isAscii(body)) return body.toString('latin1');
  if (isUtf8(body)) return body.toString('utf8');
  // Line by line, so that one line pasted from an old editor does not garble the UTF-8 around it.
  return body.toString('latin1').replace(/[^\r\n]+/g, (line) => {
    if (!/[\x80-\xff]/.test(line)) return line;
    const bytes = Buffer.from(line, 'latin1');
    return isUtf8(bytes) ? bytes.toString('utf8') : iconv.decode(bytes, 'windows-1252');
  });
}

/** Old areas hold the odd damaged byte and terminal escapes, so a few control characters prove nothing. */
function isBinary(sample: string): boolean {
  return (sample.match(/[\0-\x06\x0e-\x19\x1c-\x1f]/g)?.length ?? 0) > sample.length / 25;
}

/** DOS ended a file with Ctrl-Z, and some transfers pad one with zeros. */
function withoutPadding(text: string): string {
  let end = text.length;
  while (text[end - 1] === '\x1a' || text[end - 1] === '\0') end -= 1;
  return text.slice(0, end);
}

/** The text of a file in any encoding that people save, with every line end as `\n`. */
export function decode(bytes: Uint8Array): Decoded {
  if (bytes.length > LARGEST_FILE) return { refusal: TOO_LARGE };
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const sample = withoutPadding(characters(buffer.subarray(0, SAMPLE_SIZE)));
  if (isBinary(sample)) return { refusal: 'this is not a text file. Save it as plain text.' };
  // Text copied from a web page has no-break spaces where it seems to have spaces.
  const text = withoutPadding(characters(buffer)).replaceAll('\u00a0', ' ');
  return { text: text.includes('\r') ? text.replace(LINE_END, '\n') : text };
}
