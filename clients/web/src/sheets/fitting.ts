import type { GridView } from '../../../../server/protocol/mine-views.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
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
export function lettering({ width, height }: Size): Size & { readonly text: number } {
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

/** The columns and rows that are left without the blank margins. */
export function usedPart({ rows, inputs, cursor }: Pick<GridView, 'rows' | 'inputs' | 'cursor'>): {
  columns: number[];
  rows: number[];
} {
  const marks = [rows, inputs].flatMap((lines) =>
    lines.flatMap((line, row) => [...line.matchAll(/\S/g)].map(({ index }) => [index, row] as const)),
  );
  const used = [...marks, cursor];
  return { columns: span(used.map(([column]) => column)), rows: span(used.map(([, row]) => row)) };
}
