import stringWidth from 'string-width';
import { replaceLacking } from './charsets.ts';
import type { Display } from './display.ts';
import { transliterate } from './transliterate.ts';

const UNUSUAL = /[^\n -~]/;
const BEYOND_ASCII = /[^ -~]/;
const ESCAPE_SEQUENCE = /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]?|\x1b[\]PX^_][^\x07\x1b\n]*|\x1b[ -/]*[0-~]/g;
/** Controls other than tab and line feed, and the marks that reorder a line or break it. */
const CONTROL = /[\0-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufeff]/g;

/** Leaves only what a terminal will show and not obey, with tabs and line feeds. */
export function printable(text: string, charset: Display['charset']): string {
  if (!UNUSUAL.test(text)) return text;
  const safe = text.replace(ESCAPE_SEQUENCE, '').replace(CONTROL, '');
  // Composed first, so that a letter and its separate accent become the one character that the set may have.
  return charset === 'utf-8' ? safe : replaceLacking(safe.normalize('NFC'), charset, transliterate);
}

/** Each code point's width plus one, or 0 until it is first met: `stringWidth` is too slow to ask twice. */
const knownWidths = new Uint8Array(0x110000);

function widthOfPoint(point: number): number {
  if (point < 0x7f) return 1;
  return (knownWidths[point] ||= stringWidth(String.fromCodePoint(point)) + 1) - 1;
}

const EMOJI_PART = String.raw`\p{Extended_Pictographic}[\ufe0f\p{Emoji_Modifier}]?`;
/** One emoji of several code points: a flag, a keycap, or parts that are toned or joined. It takes two columns. */
const COMPOUND_EMOJI = new RegExp(
  String.raw`\p{RI}{2}|[\d#*]\ufe0f\u20e3|${EMOJI_PART}(?:\u200d${EMOJI_PART}){1,3}|\p{Extended_Pictographic}[\ufe0f\p{Emoji_Modifier}]`,
  'uy',
);
const MAY_HAVE_COMPOUNDS = /[\ufe0f\u200d\p{Emoji_Modifier}\p{RI}]/u;
const EMOJI_WIDTH = 2;

/** Goes from `start` as far as fits in `columns`, and one character at least. */
function fit(line: string, start: number, columns: number): { end: number; used: number } {
  const hasCompounds = MAY_HAVE_COMPOUNDS.test(line);
  let end = start;
  let used = 0;
  while (end < line.length) {
    COMPOUND_EMOJI.lastIndex = end;
    const isCompound = hasCompounds && COMPOUND_EMOJI.test(line);
    const point = line.codePointAt(end) ?? 0;
    const width = isCompound ? EMOJI_WIDTH : widthOfPoint(point);
    if (used + width > columns && end > start) break;
    used += width;
    end = isCompound ? COMPOUND_EMOJI.lastIndex : end + (point > 0xffff ? 2 : 1);
  }
  return { end, used };
}

export function isAscii(line: string): boolean {
  return !BEYOND_ASCII.test(line);
}

/** How many columns a printable line takes. */
export function widthOf(line: string): number {
  return isAscii(line) ? line.length : fit(line, 0, Infinity).used;
}

/** The index just past what fits in `columns` from `start`. It takes one character at least. */
export function endOfFit(line: string, start: number, columns: number): number {
  return fit(line, start, columns).end;
}
