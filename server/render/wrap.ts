import type { Text } from '../protocol/text.ts';
import { endOfFit, isAscii, widthOf } from './characters.ts';
import type { Display } from './display.ts';
import { inked, joinLines, linesOf, paint, type Inked, type Style } from './ink.ts';
import { paragraphsOf } from './paragraphs.ts';

const SPACE = 32;

/** Text as finished lines no wider than the display. Every line end in it is kept. */
export function wrap(text: Text, display: Display, style?: Style): string[] {
  return text.length === 0 ? [] : wrapLines(linesOf(inked(text, display, style)), display.width);
}

function wrapLines(lines: readonly Inked[], width: number): string[] {
  const finished: string[] = [];
  for (const line of lines) wrapLine(line, width, indentOf(line), finished);
  return finished;
}

/** Like `wrap`, but a paragraph that its author broke into lines too long for this display is filled afresh. */
export function wrapProse(text: Text, display: Display): string[] {
  const lines = linesOf(inked(text, display));
  // A lone line is a paragraph already.
  if (lines.length === 1) return wrapLines(lines, display.width);
  const fits = (line: Inked): boolean => widthOf(line.text) <= display.width;
  if (lines.every(fits)) return lines.map((line) => paint(line));
  const finished: string[] = [];
  for (const paragraph of paragraphsOf(lines)) {
    if (paragraph.every(fits)) for (const line of paragraph) finished.push(paint(line));
    else wrapLine(joinLines(paragraph), display.width, indentOf(paragraph.at(-1)), finished);
  }
  return finished;
}

function indentOf(line: Inked | undefined): number {
  return line?.text.charCodeAt(0) === SPACE ? line.text.search(/[^ ]/) : 0;
}

/** Adds the pieces of one line to `finished`. Those after the first are indented by `hang`. */
function wrapLine(line: Inked, width: number, hang: number, finished: string[]): void {
  const { text } = line;
  const ascii = isAscii(text);
  if ((ascii ? text.length : widthOf(text)) <= width) {
    finished.push(paint(line));
    return;
  }

  // A deep indent, as of a centred line, would leave no room for the words.
  const deepest = Math.floor(width / 3);
  let start = indentOf(line);
  let margin = start > deepest ? 0 : start;
  while (start < text.length) {
    const room = Math.max(1, width - margin);
    const limit = ascii ? start + room : endOfFit(text, start, room);
    const end = limit >= text.length ? text.length : endOfLastWord(text, start, limit);
    finished.push(' '.repeat(margin) + paint(line, start, end));
    start = end;
    while (text.charCodeAt(start) === SPACE) start++;
    margin = hang > deepest ? 0 : hang;
  }
}

/** A word too long for any line is cut at `limit`. */
function endOfLastWord(text: string, start: number, limit: number): number {
  let end = limit;
  while (end > start && text.charCodeAt(end) !== SPACE) end--;
  while (end > start && text.charCodeAt(end - 1) === SPACE) end--;
  return end > start ? end : limit;
}
