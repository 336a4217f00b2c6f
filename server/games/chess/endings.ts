import type { Outcome, Seat } from '../table/game.ts';
import { BLACK, isDark, manOf, opponentOf, SIDES, squaresWith, WHITE, type Position } from './position.ts';
import { fingerprintOf, isInCheck, movesOf, type State } from './rules.ts';

const CLAIMED = { times: 3, moves: 50 };
const AUTOMATIC = { times: 5, moves: 75 };

function groundForDraw(state: State, { times, moves }: typeof CLAIMED): string | undefined {
  if (state.quiet >= 2 * moves) return `each side has made ${moves} moves with no capture and no pawn moved`;
  const present = fingerprintOf(state);
  const count = state.seen.filter((each) => each === present).length + 1;
  return count >= times ? `the same position has come up ${count} times` : undefined;
}

/** Whether that side has the men to give mate, however badly the other plays. */
export function canWin({ men }: Position, seat: Seat): boolean {
  const side = seat === WHITE ? WHITE : BLACK;
  const own = (kinds: string): number => squaresWith(men, manOf(side, kinds)).length;
  if (own('qrp') > 0) return true;
  if (own('nb') === 0) return false;
  // A lone knight mates only a king that is hemmed in by its own men, and a queen could always take the knight.
  if (own('n') > 0) return own('nb') > 1 || squaresWith(men, manOf(opponentOf(side), 'rbnp')).length > 0;
  return new Set(squaresWith(men, 'Bb').map(isDark)).size > 1 || squaresWith(men, 'NnPp').length > 0;
}

export function outcomeOf(state: State): Outcome | undefined {
  if (movesOf(state).length === 0) {
    if (isInCheck(state)) return { winner: opponentOf(state.turn), reason: 'checkmate' };
    return { reason: `stalemate, as ${SIDES[state.turn]} is not in check and has no move` };
  }
  if (!canWin(state, WHITE) && !canWin(state, BLACK))
    return { reason: 'neither side has enough material to give checkmate' };
  const reason = groundForDraw(state, AUTOMATIC);
  return reason === undefined ? undefined : { reason };
}

export function drawClaim(history: readonly State[]): string | undefined {
  const present = history.at(-1);
  return present && groundForDraw(present, CLAIMED);
}
