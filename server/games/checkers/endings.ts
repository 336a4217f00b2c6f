import type { Outcome } from '../table/game.ts';
import { countMoves } from './moves.ts';
import { opponentOf, piecesOf, SIDES, type Position } from './position.ts';

const REPETITIONS_FOR_A_DRAW = 3;
export const QUIET_MOVES_EACH_FOR_A_DRAW = 40;

/** A player who cannot move has lost. A draw is never automatic. */
export function outcomeOf(position: Position): Outcome | undefined {
  if (countMoves(position) > 0) return undefined;
  const lacking = piecesOf(position, position.turn) === 0 ? 'pieces' : 'move';
  return { winner: opponentOf(position.turn), reason: `${SIDES[position.turn]} has no ${lacking} left` };
}

export function isSame(a: Position, b: Position): boolean {
  return a.black === b.black && a.white === b.white && a.kings === b.kings && a.turn === b.turn;
}

export function drawClaim(history: readonly Position[]): string | undefined {
  const present = history.at(-1);
  if (!present) return undefined;
  if (history.filter((earlier) => isSame(earlier, present)).length >= REPETITIONS_FOR_A_DRAW) {
    return 'the same position has come up three times';
  }
  if (present.quiet < 2 * QUIET_MOVES_EACH_FOR_A_DRAW) return undefined;
  return `each side has made ${QUIET_MOVES_EACH_FOR_A_DRAW} moves with no capture and no man moved`;
}
