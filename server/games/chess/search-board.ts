import { fileOf, rankOf, SIZE, WHITE, type Position } from './position.ts';

// The computer looks ahead on a board of its own, as chess.js is far too slow for that. It leaves out castling,
// en passant and promotion to less than a queen; the move that it really plays always comes from chess.js.

const LETTERS = '.pnbrqk';
const [PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING] = [1, 2, 3, 4, 5, 6];
const WORTH = [0, 100, 320, 330, 500, 900, 0];
/** With no more than this in pieces on the board, kings should come out. */
const ENDGAME_WORTH = 2600;

/** Rows are twice as wide as the board, so that a step off any edge sets one of these bits. */
const OFF_BOARD = 0x88;
const ROW = 16;
const CELLS = ROW * SIZE;
const STRAIGHT = [1, -1, ROW, -ROW];
const DIAGONAL = [ROW + 1, ROW - 1, -ROW + 1, -ROW - 1];
const LEAPS = [33, 31, 18, 14, -14, -18, -31, -33];
const STEPS = [[], [], LEAPS, DIAGONAL, STRAIGHT, [...STRAIGHT, ...DIAGONAL], [...STRAIGHT, ...DIAGONAL]];
const ATTACKERS = [PAWN, KNIGHT, BISHOP, ROOK, KING];

export interface Step {
  readonly from: number;
  readonly to: number;
  readonly man: number;
  readonly taken: number;
  readonly becomes: number;
  /** Above zero for captures and promotions, and highest for the most promising. */
  readonly promise: number;
}

function worthOf(man: number): number {
  return WORTH[Math.abs(man)] ?? 0;
}

/** From 0 in a corner to 6 in the middle. */
function centrality(cell: number): number {
  return 7 - Math.abs(3.5 - (cell % ROW)) - Math.abs(3.5 - (cell >> 4));
}

/** White's men are above zero and Black's below. */
export class SearchBoard {
  readonly #cells = new Int8Array(CELLS);
  readonly #isEndgame: boolean;
  /** 1 when White is to move, or else -1. */
  #sign: number;

  constructor({ men, turn }: Position) {
    this.#sign = turn === WHITE ? 1 : -1;
    for (const [square, man] of men.split('').entries()) {
      this.#cells[rankOf(square) * ROW + fileOf(square)] = LETTERS.indexOf(man.toLowerCase()) * (man < 'a' ? 1 : -1);
    }
    this.#isEndgame =
      this.#cells.reduce((sum, man) => sum + (Math.abs(man) > PAWN ? worthOf(man) : 0), 0) <= ENDGAME_WORTH;
  }

  #at(cell: number): number {
    return this.#cells[cell] ?? 0;
  }

  #isAttacked(sign: number): boolean {
    const king = this.#cells.indexOf(KING * sign);
    for (const kind of ATTACKERS) {
      const slides = kind === BISHOP || kind === ROOK;
      for (const step of kind === PAWN ? [ROW * sign - 1, ROW * sign + 1] : (STEPS[kind] ?? [])) {
        let cell = king + step;
        if (slides) while (!(cell & OFF_BOARD) && this.#at(cell) === 0) cell += step;
        const enemy = cell & OFF_BOARD ? 0 : -sign * this.#at(cell);
        if (enemy === kind || (slides && enemy === QUEEN)) return true;
      }
    }
    return false;
  }

  get isInCheck(): boolean {
    return this.#isAttacked(this.#sign);
  }

  /** The side that has just moved left its king to be taken. */
  get isIllegal(): boolean {
    return this.#isAttacked(-this.#sign);
  }

  #step(from: number, to: number): Step {
    const [man, taken] = [this.#at(from), this.#at(to)];
    const becomes = Math.abs(man) === PAWN && (to < ROW || to >= CELLS - ROW) ? QUEEN * man : man;
    const gain = worthOf(taken) + worthOf(becomes) - worthOf(man);
    return { from, to, man, taken, becomes, promise: gain > 0 ? gain - Math.abs(man) : 0 };
  }

  #addPawnSteps(from: number, steps: Step[]): void {
    const sign = this.#sign;
    const ahead = from + ROW * sign;
    for (const to of [ahead - 1, ahead + 1]) if (this.#at(to) * sign < 0) steps.push(this.#step(from, to));
    if (this.#at(ahead) !== 0) return;
    steps.push(this.#step(from, ahead));
    const further = ahead + ROW * sign;
    if (from >> 4 === (sign > 0 ? 1 : 6) && this.#at(further) === 0) steps.push(this.#step(from, further));
  }

  /** Some may leave the king in check. */
  steps(): Step[] {
    const steps: Step[] = [];
    for (let from = 0; from < CELLS; from++) {
      const kind = this.#at(from) * this.#sign;
      if (kind === PAWN) this.#addPawnSteps(from, steps);
      if (kind <= PAWN) continue;
      for (const step of STEPS[kind] ?? []) {
        for (let to = from + step; !(to & OFF_BOARD) && this.#at(to) * this.#sign <= 0; to += step) {
          steps.push(this.#step(from, to));
          if (this.#at(to) !== 0 || kind === KNIGHT || kind === KING) break;
        }
      }
    }
    return steps;
  }

  make({ from, to, becomes }: Step): void {
    this.#cells[from] = 0;
    this.#cells[to] = becomes;
    this.#sign = -this.#sign;
  }

  unmake({ from, to, man, taken }: Step): void {
    this.#cells[from] = man;
    this.#cells[to] = taken;
    this.#sign = -this.#sign;
  }

  #placing(man: number, cell: number): number {
    const kind = Math.abs(man);
    const advance = man > 0 ? cell >> 4 : SIZE - 1 - (cell >> 4);
    if (kind === PAWN) return this.#isEndgame ? 3 * advance * advance : advance * centrality(cell % ROW) * 3;
    if (kind === KING) return this.#isEndgame ? 10 * centrality(cell) : -10 * centrality(cell) - 20 * advance;
    return (kind <= BISHOP ? 7 : 1) * centrality(cell);
  }

  /** In hundredths of a pawn, for the side to move. */
  get score(): number {
    let score = 0;
    for (let cell = 0; cell < CELLS; cell++) {
      const man = this.#at(cell);
      if (man !== 0) score += Math.sign(man) * (worthOf(man) + this.#placing(man, cell));
    }
    if (this.#isEndgame && Math.abs(score) > worthOf(KNIGHT)) {
      // The stronger side needs its king close by to give mate.
      const [white, black] = [this.#cells.indexOf(KING), this.#cells.indexOf(-KING)];
      const apart = Math.abs((white % ROW) - (black % ROW)) + Math.abs((white >> 4) - (black >> 4));
      score += Math.sign(score) * (8 * (14 - apart) - 10 * centrality(score > 0 ? black : white));
    }
    return score * this.#sign;
  }
}
