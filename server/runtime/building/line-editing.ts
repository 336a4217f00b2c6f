import { isRefusal, refuse, type Refusal } from '../../engine/index.ts';
import { counted } from '../../protocol/text.ts';

type Lines = readonly string[];

/** The text after an order, and what to tell the writer. */
export interface Revision {
  readonly lines: Lines;
  readonly told?: string;
}

const MOST = { lines: 200, letters: 8000 };

function numbered(lines: Lines, rest: string, last: number): { number: number; words: string } | Refusal {
  const [, digits, words = ''] = /^(\d+)(?:\s+(.*))?$/.exec(rest) ?? [];
  const number = Number(digits);
  if (number >= 1 && number <= last) return { number, words };
  if (lines.length === 0) return refuse('There are no lines yet.');
  return refuse('Give the number of a line, from 1 to {last}. ".show" lists them.', { last });
}

function replace(lines: Lines, rest: string): Revision | Refusal {
  const [, old, fresh = ''] = /^([^/]+)\/(.*)$/.exec(rest) ?? [];
  if (old === undefined) return refuse('Type ".replace OLD/NEW", with a slash between the old words and the new.');
  const index = lines.findIndex((line) => line.includes(old));
  const line = lines[index]?.replace(old, () => fresh);
  if (line === undefined) return refuse('No line has "{typed}" in it.', { typed: old });
  return { lines: lines.with(index, line), told: `Line ${index + 1} is now: ${line}` };
}

/** The orders that change the text, by their word. */
export const REVISIONS: ReadonlyMap<string, (lines: Lines, rest: string) => Revision | Refusal> = new Map([
  ['clear', (lines: Lines) => ({ lines: [], told: `${counted(lines.length, 'line')} cleared.` })],
  ['replace', replace],
  [
    'change',
    (lines: Lines, rest: string) => {
      const at = numbered(lines, rest, lines.length);
      if (isRefusal(at)) return at;
      return { lines: lines.with(at.number - 1, at.words), told: `Line ${at.number} is changed.` };
    },
  ],
  [
    'insert',
    (lines: Lines, rest: string) => {
      const at = numbered(lines, rest, lines.length + 1);
      if (isRefusal(at)) return at;
      return { lines: lines.toSpliced(at.number - 1, 0, at.words), told: `That is the new line ${at.number}.` };
    },
  ],
  [
    'delete',
    (lines: Lines, rest: string) => {
      const at = numbered(lines, rest, lines.length);
      if (isRefusal(at)) return at;
      if (at.words !== '') return refuse('Delete one line at a time.');
      return { lines: lines.toSpliced(at.number - 1, 1), told: `Line ${at.number} is deleted.` };
    },
  ],
]);

/** A text that was too long to begin with can still be cut down. */
export function whyTooLong(before: Lines, after: Lines): Refusal | undefined {
  const isOver = (size: (lines: Lines) => number, most: number): boolean => size(after) > Math.max(most, size(before));
  if (!isOver(({ length }) => length, MOST.lines) && !isOver((lines) => lines.join('').length, MOST.letters)) {
    return undefined;
  }
  return refuse('That was not added, as the editor holds {lines} lines and {letters} letters at most.', MOST);
}
