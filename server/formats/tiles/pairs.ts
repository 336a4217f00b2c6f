import { quoted } from '../problems.ts';

export interface Pair {
  readonly text: string;
  readonly type: number;
}

export const TYPES = { description: 0, locked: 10, blocked: 99 } as const;

const UNPRINTABLE = /\x1b\[[\d;]*m|[\0-\x08\x0e-\x1f\x7f-\x9f\u200b\ufeff]/g;
/** Quotes that were typed into a cell around the whole tile. */
const IN_QUOTES = /^["“”„](.*\d ?)["“”]$/;

function fieldsOf(cell: string): string[] {
  const tidy = cell.replace(UNPRINTABLE, '').replace(/\s+/g, ' ').trim();
  const fields = (IN_QUOTES.exec(tidy)?.[1] ?? tidy).split(',').map((field) => field.trim());
  while (fields.length > 1 && fields.at(-1) === '') fields.pop();
  return fields;
}

function isNumber(field: string): boolean {
  return /^\d+$/.test(field);
}

/** The pairs of a tile, or what is wrong with it, as the end of a sentence about its cell. */
export function pairsOf(cell: string): Pair[] | string {
  const fields = fieldsOf(cell);
  const pairs: Pair[] = [];
  for (let at = 0; at < fields.length; at += 2) {
    const [text = '', written] = [fields[at], fields[at + 1]];
    if (text === '') return `has empty text${written ? ` before the type ${quoted(written)}` : ''}. Write text,type.`;
    if (written === undefined || (!isNumber(written) && fields.length % 2 === 1)) {
      const advice = written === undefined ? 'Put a comma and a number after it.' : 'Text cannot hold a comma.';
      return `has an odd number of fields: ${quoted(text)} has no type. ${advice}`;
    }
    const type = Number(written);
    if (!isNumber(written) || (type > TYPES.locked && type !== TYPES.blocked)) {
      return `has the unknown type ${quoted(written)} after ${quoted(text)}. A type is 0 to 10, or 99.`;
    }
    pairs.push({ text, type });
  }
  return pairs;
}

function isProse({ type }: Pair): boolean {
  return type === TYPES.description || type === TYPES.blocked;
}

/** What is amiss with the first letter of a pair, if anything. */
export function caseSlip(pair: Pair): string | undefined {
  if (!(isProse(pair) ? /^\p{Lu}/u : /^\p{Ll}/u).test(pair.text)) return undefined;
  return isProse(pair)
    ? `has the description ${quoted(pair.text)}, which should start in lower case: it is shown after other words.`
    : `has the name ${quoted(pair.text)}, which should start with a capital letter.`;
}

export function isSoundTile(cell: string): boolean {
  return typeof pairsOf(cell) !== 'string';
}

/** It has some words with a number after them, whatever else is wrong with it. */
export function isMeantAsTile(cell: string): boolean {
  return fieldsOf(cell).some((field, at, fields) => isNumber(field) && /\p{L}/u.test(fields[at - 1] ?? ''));
}

/** The words before a type 0 or 99, even in a damaged tile. */
export function proseOf(cell: string): string | undefined {
  return fieldsOf(cell).find((field, at, fields) => /^(?:0+|99)$/.test(fields[at + 1] ?? '') && /\p{L}/u.test(field));
}
