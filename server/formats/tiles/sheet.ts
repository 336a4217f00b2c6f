import { counted } from '../../protocol/text.ts';
import {
  cellName,
  commonest,
  isFilled,
  isSquare,
  MOST_TILES,
  TOO_MANY_TILES,
  type Cell,
  type Layout,
  type Report,
  type SheetRow,
} from './cells.ts';
import { isMeantAsTile, isSoundTile, proseOf } from './pairs.ts';

const SAMPLE_CELLS = 500;

interface Row extends SheetRow {
  readonly number: number;
  /** The first and last filled columns, from 1. Both are 0 in an empty row. */
  readonly first: number;
  readonly last: number;
}

/** Tells a map, even one with mistakes, from a class list or a table of marks. */
export function looksLikeMap(rows: readonly (readonly string[])[]): boolean {
  const top = rows.findIndex((texts) => texts.some(isMeantAsTile));
  if (top < 0) return false;
  const cells = rows
    .slice(top, top + SAMPLE_CELLS)
    .flatMap((texts) => texts.filter(isFilled))
    .slice(0, SAMPLE_CELLS);
  const tiles = cells.filter(isMeantAsTile);
  const described = tiles.filter((cell) => proseOf(cell) !== undefined);
  return tiles.length * 4 >= cells.length && described.length * 3 >= tiles.length;
}

function isTitle({ texts }: Row, width: number): boolean {
  const filled = texts.filter(isFilled);
  if (filled.some((text) => proseOf(text) !== undefined)) return false;
  if (filled.length < width) return filled.length < 2 || !filled.some(isSoundTile);
  return width === 1 ? !filled.some(isSoundTile) : filled.every((text) => !/^\s*\p{Ll}|,/u.test(text));
}

function cellAt({ texts, line, number }: Row, column: number): Cell {
  return { text: texts[column - 1] ?? '', line, at: { column, row: number } };
}

function columnLayout(above: readonly Row[], rows: readonly Row[], column: number): Layout {
  const cells = rows.map((row) => cellAt(row, column));
  // What seemed a title is a first tile with a mistake, if it is written as one and completes the square.
  const before = above.map((row) => cellAt(row, column)).at(-1);
  if (before && /^\s*\p{Ll}/u.test(before.text) && isSquare(cells.length + 1)) cells.unshift(before);
  return { kind: 'list', rows: [cells] };
}

function reportRagged(rows: readonly Row[], left: number, report: Report): void {
  const usual = commonest(rows.map(({ last }) => last));
  for (const { texts, last, line, number } of rows) {
    if (last <= usual && texts.length >= usual) continue;
    const cell = cellName({ column: Math.min(last, usual) + 1, row: number });
    const counts = `row ${number} has ${counted(last - left + 1, 'tile')}, but others have ${usual - left + 1}`;
    report('error', line, `the rows are ragged at cell ${cell}: ${counts}. Make them all the same length.`);
  }
}

/** Finds the map in a sheet, without the title above it and the empty rows and columns around it. */
export function sheetLayout(sheet: readonly SheetRow[], report: Report): Layout | undefined {
  const all = sheet.map(({ texts, line }, index): Row => {
    return {
      texts,
      line,
      number: index + 1,
      first: texts.findIndex(isFilled) + 1,
      last: texts.findLastIndex(isFilled) + 1,
    };
  });
  const withTiles = all.filter(({ texts }) => texts.some(isMeantAsTile)).slice(0, SAMPLE_CELLS);
  const width = commonest(withTiles.map(({ texts }) => texts.filter(isFilled).length).reverse());
  const top = all.findIndex((row) => row.last > 0 && !isTitle(row, width));
  if (top < 0) return { kind: 'list', rows: [] };
  const body = all.slice(top, all.findLastIndex(({ last }) => last > 0) + 1);
  const filled = body.filter(({ last }) => last > 0);
  const left = filled.reduce((least, { first }) => Math.min(least, first), Infinity);
  const right = filled.reduce((most, { last }) => Math.max(most, last), 0);
  if (left === right) return columnLayout(all.slice(0, top), body, left);

  // A spreadsheet saves an empty row with its separators, so a bare line is only spacing.
  const rows = body.filter(({ texts, last }) => last > 0 || texts.length > 1);
  if (filled.some(({ texts }) => texts.length < right)) reportRagged(filled, left, report);
  else if (rows.length * (right - left + 1) > MOST_TILES) report('error', 1, TOO_MANY_TILES);
  else {
    const cellsOf = (row: Row): Cell[] => Array.from({ length: right - left + 1 }, (_, at) => cellAt(row, left + at));
    return { kind: 'grid', rows: rows.map(cellsOf) };
  }
  return undefined;
}
