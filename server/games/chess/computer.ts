import { Dice } from '../../engine/index.ts';
import type { Level } from '../table/game.ts';
import { outcomeOf } from './endings.ts';
import { fingerprintOf, movesOf, play, type Move, type State } from './rules.ts';
import { SearchBoard } from './search-board.ts';

/** `whim` is the most that chance adds to a move's score, in hundredths of a pawn. */
const STRENGTHS = {
  easy: { depth: 1, nodes: 5000, whim: 120 },
  medium: { depth: 3, nodes: 25_000, whim: 20 },
  hard: { depth: 8, nodes: 150_000, whim: 4 },
} as const;

const MATE = 100_000;
/** How far an exchange is followed past the search's depth. */
const EXCHANGE_PLIES = 6;

interface Budget {
  nodes: number;
}

interface Candidate {
  readonly move: Move;
  readonly board: SearchBoard;
  readonly isDraw: boolean;
  readonly whim: number;
}

/** Alpha-beta search. Below depth 1 it follows only captures, promotions and ways out of check. */
function search(board: SearchBoard, depth: number, floor: number, ceiling: number, budget: Budget): number {
  if (budget.nodes-- <= 0 || depth <= -EXCHANGE_PLIES) return board.score;
  const { isInCheck } = board;
  const mayRest = depth <= 0 && !isInCheck;
  let best = mayRest ? board.score : -Infinity;
  if (best >= ceiling) return best;
  const steps = mayRest ? board.steps().filter(({ promise }) => promise > 0) : board.steps();
  for (const step of steps.toSorted((a, b) => b.promise - a.promise)) {
    board.make(step);
    if (!board.isIllegal) best = Math.max(best, -search(board, depth - 1, -ceiling, -Math.max(floor, best), budget));
    board.unmake(step);
    if (best >= ceiling) break;
  }
  if (best > -Infinity) return best;
  return isInCheck ? -MATE - 1000 * depth : 0;
}

/** The best of those that were searched to the end before the budget ran out. */
function bestOf(candidates: readonly Candidate[], depth: number, budget: Budget): Candidate | undefined {
  let best: Candidate | undefined;
  let bestScore = -Infinity;
  for (const candidate of candidates) {
    const { board, isDraw, whim } = candidate;
    const score = whim + (isDraw ? 0 : -search(board, depth - 1, -Infinity, whim - bestScore, budget));
    if (budget.nodes < 0) break;
    if (score > bestScore) [best, bestScore] = [candidate, score];
  }
  return best;
}

export function computerMove(history: readonly State[], level: Level, seed: number): Move {
  const state = history.at(-1);
  if (!state) throw new RangeError('There is no position to move in.');
  const mate = movesOf(state).find(({ san }) => san.endsWith('#'));
  if (mate) return mate;
  const strength = STRENGTHS[level];
  const dice = Dice.seeded(seed);
  let candidates = movesOf(state)
    .map((move): Candidate => {
      const next = play(state, move);
      // A repeat counts as the draw that it leads to, so the side that is ahead tries something else.
      const isDraw = next.seen.includes(fingerprintOf(next)) || outcomeOf(next) !== undefined;
      return { move, board: new SearchBoard(next), isDraw, whim: dice.below(strength.whim + 1) };
    })
    .toSorted((a, b) => a.board.score - b.board.score);
  const budget = { nodes: strength.nodes };
  for (let depth = 1; depth <= strength.depth && budget.nodes > 0 && candidates.length > 1; depth++) {
    const best = bestOf(candidates, depth, budget);
    if (best) candidates = [best, ...candidates.filter((each) => each !== best)];
  }
  const [chosen] = candidates;
  if (!chosen) throw new RangeError('There is no move to make.');
  return chosen.move;
}
