import { Chess, SQUARES, type Square } from 'chess.js';
import {
  EMPTY,
  fieldsOf,
  fileOf,
  forwards,
  manOf,
  nameOf,
  opponentOf,
  positionOf,
  rankOf,
  SIZE,
  squareNamed,
  WHITE,
  type Position,
  type Side,
} from './position.ts';
import { numberOf } from './ranking.ts';

export interface Move {
  readonly from: number;
  readonly to: number;
  /** In lower case. */
  readonly promotion: string | undefined;
  /** Standard algebraic notation. */
  readonly san: string;
}

/** What the five values have no room for. It is stored. */
export interface Notes {
  /** Half-moves since a capture or a pawn's move. */
  readonly quiet: number;
  readonly moveNumber: number;
  /** The fingerprints of the earlier positions that could come again. */
  readonly seen: readonly string[];
}

export interface State extends Position, Notes {
  /** Filled by `movesOf`: most views of a board never need the list, and a move needs it several times. */
  readonly memo: { moves?: readonly Move[] };
}

export const NO_NOTES: Notes = { quiet: 0, moveNumber: 1, seen: [] };

/** The largest prime below 2^48. */
const FINGERPRINT_MODULUS = 2n ** 48n - 59n;
const SAN = /^([KQRBN]?)([a-h]?)([1-8]?)x?([a-h][1-8])(?:=([QRBN]))?/;

export function stateOf({ men, turn, castling, enPassant }: Position, notes: Notes): State {
  return { men, turn, castling, enPassant, ...notes, memo: {} };
}

export const START = stateOf(positionOf('rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -'), NO_NOTES);

export function fingerprintOf(position: Position): string {
  return (numberOf(position) % FINGERPRINT_MODULUS).toString(36);
}

function chessAt(position: Position): Chess {
  return new Chess(`${fieldsOf(position)} 0 1`, { skipValidation: true });
}

function squareAt(square: number): Square {
  return SQUARES[(SIZE - 1 - rankOf(square)) * SIZE + fileOf(square)] ?? 'a1';
}

/** The squares of that side's men that bear on a square, pinned or not. */
export function attackersOf(position: Position, square: number, side: Side): number[] {
  return chessAt(position)
    .attackers(squareAt(square), side === WHITE ? 'w' : 'b')
    .map(squareNamed);
}

export function isInCheck(position: Position, side: Side = position.turn): boolean {
  return attackersOf(position, position.men.indexOf(manOf(side, 'k')), opponentOf(side)).length > 0;
}

export function canTakeEnPassant(position: Position): boolean {
  return positionOf(chessAt(position).fen()).enPassant !== undefined;
}

/** Works the squares out from the notation, because chess.js's own detailed list costs many times as much. */
function moveOf({ men, turn }: Position, chess: Chess, san: string): Move {
  const parts = SAN.exec(san);
  if (!parts) {
    const from = men.indexOf(manOf(turn, 'k'));
    return { from, to: san.startsWith('O-O-O') ? from - 2 : from + 2, promotion: undefined, san };
  }
  const [, kind, file = '', rank = '', target = '', promotion] = parts;
  const to = squareNamed(target);
  if (!kind) {
    const behind = to - forwards(turn);
    const pushedFrom = men[behind] === EMPTY ? behind - forwards(turn) : behind;
    const from = file ? squareNamed(`${file}${rankOf(behind) + 1}`) : pushedFrom;
    return { from, to, promotion: promotion?.toLowerCase(), san };
  }
  const able = chess
    .attackers(squareAt(to))
    .filter((at) => men.charAt(squareNamed(at)).toUpperCase() === kind && at.startsWith(file) && at.endsWith(rank));
  // The notation does not tell a piece apart from a twin that is pinned.
  const from = able.find(
    (square) => able.length === 1 || chess.moves({ square }).some((each) => each.includes(target)),
  );
  return { from: squareNamed(from ?? ''), to, promotion: undefined, san };
}

export function movesOf(state: State): readonly Move[] {
  if (!state.memo.moves) {
    const chess = chessAt(state);
    state.memo.moves = chess.moves().map((san) => moveOf(state, chess, san));
  }
  return state.memo.moves;
}

export function play(state: State, { from, to, promotion }: Move): State {
  const made = chessAt(state).move({ from: nameOf(from), to: nameOf(to), promotion });
  const next = positionOf(made.after);
  const isProgress = made.piece === 'p' || made.captured !== undefined;
  return stateOf(next, {
    quiet: isProgress ? 0 : state.quiet + 1,
    moveNumber: state.moveNumber + state.turn,
    seen: isProgress || next.castling !== state.castling ? [] : [...state.seen, fingerprintOf(state)],
  });
}
