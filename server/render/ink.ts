import { NAMED_COLOURS, spansOf, type Colour, type SpanRole, type Text } from '../protocol/text.ts';
import { printable, widthOf } from './characters.ts';
import type { Display } from './display.ts';

export interface Style {
  readonly colour?: Colour;
  readonly bold?: boolean;
}

/** Only green, cyan and magenta read well on both dark and light terminals. */
export const STYLES = {
  character: { colour: 'magenta' },
  object: { colour: 'cyan' },
  speech: { colour: 'green' },
  command: { bold: true },
  title: { bold: true },
  roomName: { colour: 'cyan', bold: true },
  exits: { colour: 'green' },
} as const satisfies Record<SpanRole, Style> & Record<string, Style>;

/** Printable text with its styles beside it, so that it can be measured and cut before any escape code is added. */
export interface Inked {
  readonly text: string;
  /** One ink for each code unit of `text`, or empty when all of it is plain. */
  readonly inks: string;
}

/** An ink is a character whose code is the colour's number from 1, plus this for bold. */
const BOLD = 32;
const NO_INK = '\0';
const RESET = '\x1b[0m';
const TAB_STOP = 8;

const ESCAPES: readonly string[] = Array.from({ length: 2 * BOLD }, (_, ink) => {
  const colour = (ink % BOLD) - 1;
  const codes = [...(ink >= BOLD ? [1] : []), ...(colour < 0 ? [] : [colour < 8 ? 30 + colour : 82 + colour])];
  return `\x1b[${codes.join(';')}m`;
});

/** A span's own style wins over its role's, and that over `base`. */
export function inked(source: Text, display: Display, base: Style = {}): Inked {
  let text = '';
  let inks = '';
  for (const span of spansOf(source)) {
    let piece = printable(span.text, display.charset);
    if (piece.includes('\t')) piece = expandTabs(piece, text);
    const role: Style | undefined = span.role && STYLES[span.role];
    const colour = span.colour ?? role?.colour ?? base.colour;
    const ink = (colour ? NAMED_COLOURS.indexOf(colour) + 1 : 0) + ((span.bold ?? role?.bold ?? base.bold) ? BOLD : 0);
    if (display.colour && ink > 0)
      inks = inks.padEnd(text.length, NO_INK) + String.fromCharCode(ink).repeat(piece.length);
    text += piece;
  }
  return { text, inks: inks && inks.padEnd(text.length, NO_INK) };
}

function expandTabs(piece: string, before: string): string {
  let column = widthOf(before.slice(before.lastIndexOf('\n') + 1));
  return piece.replace(/[^\t\n]+|[\t\n]/g, (run) => {
    const shown = run === '\t' ? ' '.repeat(TAB_STOP - (column % TAB_STOP)) : run;
    column = run === '\n' ? 0 : column + widthOf(shown);
    return shown;
  });
}

/** A stretch of the text with its escape codes. It opens and closes its own colour, so it can stand as a line. */
export function paint({ text, inks }: Inked, start = 0, end = text.length): string {
  if (inks === '') return text.slice(start, end);
  let painted = '';
  for (let from = start, to = start; from < end; from = to) {
    const ink = inks.charCodeAt(from);
    while (to < end && inks.charCodeAt(to) === ink) to++;
    painted += ink === 0 ? text.slice(from, to) : `${ESCAPES[ink]}${text.slice(from, to)}${RESET}`;
  }
  return painted;
}

/** The text's lines, without spaces at their ends or blank lines after the last. */
export function linesOf({ text, inks }: Inked): Inked[] {
  let start = 0;
  const all = text.trimEnd();
  if (all === '') return [];
  if (!all.includes('\n')) return [{ text: all, inks: inks.slice(0, all.length) }];
  return all.split('\n').map((whole) => {
    const kept = whole.trimEnd();
    const line = { text: kept, inks: inks.slice(start, start + kept.length) };
    start += whole.length + 1;
    return line;
  });
}

/** Makes one line of several lines of the same text, with a space at each join. */
export function joinLines(lines: readonly Inked[]): Inked {
  let text = '';
  let inks = '';
  for (const line of lines) {
    const start = text === '' ? 0 : line.text.length - line.text.trimStart().length;
    if (text !== '') {
      text += ' ';
      inks += line.inks.charAt(start);
    }
    text += line.text.slice(start);
    inks += line.inks.slice(start);
  }
  return { text, inks };
}
