import {
  BLACK,
  CASTLINGS,
  EMPTY,
  fileOf,
  forwards,
  manOf,
  opponentOf,
  pawnsBeside,
  SIZE,
  squaresWith,
  WHITE,
  type Position,
  type Side,
} from './position.ts';

// Every position has a number below 2^160: the sizes of all earlier classes, plus a mixed-radix number in its own.

const SQUARES = SIZE * SIZE;
const PAWN_SQUARES = 48;
const MOST_MEN = 30;
const MOST_PAWNS = 16;
/** A king's digit is its square, or one of three more values when it may still castle. */
const KING_RADIX = 67n;
const PAIR_RADIX = 14n;
const PAWNS = 'Pp';
const PIECES = 'NBRQnbrq';

interface PositionClass {
  /** Without the kings. */
  readonly men: number;
  readonly pawns: number;
  readonly hasEnPassant: boolean;
  readonly radices: readonly bigint[];
  readonly first: bigint;
  readonly end: bigint;
}

function pascalsTriangle(): bigint[][] {
  const rows = [[1n]];
  for (let row = [1n]; rows.length <= SQUARES; rows.push(row)) {
    const above = row;
    row = [...above, 0n].map((value, index) => value + (above[index - 1] ?? 0n));
  }
  return rows;
}

const TRIANGLE = pascalsTriangle();

function choose(from: number, count: number): bigint {
  return TRIANGLE[from]?.[count] ?? 0n;
}

/** Each capture disturbs the pawns of two files at most, and an undisturbed file keeps both of its pawns. */
export function fewestPawns(men: number): number {
  return Math.max(0, 4 * men - 104);
}

function listClasses(): PositionClass[] {
  const classes: PositionClass[] = [];
  for (let men = 0; men <= MOST_MEN; men++) {
    for (let pawns = fewestPawns(men); pawns <= Math.min(MOST_PAWNS, men); pawns++) {
      for (const hasEnPassant of pawns >= 2 ? [false, true] : [false]) {
        const others = hasEnPassant ? pawns - 2 : pawns;
        const radices = [
          2n,
          KING_RADIX,
          KING_RADIX,
          hasEnPassant ? PAIR_RADIX : 1n,
          choose(PAWN_SQUARES, others),
          2n ** BigInt(others),
          choose(SQUARES - 2 - pawns, men - pawns),
          8n ** BigInt(men - pawns),
        ];
        const first = classes.at(-1)?.end ?? 0n;
        classes.push({ men, pawns, hasEnPassant, radices, first, end: first + radices.reduce((a, b) => a * b) });
      }
    }
  }
  return classes;
}

export const CLASSES: readonly PositionClass[] = listClasses();

function rankOfSet(set: readonly number[]): bigint {
  return set.reduce((sum, member, index) => sum + choose(member, index + 1), 0n);
}

function setOfRank(rank: bigint, size: number): number[] {
  const set: number[] = [];
  for (let member = SQUARES, rest = rank; set.length < size; member--) {
    const share = choose(member, size - set.length);
    if (share > rest) continue;
    rest -= share;
    set.unshift(member);
  }
  return set;
}

/** One digit for each man, the lowest square's in the lowest place. */
function spell(men: string, squares: readonly number[], alphabet: string): bigint {
  const base = BigInt(alphabet.length);
  return squares.reduceRight((sum, square) => sum * base + BigInt(alphabet.indexOf(men.charAt(square))), 0n);
}

function letterAt(spelling: bigint, place: number, alphabet: string): string {
  const base = BigInt(alphabet.length);
  return alphabet.charAt(Number((spelling / base ** BigInt(place)) % base));
}

function kingDigit({ men, castling }: Position, side: Side): number {
  const rights = Number(castling.includes(manOf(side, 'k'))) + 2 * Number(castling.includes(manOf(side, 'q')));
  return rights === 0 ? men.indexOf(manOf(side, 'k')) : SQUARES - 1 + rights;
}

/** The pawn that has just moved two squares, and the enemy pawn beside it that is nearer file a. */
function pairOf(position: Position): { readonly squares: number[]; readonly digit: number } {
  if (position.enPassant === undefined) return { squares: [], digit: 0 };
  const mover = position.enPassant - forwards(position.turn);
  const [taker = mover] = pawnsBeside(position, position.enPassant);
  return { squares: [mover, taker], digit: 2 * fileOf(Math.min(mover, taker)) + Number(mover > taker) };
}

export function numberOf(position: Position): bigint {
  const { men } = position;
  const [pawns, pieces] = [squaresWith(men, PAWNS), squaresWith(men, PIECES)];
  const pair = pairOf(position);
  const found = CLASSES.find(
    (each) =>
      each.men === pawns.length + pieces.length &&
      each.pawns === pawns.length &&
      each.hasEnPassant === (position.enPassant !== undefined),
  );
  if (!found) throw new RangeError('No game of chess can reach this position.');
  const others = pawns.filter((square) => !pair.squares.includes(square));
  const free = squaresWith(men, EMPTY + PIECES);
  const digits = [
    position.turn,
    kingDigit(position, WHITE),
    kingDigit(position, BLACK),
    pair.digit,
    rankOfSet(others.map((square) => square - SIZE)),
    spell(men, others, PAWNS),
    rankOfSet(pieces.map((square) => free.indexOf(square))),
    spell(men, pieces, PIECES),
  ];
  return found.first + found.radices.reduce((sum, radix, place) => sum * radix + BigInt(digits[place] ?? 0), 0n);
}

function digitsOf(number: bigint, { first, radices }: PositionClass): bigint[] {
  const digits: bigint[] = [];
  let rest = number - first;
  for (const radix of radices.toReversed()) {
    digits.unshift(rest % radix);
    rest /= radix;
  }
  return digits;
}

/** Nothing for a number past the last class. Men may land on each other, and the position need not be legal. */
export function positionNumbered(number: bigint): Position | undefined {
  const found = CLASSES.find(({ end }) => number < end);
  if (!found) return undefined;
  const [side, whiteKing, blackKing, pair = 0n, pawnSet = 0n, colours = 0n, pieceSet = 0n, kinds = 0n] = digitsOf(
    number,
    found,
  );
  const turn = side === 0n ? WHITE : BLACK;
  const men = Array.from({ length: SQUARES }, () => EMPTY);
  let castling = '';
  for (const owner of [WHITE, BLACK] as const) {
    const digit = Number(owner === WHITE ? whiteKing : blackKing);
    const rights = CASTLINGS.filter((each) => each.side === owner).filter(
      (_, wing) => digit >= SQUARES && (digit - SQUARES + 1) & (1 << wing),
    );
    men[rights[0]?.king ?? digit] = manOf(owner, 'k');
    castling += rights.map(({ right }) => right).join('');
  }
  let enPassant: number | undefined;
  if (found.hasEnPassant) {
    const lower = (turn === WHITE ? 4 : 3) * SIZE + Number(pair / 2n);
    const [mover, taker] = pair % 2n === 1n ? [lower + 1, lower] : [lower, lower + 1];
    men[mover] = manOf(opponentOf(turn), 'p');
    men[taker] = manOf(turn, 'p');
    enPassant = mover + forwards(turn);
  }
  for (const [place, member] of setOfRank(pawnSet, found.pawns - (found.hasEnPassant ? 2 : 0)).entries()) {
    men[member + SIZE] = letterAt(colours, place, PAWNS);
  }
  const free = squaresWith(men.join(''), EMPTY);
  for (const [place, member] of setOfRank(pieceSet, found.men - found.pawns).entries()) {
    men[free[member] ?? 0] = letterAt(kinds, place, PIECES);
  }
  return { men: men.join(''), turn, castling, enPassant };
}
