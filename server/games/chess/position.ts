export const SIDES = ['White', 'Black'] as const;
export const WHITE = 0;
export const BLACK = 1;
export type Side = typeof WHITE | typeof BLACK;

export const SIZE = 8;
export const FILES = 'abcdefgh';
export const EMPTY = '.';
export const KINDS = { k: 'king', q: 'queen', r: 'rook', b: 'bishop', n: 'knight', p: 'pawn' } as const;

/** What the five values hold. Squares run a1 = 0, b1 = 1 ... h8 = 63. */
export interface Position {
  /** A letter for each square, as in FEN, or `EMPTY`. */
  readonly men: string;
  readonly turn: Side;
  /** Some of `KQkq`, in that order. */
  readonly castling: string;
  /** The square that a pawn has just passed over, but only if it can really be captured there. */
  readonly enPassant: number | undefined;
}

export const CASTLINGS = [
  { right: 'K', side: WHITE, king: 4, rook: 7 },
  { right: 'Q', side: WHITE, king: 4, rook: 0 },
  { right: 'k', side: BLACK, king: 60, rook: 63 },
  { right: 'q', side: BLACK, king: 60, rook: 56 },
] as const;

export const SQUARE_NAMES = Array.from({ length: SIZE * SIZE }, (_, at) => `${FILES[fileOf(at)]}${rankOf(at) + 1}`);

export function fileOf(square: number): number {
  return square % SIZE;
}

export function rankOf(square: number): number {
  return Math.floor(square / SIZE);
}

export function nameOf(square: number): string {
  return SQUARE_NAMES[square] ?? '-';
}

export function squareNamed(name: string): number {
  return SQUARE_NAMES.indexOf(name);
}

export function isDark(square: number): boolean {
  return (fileOf(square) + rankOf(square)) % 2 === 0;
}

export function opponentOf(side: Side): Side {
  return side === WHITE ? BLACK : WHITE;
}

/** What takes that side's pawn one square on. */
export function forwards(side: Side): number {
  return side === WHITE ? SIZE : -SIZE;
}

export function manOf(side: Side, kind: string): string {
  return side === WHITE ? kind.toUpperCase() : kind;
}

export function ownerOf(man: string): Side | undefined {
  if (man === EMPTY) return undefined;
  return man < 'a' ? WHITE : BLACK;
}

export function kindInWords(man: string): string {
  const words: Readonly<Record<string, string>> = KINDS;
  return words[man.toLowerCase()] ?? 'piece';
}

/** The squares that hold any of these letters, lowest first. */
export function squaresWith(men: string, letters: string): number[] {
  const squares: number[] = [];
  for (let square = 0; square < men.length; square++) if (letters.includes(men.charAt(square))) squares.push(square);
  return squares;
}

/** The squares of the pawns that stand beside the one that has passed over `passed`. */
export function pawnsBeside({ men, turn }: Position, passed: number): number[] {
  const mover = passed - forwards(turn);
  return [mover - 1, mover + 1].filter((at) => rankOf(at) === rankOf(mover) && men[at] === manOf(turn, 'p'));
}

/** The first four fields of a FEN. */
export function fieldsOf({ men, turn, castling, enPassant }: Position): string {
  const ranks = Array.from({ length: SIZE }, (_, rank) => men.slice(rank * SIZE, (rank + 1) * SIZE));
  const placement = ranks
    .toReversed()
    .join('/')
    .replace(/\.+/g, (gap) => String(gap.length));
  return `${placement} ${turn === WHITE ? 'w' : 'b'} ${castling || '-'} ${enPassant === undefined ? '-' : nameOf(enPassant)}`;
}

/** Reads what `fieldsOf` writes, without judging it. */
export function positionOf(fen: string): Position {
  const [placement = '', turn, rights = '', passed = '-'] = fen.split(' ');
  return {
    men: placement
      .split('/')
      .toReversed()
      .join('')
      .replace(/\d/g, (gap) => EMPTY.repeat(Number(gap))),
    turn: turn === 'w' ? WHITE : BLACK,
    castling: CASTLINGS.map(({ right }) => (rights.includes(right) ? right : '')).join(''),
    enPassant: passed === '-' ? undefined : squareNamed(passed),
  };
}
