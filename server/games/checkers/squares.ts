// A square is the index of its bit, from 0 at the top left to 31 at the bottom right. A set of squares is a signed
// 32-bit integer, which the JavaScript engine keeps unboxed.

export const SIZE = 8;
export const SQUARES: readonly number[] = Array.from({ length: 32 }, (_, square) => square);

const ODD_ROWS = 0x0f0f0f0f;
const EVEN_ROWS = ~ODD_ROWS;
const ODD_ROWS_OFF_LEFT_EDGE = 0x0e0e0e0e;
const EVEN_ROWS_OFF_RIGHT_EDGE = 0x70707070;

export const TOP_ROW = 0xf;
export const BOTTOM_ROW = 0xf << 28;

export function downLeft(set: number): number {
  return ((set & ODD_ROWS_OFF_LEFT_EDGE) << 3) | ((set & EVEN_ROWS) << 4);
}

export function downRight(set: number): number {
  return ((set & ODD_ROWS) << 4) | ((set & EVEN_ROWS_OFF_RIGHT_EDGE) << 5);
}

export function upLeft(set: number): number {
  return ((set & ODD_ROWS_OFF_LEFT_EDGE) >>> 5) | ((set & EVEN_ROWS) >>> 4);
}

export function upRight(set: number): number {
  return ((set & ODD_ROWS) >>> 4) | ((set & EVEN_ROWS_OFF_RIGHT_EDGE) >>> 3);
}

export function neighbours(set: number): number {
  return downLeft(set) | downRight(set) | upLeft(set) | upRight(set);
}

export function has(set: number, square: number): boolean {
  return (set & (1 << square)) !== 0;
}

export function highestSquare(set: number): number {
  return 31 - Math.clz32(set);
}

export function sizeOf(set: number): number {
  const pairs = (set - ((set >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The board is the mirror image of a regulation one, so the standard numbers run from right to left in each row. */
export function numberOf(square: number): number {
  return (square ^ 3) + 1;
}

export function squareNumbered(number: number): number | undefined {
  return number >= 1 && number <= SQUARES.length ? (number - 1) ^ 3 : undefined;
}

/** In the order of their standard numbers. */
export function squaresIn(set: number): number[] {
  return SQUARES.map((index) => index ^ 3).filter((square) => has(set, square));
}

/** From 1, at the top. */
export function rowOf(square: number): number {
  return (square >> 2) + 1;
}

/** From 1, at the left. */
export function columnOf(square: number): number {
  return 2 * (square & 3) + 1 + ((square >> 2) & 1);
}

/** Undefined off the board, and on the squares that are never played on. */
export function squareAt(column: number, row: number): number | undefined {
  const onBoard = [column, row].every((line) => line >= 1 && line <= SIZE);
  return onBoard && (column + row) % 2 === 0 ? 4 * (row - 1) + ((column - 1) >> 1) : undefined;
}

/** The square that a jump from one to the other passes over, if they are a jump apart. */
export function squareBetween(from: number, to: number): number | undefined {
  const [across, down] = [columnOf(to) - columnOf(from), rowOf(to) - rowOf(from)];
  if (Math.abs(across) !== 2 || Math.abs(down) !== 2) return undefined;
  return squareAt(columnOf(from) + across / 2, rowOf(from) + down / 2);
}
