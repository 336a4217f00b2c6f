import { counted } from '../protocol/text.ts';
import type { Problem, SourceFile } from './format.ts';

/** In all the folders under one path. */
export const MOST_FILES = 50_000;
export const DEEPEST_FOLDER = 20;
export const TOO_MANY_FILES = `this holds more than ${counted(MOST_FILES, 'file')}, or folders more than ${DEEPEST_FOLDER} deep. Name the folder that the areas are in.`;

interface Limit {
  readonly noun: string;
  readonly most: number;
  /** Matches once for each, and at least one character. */
  readonly mark: RegExp;
}

const LINES: Limit = { noun: 'line', most: 10_000_000, mark: /\n/g };
const RECORDS: Limit = { noun: 'record', most: 1_000_000, mark: /^#\w/gm };
const LOCATIONS: Limit = { noun: 'location', most: 1_000_000, mark: /^./gm };
const VALUES: Limit = { noun: 'value', most: 5_000_000, mark: /[:-]\s|[,[{]/g };
const FIELDS: Limit = { noun: 'field', most: 20_000_000, mark: /[:,;\t]/g };

/** By format, and for a list of areas. The rest are the Diku family. */
const LIMITS: Readonly<Record<string, readonly Limit[]>> = {
  native: [LINES, VALUES],
  colon: [LOCATIONS, FIELDS, LINES],
  tiles: [LINES, FIELDS],
  list: [{ noun: 'name', most: MOST_FILES, mark: /\S+/g }, LINES],
};

/** Where the first one too many stands. */
function excessAt(text: string, { most, mark }: Limit): number | undefined {
  if (text.length <= most) return undefined;
  const pattern = new RegExp(mark);
  for (let count = 0; pattern.test(text); count++) if (count === most) return pattern.lastIndex - 1;
  return undefined;
}

function lineAt(text: string, position: number): number {
  let line = 1;
  for (let at = 0; at < position; at++) if (text[at] === '\n') line += 1;
  return line;
}

/** Counts without parsing, since a file of tiny parts takes many times its size in memory once it is read. */
export function pastLimit(format: string, { name, text }: Pick<SourceFile, 'name' | 'text'>): Problem | undefined {
  for (const limit of LIMITS[format] ?? [RECORDS, LINES]) {
    const position = excessAt(text, limit);
    if (position === undefined) continue;
    const message = `the file has more than ${counted(limit.most, limit.noun)}, the most that one file can have. Split it up.`;
    return { severity: 'error', file: name, line: lineAt(text, position), message };
  }
  return undefined;
}
