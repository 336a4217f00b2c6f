import { CELL_CODES, type CellKind, type Spot } from '../../../protocol/mine-views.ts';
import type { Terrain } from './terrain.ts';

/** Cheap to put together from a kept terrain and saved rows. An untouched mine is `{ terrain, dug: [] }`. */
export interface Mine {
  readonly terrain: Terrain;
  /** For each row, what to save: a hex digit for every four columns, lowest bit first. What is missing is undug. */
  readonly dug: readonly (string | undefined)[];
}

const COLUMNS_A_DIGIT = 4;

const placeOf = (column: number): number => Math.floor(column / COLUMNS_A_DIGIT);
const bitOf = (column: number): number => 1 << (column % COLUMNS_A_DIGIT);
const digitOf = (saved: string, column: number): number => Number.parseInt(saved[placeOf(column)] ?? '0', 16);

export function isOpen(kind: CellKind | undefined): boolean {
  return kind === 'sky' || kind === 'cave';
}

export function isBreakable(kind: CellKind | undefined): boolean {
  return kind !== undefined && kind !== 'mantle' && !isOpen(kind);
}

/** Undefined beyond the edges, which are solid. */
export function cellAt({ terrain, dug }: Mine, [column, row]: Spot): CellKind | undefined {
  const kind = terrain.cells[column]?.[row];
  return isBreakable(kind) && (digitOf(dug[row] ?? '', column) & bitOf(column)) !== 0 ? 'cave' : kind;
}

/** Only the rows of `spots` differ in the result's `dug`. */
export function withOpened(mine: Mine, spots: readonly Spot[]): Mine {
  if (spots.length === 0) return mine;
  const dug = Array.from({ length: mine.terrain.rows }, (_, row) => mine.dug[row] ?? '');
  for (const [column, row] of spots) {
    const place = placeOf(column);
    const saved = (dug[row] ?? '').padEnd(place, '0');
    dug[row] = saved.slice(0, place) + (digitOf(saved, column) | bitOf(column)).toString(16) + saved.slice(place + 1);
  }
  return { terrain: mine.terrain, dug };
}

/** A row as a view shows it, from the column `from` up to but not including `to`, and cut off at the edges. */
export function rowCodes(mine: Mine, row: number, from = 0, to = mine.terrain.columns): string {
  let codes = '';
  for (let column = from; column < to; column++) {
    const kind = cellAt(mine, [column, row]);
    if (kind !== undefined) codes += CELL_CODES[kind];
  }
  return codes;
}

/** From 0 to 1. It visits every treasure, so it is not for use on each move. */
export function shareOfTreasureGone(mine: Mine): number {
  const { treasures } = mine.terrain;
  if (treasures.length === 0) return 1;
  return treasures.filter((spot) => cellAt(mine, spot) !== 'treasure').length / treasures.length;
}

/** Whether to generate it anew once nobody is in it. */
export function isWorkedOut(mine: Mine): boolean {
  return shareOfTreasureGone(mine) > 1 / 2;
}
