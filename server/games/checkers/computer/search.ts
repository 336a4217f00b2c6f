import { Dice } from '../../../engine/index.ts';
import type { Level } from '../../table/game.ts';
import { isSame, QUIET_MOVES_EACH_FOR_A_DRAW } from '../endings.ts';
import { capturers, countMoves, legalMoves, play, type Move } from '../moves.ts';
import type { Position } from '../position.ts';
import { evaluate } from './evaluate.ts';
import { Memory } from './memory.ts';

interface Strength {
  /** The positions that it may look at for one move. A clock would make its play unrepeatable. */
  readonly nodes: number;
  readonly depth: number;
  /** How much it may favour a move by chance, in hundredths of a man. */
  readonly whim: number;
}

const STRENGTHS: Readonly<Record<Level, Strength>> = {
  easy: { nodes: 500, depth: 2, whim: 90 },
  medium: { nodes: 5000, depth: 5, whim: 12 },
  hard: { nodes: 100_000, depth: 40, whim: 4 },
};

const WIN = 100_000;
/** A score beyond this is a forced win. The sooner it comes, the nearer it is to `WIN`. */
const DECISIVE = WIN / 2;
const DRAW = 0;

/** A score as it looks from that many plies earlier. */
function delayed(score: number, plies: number): number {
  return Math.abs(score) > DECISIVE ? score - Math.sign(score) * plies : score;
}

/** Alpha-beta, with scores from the side of the player to move. */
class Search {
  readonly #memory = new Memory();
  /** The game so far, then the moves being tried, up to the position before the one in hand. */
  readonly #line: Position[];
  #nodesLeft: number;

  constructor(history: readonly Position[], nodes: number) {
    this.#line = [...history];
    this.#nodesLeft = nodes;
  }

  /** From then on, scores mean nothing. */
  get isSpent(): boolean {
    return this.#nodesLeft < 0;
  }

  score(position: Position, depth: number, ply: number, alpha: number, beta: number): number {
    if (--this.#nodesLeft < 0) return DRAW;
    if (this.#isDrawn(position)) return countMoves(position) === 0 ? ply - WIN : DRAW;
    // An exchange is always followed to its end.
    if (depth <= 0 && capturers(position) === 0) return countMoves(position) === 0 ? ply - WIN : evaluate(position);
    const known = depth > 0 ? this.#memory.recall(position) : undefined;
    if (known && known.depth >= depth) {
      const atLeast = delayed(known.atLeast, ply);
      const atMost = delayed(known.atMost, ply);
      if (atLeast >= beta || atLeast === atMost) return atLeast;
      if (atMost <= alpha) return atMost;
    }
    const moves = legalMoves(position);
    const onward = moves.length === 1 && capturers(position) !== 0 ? depth : depth - 1;
    const first = known?.best ?? 0;
    let top = ply - WIN;
    let best = first;
    this.#line.push(position);
    for (let tried = 0; tried < moves.length && top < beta; tried++) {
      const index = (first + tried) % moves.length;
      const move = moves[index];
      if (!move) break;
      const score = -this.score(play(position, move), onward, ply + 1, -beta, -Math.max(alpha, top));
      if (score <= top) continue;
      top = score;
      if (score > alpha) best = index;
    }
    this.#line.pop();
    if (depth > 0) {
      const kept = delayed(top, -ply);
      this.#memory.keep({ position, depth, best, atLeast: top > alpha ? kept : -WIN, atMost: top < beta ? kept : WIN });
    }
    return top;
  }

  /** One repetition is enough: what can be repeated once can be repeated again. */
  #isDrawn(position: Position): boolean {
    if (position.quiet >= 2 * QUIET_MOVES_EACH_FOR_A_DRAW) return true;
    for (let back = 4; back <= position.quiet && back <= this.#line.length; back += 2) {
      const earlier = this.#line[this.#line.length - back];
      if (earlier && isSame(earlier, position)) return true;
    }
    return false;
  }
}

/** Looks one ply deeper each time round, until its budget is spent or the result is certain. */
export function computerMove(history: readonly Position[], level: Level, seed: number): Move {
  const { nodes, depth: deepest, whim } = STRENGTHS[level];
  const dice = Dice.seeded(seed);
  const position = history.at(-1);
  const choices = dice.shuffled(position ? legalMoves(position) : []).map((move) => ({ move, bias: dice.below(whim) }));
  let [chosen] = choices;
  if (!position || !chosen) throw new RangeError('The computer was asked to move where there is no move.');
  const search = new Search(history, nodes);
  for (let depth = 1; depth <= deepest && choices.length > 1; depth++) {
    let top = -2 * WIN;
    // The last choice goes first, so that a round which is cut short can only improve on it.
    choices.unshift(...choices.splice(choices.indexOf(chosen), 1));
    for (const choice of choices) {
      const score = -search.score(play(position, choice.move), depth - 1, 1, -WIN, choice.bias - top);
      if (search.isSpent) return chosen.move;
      const liking = Math.abs(score) > DECISIVE ? score : score + choice.bias;
      if (liking <= top) continue;
      top = liking;
      chosen = choice;
    }
    if (WIN - Math.abs(top) <= depth) break;
  }
  return chosen.move;
}
