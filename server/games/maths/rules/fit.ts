import { layOut, MARGIN, STEP_ROWS, wrapped, type GridSize } from './layout.ts';
import { LARGEST_FACTOR, rangeOf, termCount, type Difficulty } from './problems.ts';
import type { Sum } from './steps.ts';

export function fits(sum: Sum, size: GridSize): boolean {
  return sum.steps.every((_, step) => {
    const { columns, rows } = layOut(sum, step, size);
    return columns <= size.columns && rows <= size.rows;
  });
}

const TENTHS = '.0'.length;

/** Whether the grid has room for the longest sum that a band could bring. It errs on the side of caution. */
export function bandFits(difficulty: Difficulty, band: number, { columns, rows }: GridSize): boolean {
  const terms = termCount(difficulty, band, 'mixed');
  const scale = BigInt(LARGEST_FACTOR) ** BigInt(terms - 1);
  const most = BigInt(rangeOf(difficulty, band)[1]);
  // A dividend may lie just above a narrow range. Two brackets take no more room than two tenths.
  const termWidth = String(most * 2n + 2n ** BigInt(terms)).length + TENTHS;
  const answerWidth = Math.max(String(most * scale).length, termWidth) + '-'.length + TENTHS;
  const pieces = [...Array<number>(terms).fill(1 + termWidth), 1 + answerWidth].map((width) =>
    Array<null>(width).fill(null),
  );
  return MARGIN + answerWidth <= columns && wrapped(pieces, columns).length + STEP_ROWS <= rows;
}
