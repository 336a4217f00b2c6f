import { counted } from '../../protocol/text.ts';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
const LONGEST = 3650 * DAY;

const UNITS: readonly (readonly [words: RegExp, length: number])[] = [
  [/^(s|secs?|seconds?)$/, 1000],
  [/^(m|mins?|minutes?)$/, MINUTE],
  [/^(h|hrs?|hours?)$/, HOUR],
  [/^(d|days?)$/, DAY],
  [/^(w|weeks?)$/, 7 * DAY],
  [/^months?$/, 30 * DAY],
  [/^(y|years?)$/, 365 * DAY],
];

const HOW_TO_WRITE = 'Write a length of time such as 10m, 2h or 3 days, up to 10 years.';

export interface Term {
  /** In milliseconds. `Infinity` has no end. */
  readonly length: number;
  readonly rest: string;
}

/** Reads "10m being rude" or "for 2 hours". What starts with a digit must be a length, so a slip never means "for ever". */
export function readTerm(typed: string, usual: number): Term | { readonly problem: string } {
  const text = typed.trim();
  const [endless] = /^(?:for\s*ever|permanent(?:ly)?)(?:\s+|$)/i.exec(text) ?? [];
  if (endless) return { length: Infinity, rest: text.slice(endless.length) };
  if (!/^(?:for\s+)?[-+.]?\d/i.test(text)) return { length: usual, rest: text };
  const [whole = '', count, unit = ''] = /^(?:for\s+)?(\d+(?:\.\d+)?)\s*([a-z]+)[,:]?(?:\s+|$)/i.exec(text) ?? [];
  const length = Math.round(Number(count) * (UNITS.find(([words]) => words.test(unit.toLowerCase()))?.[1] ?? 0));
  return length >= 1000 && length <= LONGEST ? { length, rest: text.slice(whole.length) } : { problem: HOW_TO_WRITE };
}

/** Relative, so that nobody has to think of time zones. */
export function inWords(length: number): string {
  if (length >= 2 * DAY) return counted(Math.round(length / DAY), 'day');
  if (length >= 2 * HOUR) return counted(Math.round(length / HOUR), 'hour');
  if (length >= MINUTE) return counted(Math.round(length / MINUTE), 'minute');
  return counted(Math.max(1, Math.round(length / 1000)), 'second');
}

/** JSON has no infinity, so what never ends has no `until`. */
export function endOf({ length }: Term, now: number): number | undefined {
  return length === Infinity ? undefined : now + length;
}

export function hasEnded({ until }: { readonly until?: number }, now: number): boolean {
  return until !== undefined && until <= now;
}

export function howLong({ until }: { readonly until?: number }, now: number): string {
  return until === undefined ? 'until further notice' : `for ${inWords(until - now)}`;
}
