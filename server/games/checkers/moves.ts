import { BLACK, piecesOf, WHITE, type Position } from './position.ts';
import {
  BOTTOM_ROW,
  downLeft,
  downRight,
  has,
  highestSquare,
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

export function step(from: number, to: number): Move {
  return { from, to, via: NOWHERE, captured: 0 };
}

// The four diagonals.
const SHIFTS = [downLeft, downRight, upLeft, upRight];

// By 4 * square + diagonal: the next square and the one beyond it, each as a set that is empty past the edge.
const NEXT = Int32Array.from(SQUARES.flatMap((from) => SHIFTS.map((shift) => shift(1 << from))));
const BEYOND = Int32Array.from(SQUARES.flatMap((from) => SHIFTS.map((shift) => shift(shift(1 << from)))));
const STEPS = Array.from(NEXT, (next, way) => step(way >> 2, highestSquare(next)));

/** A piece may use the diagonals from `first` up to, but not including, `end`. */
interface Diagonals {
  readonly first: number;
  readonly end: number;
}

const DOWNWARDS: Diagonals = { first: 0, end: 2 };
const UPWARDS: Diagonals = { first: 2, end: 4 };
const BOTH_WAYS: Diagonals = { first: 0, end: 4 };

function diagonalsOf({ kings, turn }: Position, piece: number): Diagonals {
  if (has(kings, piece)) return BOTH_WAYS;
  return turn === BLACK ? DOWNWARDS : UPWARDS;
}

// The next four work on all the pieces at once. Each is small, so that the compiler puts its shifts in line.

function downwardCapturers(pieces: number, enemy: number, empty: number): number {
  return pieces & (upRight(upRight(empty) & enemy) | upLeft(upLeft(empty) & enemy));
}

function upwardCapturers(pieces: number, enemy: number, empty: number): number {
  return pieces & (downRight(downRight(empty) & enemy) | downLeft(downLeft(empty) & enemy));
}

function countDownwardSteps(pieces: number, empty: number): number {
  return sizeOf(downLeft(pieces) & empty) + sizeOf(downRight(pieces) & empty);
}

function countUpwardSteps(pieces: number, empty: number): number {
  return sizeOf(upLeft(pieces) & empty) + sizeOf(upRight(pieces) & empty);
}

/** The pieces of the side to move that can start a capture. */
export function capturers({ black, white, kings, turn }: Position): number {
  const empty = ~(black | white);
  const enemy = turn === BLACK ? white : black;
  const down = turn === BLACK ? black : white & kings;
  const up = turn === BLACK ? black & kings : white;
  return (down && downwardCapturers(down, enemy, empty)) | (up && upwardCapturers(up, enemy, empty));
}

/**
 * Counts the ways to carry a capture through, and adds them to `moves` if that is given. `enemy` loses each piece as
 * it is jumped. A man on the far row has no way on, so crowning ends its move.
 */
function jumpOn(diagonals: Diagonals, at: number, enemy: number, empty: number, moves?: Move[], begun?: Move): number {
  let count = 0;
  for (let way = 4 * at + diagonals.first; way < 4 * at + diagonals.end; way++) {
    const over = (NEXT[way] ?? 0) & enemy;
    const landing = (BEYOND[way] ?? 0) & empty;
    if (over === 0 || landing === 0) continue;
    const to = highestSquare(landing);
    const longer = moves && {
      from: begun ? begun.from : at,
      to,
      via: begun ? [...begun.via, at] : NOWHERE,
      captured: (begun ? begun.captured : 0) | over,
    };
    count += jumpOn(diagonals, to, enemy ^ over, empty, moves, longer);
  }
  if (count > 0) return count;
  if (begun) moves?.push(begun);
  return 1;
}

function findCaptures(position: Position, pieces: number, moves?: Move[]): number {
  const { black, white, turn } = position;
  let count = 0;
  for (let left = pieces; left !== 0;) {
    const from = highestSquare(left);
    left ^= 1 << from;
    // The piece has left its square, so a king may come round to it again.
    const empty = ~(black | white) | (1 << from);
    count += jumpOn(diagonalsOf(position, from), from, turn === BLACK ? white : black, empty, moves);
  }
  return count;
}

/** The moves of English draughts. Two paths that take the same pieces are two moves. */
export function legalMoves(position: Position): Move[] {
  const moves: Move[] = [];
  if (findCaptures(position, capturers(position), moves) > 0) return moves;
  const empty = ~(position.black | position.white);
  for (let left = piecesOf(position, position.turn) & neighbours(empty); left !== 0;) {
    const from = highestSquare(left);
    left ^= 1 << from;
    const { first, end } = diagonalsOf(position, from);
    for (let way = 4 * from + first; way < 4 * from + end; way++) {
      const move = STEPS[way];
      if (move && ((NEXT[way] ?? 0) & empty) !== 0) moves.push(move);
    }
  }
  return moves;
}

/** As many as `legalMoves` gives, without making any of them. */
export function countMoves(position: Position): number {
  const jumping = capturers(position);
  if (jumping !== 0) return findCaptures(position, jumping);
  const { black, white, kings, turn } = position;
  const empty = ~(black | white);
  const down = turn === BLACK ? black : white & kings;
  const up = turn === BLACK ? black & kings : white;
  return (down && countDownwardSteps(down, empty)) + (up && countUpwardSteps(up, empty));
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
