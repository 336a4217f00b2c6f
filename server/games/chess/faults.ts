import {
  BLACK,
  CASTLINGS,
  EMPTY,
  fileOf,
  forwards,
  manOf,
  nameOf,
  opponentOf,
  rankOf,
  SIDES,
  SIZE,
  squaresWith,
  WHITE,
  type Position,
  type Side,
} from './position.ts';
import { fewestPawns } from './ranking.ts';
import { isInCheck } from './rules.ts';

const PIECES_AT_START = { q: 1, r: 2, b: 2, n: 2 };

function faultOfArmy(men: string, side: Side): string | undefined {
  const count = (kind: string): number => squaresWith(men, manOf(side, kind)).length;
  if (count('k') !== 1) return `${SIDES[side]} has ${count('k') === 0 ? 'no king' : 'more than one king'}`;
  if (count('p') > SIZE) return `${SIDES[side]} has more than 8 pawns`;
  const promoted = Object.entries(PIECES_AT_START).reduce(
    (sum, [kind, had]) => sum + Math.max(0, count(kind) - had),
    0,
  );
  return promoted + count('p') > SIZE ? `${SIDES[side]} has more extra pieces than missing pawns` : undefined;
}

/**
 * Counting the files whose pawns still face each other is stricter than counting pawns. It has to be: a pawn that had
 * slipped past could be promoted, and leave a position with too few pawns to have a number.
 */
function faultOfPawns(men: string): string | undefined {
  const pawns = squaresWith(men, 'Pp');
  const stray = pawns.find((square) => rankOf(square) === 0 || rankOf(square) === SIZE - 1);
  if (stray !== undefined)
    return `there is a pawn on ${nameOf(stray)}, and no pawn can stand on the first or last rank`;
  const black = squaresWith(men, 'p');
  const blocked = squaresWith(men, 'P').filter((at) =>
    black.some((other) => other > at && fileOf(other) === fileOf(at)),
  );
  if (2 * new Set(blocked.map(fileOf)).size >= fewestPawns(squaresWith(men, 'QRBNPqrbnp').length)) return undefined;
  return 'too few men have been captured for so many pawns to have gone or passed each other';
}

function faultOfCastling({ men, castling }: Position): string | undefined {
  const lost = CASTLINGS.find(
    ({ right, side, king, rook }) =>
      castling.includes(right) && (men[king] !== manOf(side, 'k') || men[rook] !== manOf(side, 'r')),
  );
  return (
    lost && `${SIDES[lost.side]} may castle only with a king on ${nameOf(lost.king)} and a rook on ${nameOf(lost.rook)}`
  );
}

function faultOfEnPassant({ men, turn, enPassant }: Position): string | undefined {
  if (enPassant === undefined) return undefined;
  const hasPassed =
    rankOf(enPassant) === (turn === WHITE ? 5 : 2) &&
    men[enPassant - forwards(turn)] === manOf(opponentOf(turn), 'p') &&
    men[enPassant] === EMPTY &&
    men[enPassant + forwards(turn)] === EMPTY;
  return hasPassed ? undefined : `no pawn has just passed over ${nameOf(enPassant)}, the en passant square`;
}

function faultOfCheck(position: Position): string | undefined {
  const waiting = opponentOf(position.turn);
  if (!isInCheck(position, waiting)) return undefined;
  return `${SIDES[waiting]} is in check, but it is ${SIDES[position.turn]}'s move`;
}

/** Why no game could reach the position, as a clause. Legal moves never lead from a sound position to a faulty one. */
export function faultOf(position: Position): string | undefined {
  return (
    faultOfArmy(position.men, WHITE) ??
    faultOfArmy(position.men, BLACK) ??
    faultOfPawns(position.men) ??
    faultOfCastling(position) ??
    faultOfEnPassant(position) ??
    faultOfCheck(position)
  );
}
