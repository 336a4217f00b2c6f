import type { Charset } from '../../protocol/views.ts';
import { CP437_UPPER_HALF } from '../../render/charsets.ts';
import { doubled, utf8, type Bytes } from './codes.ts';

const BEYOND_ASCII = /[^\0-\x7f]/gu;
const UPPER_HALF = 128;

function byteFor(character: string, charset: Charset): Bytes {
  if (charset === 'latin-1' && character <= '\xff') return character;
  const index = charset === 'cp437' ? CP437_UPPER_HALF.indexOf(character) : -1;
  return index < 0 ? '?' : String.fromCharCode(UPPER_HALF + index);
}

/** Rendered text as it goes on the wire. */
export function encodeText(text: string, charset: Charset): Bytes {
  if (charset === 'utf-8') return utf8(text);
  return doubled(text.replace(BEYOND_ASCII, (character) => byteFor(character, charset)));
}

/** Typed bytes as UTF-8. A player who chose ASCII for the eye may well have a keyboard that sends UTF-8. */
export function typedAsUtf8(bytes: Buffer, charset: Charset): Buffer {
  if (charset === 'utf-8' || charset === 'ascii') return bytes;
  const text = bytes.toString('latin1');
  if (charset === 'latin-1') return Buffer.from(text);
  return Buffer.from(text.replace(BEYOND_ASCII, (byte) => CP437_UPPER_HALF.charAt(byte.charCodeAt(0) - UPPER_HALF)));
}
