import { BLACK, type Position } from '../position.ts';
import { BOTTOM_ROW, highestSquare, neighbours, sizeOf, TOP_ROW } from '../squares.ts';

const MAN = 100;
const KING = 135;
const CENTRE = 0x00666600;
const EDGES = 0xf181818f | 0;
const TOP_HALF = 0xffff;
const DOUBLE_CORNERS = 0x11000088;
const ENDING_PIECES = 10;

/** The steps that the kings need, in all, each to reach its nearest enemy. */
function distanceToGo(kings: number, enemy: number): number {
  let steps = 0;
  let reached = enemy;
  for (let left = kings; left !== 0 && reached !== 0; left &= ~reached) {
    steps += sizeOf(left);
    reached |= neighbours(reached);
  }
  return steps;
}

function rowsFromTop(men: number): number {
  let rows = 0;
  for (let left = men; left !== 0; left ^= 1 << highestSquare(left)) rows += highestSquare(left) >> 2;
  return rows;
}

/** The side that is ahead closes in, and drives the other from the double corners, where it holds out longest. */
function hunt(hunters: number, hunted: number, kings: number): number {
  return 40 - 3 * distanceToGo(hunters & kings, hunted) - 8 * sizeOf(hunted & kings & DOUBLE_CORNERS);
}

/** How good a position with no capture in it is for the side to move, in hundredths of a man. */
export function evaluate({ black, white, kings, turn }: Position): number {
  const blackMen = black & ~kings;
  const whiteMen = white & ~kings;
  const pieces = sizeOf(black | white);
  const lead = MAN * (sizeOf(blackMen) - sizeOf(whiteMen)) + KING * (sizeOf(black & kings) - sizeOf(white & kings));
  // A lead counts for more as the board empties, so the side that has it exchanges pieces.
  let score = lead + (((4 * lead) / pieces) | 0);
  score += 4 * (sizeOf(black & CENTRE) - sizeOf(white & CENTRE));
  score -= 4 * (sizeOf(black & kings & EDGES) - sizeOf(white & kings & EDGES));
  if (pieces > ENDING_PIECES) {
    score += 9 * (sizeOf(blackMen & TOP_ROW) - sizeOf(whiteMen & BOTTOM_ROW));
    score += 3 * (sizeOf(blackMen & ~TOP_HALF) - sizeOf(whiteMen & TOP_HALF));
  } else {
    score += 3 * (rowsFromTop(blackMen) + rowsFromTop(whiteMen) - 7 * sizeOf(whiteMen));
    if (lead >= MAN / 2) score += hunt(black, white, kings);
    if (lead <= -MAN / 2) score -= hunt(white, black, kings);
  }
  return turn === BLACK ? score : -score;
}
