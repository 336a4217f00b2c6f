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
const EMOJI_SELECTOR = 0xfe0f;

/** The parts of a joined emoji are counted apart. That can only end a line early, and many terminals draw them apart. */
function widthOfPoint(point: number): number {
  if (point < 0x7f || point === EMOJI_SELECTOR) return 1;
  return (knownWidths[point] ||= stringWidth(String.fromCodePoint(point)) + 1) - 1;
}

export function isAscii(line: string): boolean {
  return !BEYOND_ASCII.test(line);
}

/** How many columns a printable line takes. */
export function widthOf(line: string): number {
  if (isAscii(line)) return line.length;
  let width = 0;
  for (const character of line) width += widthOfPoint(character.codePointAt(0) ?? 0);
  return width;
}

/** The index just past what fits in `columns` from `start`. It takes one character at least. */
export function endOfFit(line: string, start: number, columns: number): number {
  let index = start;
  let used = 0;
  while (index < line.length) {
    const point = line.codePointAt(index) ?? 0;
    used += widthOfPoint(point);
    if (used > columns && index > start) break;
    index += point > 0xffff ? 2 : 1;
  }
  return index;
}
