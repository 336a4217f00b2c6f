import { refuse, type Refusal } from '../../engine/index.ts';
import { BLACK, flawIn, WHITE, type Position } from './position.ts';
import { has, numberOf, squareNumbered, squaresIn } from './squares.ts';

const EXAMPLE = 'B:W21,22,K5:B1-4';

/** The side to move, then White's pieces and Black's. */
export function writeFen({ black, white, kings, turn }: Position): string {
  const list = (pieces: number): string =>
    squaresIn(pieces)
      .map((square) => `${has(kings, square) ? 'K' : ''}${numberOf(square)}`)
      .join(',');
  return `${turn === BLACK ? 'B' : 'W'}:W${list(white)}:B${list(black)}`;
}

/** `taken` holds the squares that the other side's list has used. */
function readPieces(list: string, taken: number): { pieces: number; kings: number } | string {
  let [pieces, kings] = [0, 0];
  for (const entry of list.split(',').filter((text) => text !== '')) {
    const [, king, first, last = first] = /^(K)?(\d{1,3})(?:-K?(\d{1,3}))?$/.exec(entry) ?? [];
    if (first === undefined) return `"${entry}" is not a square`;
    if (Number(last) < Number(first)) return `the range ${entry} runs backwards`;
    for (let number = Number(first); number <= Number(last); number++) {
      const square = squareNumbered(number);
      if (square === undefined) return `there is no square ${number}, as they run from 1 to 32`;
      if (has(pieces | taken, square)) return `square ${number} is used twice`;
      pieces |= 1 << square;
      if (king) kings |= 1 << square;
    }
  }
  return { pieces, kings };
}

/**
 * Takes the lists in either order, with ranges and a final full stop, bare or as a PDN tag.
 * Gives the position, or a clause that says what is wrong.
 */
export function positionInFen(text: string): Position | string {
  const bare = text
    .toUpperCase()
    .replace(/^\s*\[\s*FEN|["'\]]/g, '')
    .replace(/\s+/g, ' ')
    // A blank between two digits stays, so that "1 2" is never read as 12.
    .replace(/(?<!\d) | (?!\d)/g, '')
    .replace(/\.$/, '');
  const [turn, ...lists] = bare.split(':');
  if (turn !== 'B' && turn !== 'W') return 'it must start with B or W, for the side to move, and a colon';
  const [whiteList, blackList] = ['W', 'B'].map((letter) => lists.find((list) => list.startsWith(letter))?.slice(1));
  if (lists.length !== 2 || whiteList === undefined || blackList === undefined) {
    return 'it needs one list of pieces that starts with W and one that starts with B';
  }
  const white = readPieces(whiteList, 0);
  if (typeof white === 'string') return white;
  const black = readPieces(blackList, white.pieces);
  if (typeof black === 'string') return black;
  const position: Position = {
    black: black.pieces,
    white: white.pieces,
    kings: black.kings | white.kings,
    turn: turn === 'B' ? BLACK : WHITE,
    quiet: 0,
  };
  return flawIn(position) ?? position;
}

export function readFen(text: string): Position | Refusal {
  const read = positionInFen(text);
  if (typeof read !== 'string') return read;
  return refuse('That FEN cannot be used: {why}. A good one is {example}.', { why: read, example: EXAMPLE });
}
