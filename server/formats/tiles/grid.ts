import { counted } from '../../protocol/text.ts';
import {
  cellName,
  commonest,
  isFilled,
  isSquare,
  MOST_TILES,
  positionOf,
  TOO_MANY_TILES,
  type Cell,
  type Layout,
  type Position,
  type Report,
} from './cells.ts';
import type { Rules } from './rules.ts';

/** Where problems go: to a line of the map, or to a key of its rules file. */
export interface Reports {
  readonly map: Report;
  readonly rule: (severity: 'error' | 'warning', key: string, message: string) => void;
  /** The name that the rules file has, or would have. */
  readonly rulesFile: string;
}

/** The cells of a map, row by row from the north-west. */
export class Grid {
  readonly cells: readonly Cell[];
  readonly width: number;
  readonly #isDrawn: boolean;

  constructor(cells: readonly Cell[], width: number, kind: Layout['kind']) {
    this.cells = cells;
    this.width = width;
    this.#isDrawn = kind === 'grid';
  }

  position(index: number): Position {
    return { column: (index % this.width) + 1, row: Math.floor(index / this.width) + 1 };
  }

  /** The cell's name as its writer sees it. */
  shownAs(index: number): string {
    return cellName(this.cells[index]?.at ?? this.position(index));
  }

  /** The name that its room and the rules file use: the spreadsheet's, where that is laid out as the map is. */
  address(index: number): string {
    return this.#isDrawn ? this.shownAs(index) : cellName(this.position(index));
  }

  /** The index of an address, or -1. */
  find(address: string): number {
    const wanted = positionOf(address);
    return this.cells.findIndex(({ at }, index) => {
      const { column, row } = (this.#isDrawn && at) || this.position(index);
      return column === wanted?.column && row === wanted.row;
    });
  }

  /** To the north, east, south and west. Beyond an edge is -1. */
  neighbours(index: number): number[] {
    const { width } = this;
    return [
      index >= width ? index - width : -1,
      (index + 1) % width > 0 ? index + 1 : -1,
      index + width < this.cells.length ? index + width : -1,
      index % width > 0 ? index - 1 : -1,
    ];
  }
}

function fromColumns(cells: readonly Cell[], width: number): Cell[] {
  const height = cells.length / width;
  return cells.map((cell, index) => cells[(index % width) * height + Math.floor(index / width)] ?? cell);
}

function listGrid(list: readonly Cell[], { width, order }: Rules['settings'], reports: Reports): Grid | undefined {
  const fits = ({ length }: readonly Cell[]): boolean => (width ? length % width === 0 : isSquare(length));
  // Empty lines are blocked tiles if the count needs them, and otherwise only spacing.
  const cells = [list, list.filter(({ text }) => isFilled(text))].find(fits);
  if (cells) {
    const across = width ?? Math.sqrt(cells.length);
    return new Grid(order === 'columns' ? fromColumns(cells, across) : cells, across, 'list');
  }
  const count = `the tile count is wrong: there are ${counted(list.length, 'tile')}`;
  const message = width
    ? `${count}, which do not fill rows of ${width}, the "width" in ${reports.rulesFile}.`
    : `${count}, which do not make a square. Add the missing ones, or give a "width" in ${reports.rulesFile}.`;
  reports.map('error', list.at(-1)?.line ?? 1, message);
  return undefined;
}

export function gridOf({ kind, rows }: Layout, settings: Rules['settings'], reports: Reports): Grid | undefined {
  const cells = rows.flat();
  if (cells.length === 0 || cells.length > MOST_TILES) {
    const none = 'there are no tiles. Each is a cell such as "a mossy clearing,0".';
    reports.map('error', 1, cells.length === 0 ? none : TOO_MANY_TILES);
    return undefined;
  }
  if (kind === 'list') return listGrid(cells, settings, reports);

  const usual = commonest(rows.map(({ length }) => length));
  for (const [index, row] of rows.entries()) {
    if (row.length === usual) continue;
    const counts = `row ${index + 1} has ${counted(row.length, 'tile')}, but others have ${usual}`;
    reports.map('error', row[0]?.line ?? 1, `the rows are ragged: ${counts}. A REM line starts each row.`);
  }
  if (rows.some(({ length }) => length !== usual)) return undefined;

  const isTurned = settings.order === 'columns' && kind === 'groups';
  const width = isTurned ? rows.length : usual;
  if (settings.order === 'columns' && !isTurned) {
    reports.rule('warning', 'order', '"order" has no effect, because the map is drawn as a grid.');
  }
  if (settings.width && settings.width !== width) {
    reports.rule('error', 'width', `"width" is ${settings.width}, but the map is ${counted(width, 'tile')} wide.`);
  }
  return new Grid(isTurned ? fromColumns(cells, width) : cells, width, kind);
}
