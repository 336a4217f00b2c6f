import { BLACK, opponentOf, piecesOf, WHITE, type Position } from './position.ts';
import {
  BOTTOM_ROW,
  downLeft,
  downRight,
  has,
  lowestSquare,
  neighbours,
  numberOf,
  sizeOf,
  SQUARES,
  squaresIn,
  TOP_ROW,
  upLeft,
  upRight,
} from './squares.ts';

export interface Move {
  readonly from: number;
  readonly to: number;
  /** The squares that a capture lands on between those two. */
  readonly via: readonly number[];
  /** A set of squares. */
  readonly captured: number;
}

const NOWHERE: readonly number[] = [];
const DOWN = [downLeft, downRight];
const UP = [upLeft, upRight];
const BOTH_WAYS = [...DOWN, ...UP];

export function step(from: number, to: number): Move {
  return { from, to, via: NOWHERE, captured: 0 };
}

/** The pieces of the side to move that may go down the board. */
function descending({ black, white, kings, turn }: Position): number {
  return turn === BLACK ? black : white & kings;
}

function ascending({ black, white, kings, turn }: Position): number {
  return turn === WHITE ? white : black & kings;
}

/** The pieces that can start a capture, found for all at once by working back from the empty squares. */
function capturers(position: Position): number {
  const empty = ~(position.black | position.white);
  const enemy = piecesOf(position, opponentOf(position.turn));
  const downwards = upRight(upRight(empty) & enemy) | upLeft(upLeft(empty) & enemy);
  const upwards = downRight(downRight(empty) & enemy) | downLeft(downLeft(empty) & enemy);
  return (downwards & descending(position)) | (upwards & ascending(position));
}

/** Adds every way to carry a capture through. A man on the far row has no way on, so crowning ends its move. */
function addCaptures(moves: Move[], position: Position, from: number): void {
  const ways = has(position.kings, from) ? BOTH_WAYS : position.turn === BLACK ? DOWN : UP;
  const enemy = piecesOf(position, opponentOf(position.turn));
  const empty = ~(position.black | position.white) | (1 << from);
  const jumpOn = (at: number, via: readonly number[], captured: number): void => {
    const found = moves.length;
    for (const shift of ways) {
      const over = shift(1 << at) & enemy & ~captured;
      const landing = shift(over) & empty;
      if (landing !== 0) jumpOn(lowestSquare(landing), captured === 0 ? via : [...via, at], captured | over);
    }
    if (moves.length === found) moves.push({ from, to: at, via, captured });
  };
  jumpOn(from, NOWHERE, 0);
}

/** The moves of English draughts. Two paths that take the same pieces are two moves. */
export function legalMoves(position: Position): Move[] {
  const moves: Move[] = [];
  for (let left = capturers(position); left !== 0; left ^= left & -left) {
    addCaptures(moves, position, lowestSquare(left));
  }
  if (moves.length > 0) return moves;
  const empty = ~(position.black | position.white);
  const down = descending(position) & (upLeft(empty) | upRight(empty));
  const up = ascending(position) & (downLeft(empty) | downRight(empty));
  for (let left = down | up; left !== 0; left ^= left & -left) {
    const piece = left & -left;
    const reach = downLeft(piece & down) | downRight(piece & down) | upLeft(piece & up) | upRight(piece & up);
    for (let targets = reach & empty; targets !== 0; targets ^= targets & -targets) {
      moves.push(step(lowestSquare(piece), lowestSquare(targets)));
    }
  }
  return moves;
}

/** Counts plain steps without listing them. */
export function countMoves(position: Position): number {
  if (capturers(position) !== 0) return legalMoves(position).length;
  const empty = ~(position.black | position.white);
  const down = descending(position);
  const up = ascending(position);
  const downwards = sizeOf(downLeft(down) & empty) + sizeOf(downRight(down) & empty);
  return downwards + sizeOf(upLeft(up) & empty) + sizeOf(upRight(up) & empty);
}

/** Without a referee, any piece takes one diagonal step, whatever stands there. */
export function freeMoves({ black, white }: Position): Move[] {
  return SQUARES.filter((from) => has(black | white, from)).flatMap((from) =>
    squaresIn(neighbours(1 << from)).map((to) => step(from, to)),
  );
}

/** Serves free moves too: the piece replaces whatever it lands on, and the turn passes to its opponent. */
export function play({ black, white, kings, quiet }: Position, move: Move): Position {
  const from = 1 << move.from;
  const to = 1 << move.to;
  const kept = ~(from | to | move.captured);
  const isBlack = (black & from) !== 0;
  const isKing = (kings & from) !== 0;
  const takes = ((black | white) & ~kept) !== from;
  return {
    black: (black & kept) | (isBlack ? to : 0),
    white: (white & kept) | (isBlack ? 0 : to),
    kings: (kings & kept) | (isKing ? to : to & (isBlack ? BOTTOM_ROW : TOP_ROW)),
    turn: isBlack ? WHITE : BLACK,
    quiet: isKing && !takes ? quiet + 1 : 0,
  };
}

export function pathOf({ from, via, to }: Move): number[] {
  return [from, ...via, to];
}

/** `11-15`, or `9x18x27`. */
export function notationOf(move: Move): string {
  return pathOf(move)
    .map(numberOf)
    .join(move.captured === 0 ? '-' : 'x');
}

/** The legal moves in the order of their standard numbers, as people expect to read them. */
export function listedMoves(position: Position): Move[] {
  return legalMoves(position).toSorted(
    (a, b) => numberOf(a.from) - numberOf(b.from) || numberOf(a.to) - numberOf(b.to),
  );
}
