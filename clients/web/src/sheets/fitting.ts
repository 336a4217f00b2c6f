import type { GridView } from '../../../../server/protocol/mine-views.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

interface Lettering extends Size {
  readonly text: number;
}

/** Of the typeface: a character's width as a share of its size. */
const CHARACTER_WIDTH = 0.62;
/** Cells any wider or taller would part the digits of a number without making them larger. */
const WIDEST = 0.85;
const TALLEST = 2.2;

export function cellSize(screen: Size, count: Size): Size {
  return { width: Math.floor(screen.width / count.width), height: Math.floor(screen.height / count.height) };
}

/** The largest text that fits a cell, and the part of the cell that it needs. */
function lettering({ width, height }: Size): Lettering {
  return {
    width: Math.min(width, Math.floor(height * WIDEST)),
    height: Math.min(height, Math.floor(width * TALLEST)),
    text: Math.floor(Math.min(width / CHARACTER_WIDTH, height)),
  };
}

function span(indices: readonly number[]): number[] {
  const first = Math.min(...indices);
  return Array.from({ length: Math.max(...indices) - first + 1 }, (_, index) => first + index);
}

interface Part {
  readonly columns: readonly number[];
  readonly rows: readonly number[];
}

/** The whole sum and the step below it, as the first blank row parts them, without their blank margins. */
export function partsOf({ rows, inputs, cursor }: Pick<GridView, 'rows' | 'inputs' | 'cursor'>): Part[] {
  const marks = [rows, inputs].flatMap((lines) =>
    lines.flatMap((line, row) => [...line.matchAll(/\S/g)].map(({ index }) => [index, row] as const)),
  );
  const used = [...marks, cursor];
  const usedRows = used.map(([, row]) => row);
  const gap = span(usedRows).find((row) => !usedRows.includes(row)) ?? Infinity;
  return [used.filter(([, row]) => row < gap), used.filter(([, row]) => row > gap)]
    .filter((spots) => spots.length > 0)
    .map((spots) => ({ columns: span(spots.map(([column]) => column)), rows: span(spots.map(([, row]) => row)) }));
}

/** Each part is sized for itself, so that a long sum leaves its step large, and the height that it cannot use. */
export function fitted(screen: Size, parts: readonly Part[]): (Part & { readonly cell: Lettering })[] {
  const [first, ...rest] = parts;
  if (!first) return [];
  const height = parts.reduce((sum, { rows }) => sum + rows.length, 0);
  const cell = lettering(cellSize(screen, { width: first.columns.length, height }));
  return [{ ...first, cell }, ...fitted({ ...screen, height: screen.height - cell.height * first.rows.length }, rest)];
}
