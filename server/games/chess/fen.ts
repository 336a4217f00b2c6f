import { refuse, type Refusal } from '../../engine/index.ts';
import { faultOf } from './faults.ts';
import { fieldsOf, positionOf, SIZE } from './position.ts';
import { canTakeEnPassant, stateOf, type State } from './rules.ts';

const EXAMPLE = '4k3/8/8/8/8/8/4P3/4K3 w - - 0 1';

export function writeFen(state: State): string {
  return `${fieldsOf(state)} ${state.quiet} ${state.moveNumber}`;
}

function faultOfFields(fields: readonly string[]): string | undefined {
  if (fields.length !== 4 && fields.length !== 6) return 'it must have 4 or 6 parts, with spaces between them';
  const [placement = '', turn = '', castling = '', passed = '', ...counters] = fields;
  if (/[^kqrbnpKQRBNP1-8/]/.test(placement)) return 'the board takes only the letters K, Q, R, B, N and P, and 1 to 8';
  const ranks = placement.split('/');
  if (ranks.length !== SIZE) return 'the board must have 8 ranks, with a slash between each and the next';
  const uneven = ranks.findIndex((rank) => positionOf(rank).men.length !== SIZE);
  if (uneven >= 0) return `rank ${SIZE - uneven} does not have 8 squares`;
  if (!/^[wb]$/.test(turn)) return 'the side to move must be w or b';
  if (!/^(-|[KQkq]{1,4})$/.test(castling)) return 'the castling rights must be some of KQkq, or a dash';
  if (!/^(-|[a-h][36])$/.test(passed)) return 'the en passant square must be on rank 3 or 6, or a dash';
  return counters.every((each) => /^\d{1,4}$/.test(each))
    ? undefined
    : 'the move counters must be numbers from 0 to 9999';
}

export function readFen(text: string): State | Refusal {
  const fields = text
    .trim()
    .replace(/^"(.*)"$/, '$1')
    .split(/\s+/);
  const misspelt = faultOfFields(fields);
  if (misspelt !== undefined) {
    return refuse('That is not a chess FEN: {fault}. Here is one: {example}', { fault: misspelt, example: EXAMPLE });
  }
  const position = positionOf(fields.join(' '));
  const fault = faultOf(position);
  if (fault !== undefined) return refuse('That position cannot come up in chess: {fault}.', { fault });
  const [quiet = 0, moveNumber = 1] = fields.slice(4).map(Number);
  // Many programs name the square after every double step, whether or not a pawn can capture there.
  const enPassant = canTakeEnPassant(position) ? position.enPassant : undefined;
  return stateOf({ ...position, enPassant }, { quiet, moveNumber: Math.max(1, moveNumber), seen: [] });
}
