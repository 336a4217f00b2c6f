import { refuse, type Refusal, type Values } from '../../engine/index.ts';
import { BOTTOM_ROW, has, highestSquare, numberOf, sizeOf, TOP_ROW } from './squares.ts';

export const BLACK = 0;
export const WHITE = 1;
export type Side = typeof BLACK | typeof WHITE;
export const SIDES = ['Black', 'White'] as const;

const MOST_PIECES = 12;

/** `black`, `white` and `kings` are sets of squares. */
export interface Position {
  readonly black: number;
  readonly white: number;
  readonly kings: number;
  readonly turn: Side;
  /** Moves, counting both sides', since a capture or a man's move. */
  readonly quiet: number;
}

export const START: Position = { black: 0xfff, white: 0xfff << 20, kings: 0, turn: BLACK, quiet: 0 };

export function opponentOf(side: Side): Side {
  return side === BLACK ? WHITE : BLACK;
}

export function piecesOf(position: Position, side: Side): number {
  return side === BLACK ? position.black : position.white;
}

export function ownerOf({ black, white }: Position, square: number): Side | undefined {
  if (has(black, square)) return BLACK;
  return has(white, square) ? WHITE : undefined;
}

/** Why no game could hold this position, as a clause. */
export function flawIn({ black, white, kings }: Position): string | undefined {
  if ((black | white) === 0) return 'there are no pieces';
  if (sizeOf(black) > MOST_PIECES) return `Black has more than ${MOST_PIECES} pieces`;
  if (sizeOf(white) > MOST_PIECES) return `White has more than ${MOST_PIECES} pieces`;
  const uncrowned = ((black & BOTTOM_ROW) | (white & TOP_ROW)) & ~kings;
  if (uncrowned === 0) return undefined;
  return `the man on ${numberOf(highestSquare(uncrowned))} is on its far row, so it should be a king`;
}

/**
 * The first three values are the bit planes of each square's code: 1 a white man, 2 a white king, 3 a black man and
 * 4 a black king. Then come the side to move and the count of quiet moves.
 */
export function pack({ black, white, kings, turn, quiet }: Position): Values {
  const ones = (black | white) & ~kings;
  const twos = (white & kings) | (black & ~kings);
  return [ones >>> 0, twos >>> 0, (black & kings) >>> 0, turn, quiet];
}

/** Signed values read as unsigned ones do, and the codes 5 to 7 as black kings. */
export function unpack([ones, twos, fours, turn, quiet]: Values): Position | Refusal {
  if (turn !== BLACK && turn !== WHITE) {
    return refuse('value 3, the side to move, is {turn} but must be 0 for Black or 1 for White', { turn });
  }
  const black = (ones & twos) | fours;
  const white = (ones ^ twos) & ~fours;
  const position: Position = { black, white, kings: (twos & ~ones) | fours, turn, quiet: quiet >>> 0 };
  const flaw = flawIn(position);
  return flaw === undefined ? position : refuse('{flaw}', { flaw });
}
