import { counted } from '../../protocol/text.ts';
import type { Problem } from '../format.ts';

export const MOST_TILES = 1_000_000;
export const TOO_MANY_TILES = `a map can have at most ${counted(MOST_TILES, 'tile')}. Split it up.`;

/** What was written for one tile. */
export interface Cell {
  readonly text: string;
  readonly line: number;
  /** Where the spreadsheet shows it, from 1. A `DATA` line is in no spreadsheet. */
  readonly at?: Position;
}

export interface Position {
  readonly column: number;
  readonly row: number;
}

/** A row of a spreadsheet, with the line of the file that it starts on. */
export interface SheetRow {
  readonly texts: readonly string[];
  readonly line: number;
}

/** The tiles as the file holds them: a grid, rows of `DATA` lines, or a list that has yet to be cut into rows. */
export interface Layout {
  readonly kind: 'grid' | 'groups' | 'list';
  /** A list is one row. */
  readonly rows: readonly (readonly Cell[])[];
}

export type Report = (severity: Problem['severity'], line: number, message: string) => void;

const LETTERS = 26;

/** Such as `C7`. */
export function cellName({ column, row }: Position): string {
  let letters = '';
  for (let left = column; left > 0; left = Math.floor((left - 1) / LETTERS)) {
    letters = String.fromCharCode(65 + ((left - 1) % LETTERS)) + letters;
  }
  return letters + row;
}

export function positionOf(name: string): Position | undefined {
  const [, letters, row] = /^\$?([A-Z]+)\$?(\d+)$/.exec(name.trim().toUpperCase()) ?? [];
  if (letters === undefined) return undefined;
  const column = letters.split('').reduce((total, letter) => total * LETTERS + letter.charCodeAt(0) - 64, 0);
  return { column, row: Number(row) };
}

export function isFilled(text: string): boolean {
  return /\S/.test(text);
}

export function isSquare(count: number): boolean {
  return Number.isInteger(Math.sqrt(count));
}

/** The value that comes up most, and of several the first to get there. */
export function commonest(values: readonly number[]): number {
  const counts = new Map<number, number>();
  let [best, most] = [0, 0];
  for (const value of values) {
    const count = (counts.get(value) ?? 0) + 1;
    counts.set(value, count);
    if (count > most) [best, most] = [value, count];
  }
  return best;
}
