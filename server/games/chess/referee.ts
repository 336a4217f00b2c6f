import { refuse, type Refusal } from '../../engine/index.ts';
import { listInWords } from '../../protocol/text.ts';
import {
  CASTLINGS,
  EMPTY,
  fileOf,
  forwards,
  kindInWords,
  manOf,
  nameOf,
  ownerOf,
  rankOf,
  SIDES,
  squareNamed,
  squaresWith,
  WHITE,
} from './position.ts';
import { attackersOf, isInCheck, movesOf, type Move, type State } from './rules.ts';

type Reading = { readonly move: Move } | Refusal;

/** What a player asked for. The piece and its starting square may be given only in part. */
interface Wish {
  readonly kind: string | undefined;
  readonly file: string;
  readonly rank: string;
  readonly to: number;
  readonly promotion: string | undefined;
}

const ORNAMENTS = /e\.?p\.?$|\bto\b|[\s,x:=()+#!?\u2010-\u2015-]/gi;
const CASTLING = /^[o0]{2,3}$/i;
const AFTER_PIECE = /^([a-h]?)([1-8]?)([a-h][1-8])([kqrbnp])?$/;

function oneOf(moves: readonly Move[]): string {
  return listInWords(
    moves.map(({ san }) => san),
    'or',
  );
}

function wishOf(kind: string | undefined, text: string): Wish[] {
  const [, file = '', rank = '', target, promotion] = AFTER_PIECE.exec(text) ?? [];
  if (target === undefined) return [];
  return [{ kind: kind ?? (file && rank ? undefined : 'p'), file, rank, to: squareNamed(target), promotion }];
}

/** A leading b may be a file or a bishop. The likelier meaning comes first. */
function wishesIn(text: string): Wish[] {
  const lower = text.toLowerCase();
  const bySquare = wishOf(undefined, lower);
  const byPiece = /^[kqrbnp]/.test(lower) ? wishOf(lower.charAt(0), lower.slice(1)) : [];
  const namesBothSquares = bySquare.some(({ file, rank }) => file && rank);
  if (text.startsWith('B') && byPiece.length > 0) return namesBothSquares ? [...byPiece, ...bySquare] : byPiece;
  return namesBothSquares ? bySquare : [...bySquare, ...byPiece];
}

function squaresMeant({ men, turn }: State, { kind = 'kqrbnp', file, rank }: Wish): number[] {
  return squaresWith(men, manOf(turn, kind)).filter((at) => nameOf(at).startsWith(file) && nameOf(at).endsWith(rank));
}

function movesMeant(state: State, wish: Wish): Move[] {
  const squares = squaresMeant(state, wish);
  // "d5" is a step, and never a capture.
  const isStep = wish.kind === 'p' && !wish.file;
  return movesOf(state).filter(
    ({ from, to }) => to === wish.to && squares.includes(from) && (!isStep || fileOf(from) === fileOf(to)),
  );
}

function castle(state: State, wing: 'k' | 'q'): Reading {
  const { men, turn, castling } = state;
  const king = men.indexOf(manOf(turn, 'k'));
  const step = wing === 'k' ? 1 : -1;
  const move = movesOf(state).find(({ from, to }) => from === king && to === king + 2 * step);
  if (move) return { move };
  const slots = { side: SIDES[turn], wing: wing === 'k' ? 'kingside' : 'queenside' };
  const because = (why: string): Refusal => refuse('{side} cannot castle {wing}: {why}.', { ...slots, why });
  const right = CASTLINGS.find((each) => each.right === manOf(turn, wing) && castling.includes(each.right));
  if (!right) return because('the king or that rook has already moved or gone');
  if (/[^.]/.test(men.slice(Math.min(king, right.rook) + 1, Math.max(king, right.rook)))) {
    return because('there is a piece between the king and the rook');
  }
  return because(isInCheck(state) ? 'the king is in check' : 'the king would cross or land on an attacked square');
}

/** Whether it could go there if its own king did not matter. */
function reaches(state: State, from: number, to: number): boolean {
  const { men, turn, enPassant } = state;
  const attacks = attackersOf(state, to, turn).includes(from);
  if (men[from] !== manOf(turn, 'p') || men[to] !== EMPTY || to === enPassant) return attacks;
  const ahead = from + forwards(turn);
  const isUnmoved = rankOf(from) === (turn === WHITE ? 1 : 6);
  return to === ahead || (isUnmoved && men[ahead] === EMPTY && to === ahead + forwards(turn));
}

function whyIllegal(state: State, wish: Wish): string {
  const { men, turn } = state;
  const [side, target, origin] = [SIDES[turn], nameOf(wish.to), wish.file + wish.rank];
  const squares = squaresMeant(state, wish);
  const [first] = squares;
  if (first === undefined) {
    const where = origin.length === 2 ? ` on ${origin}` : origin && ` on ${wish.file ? 'file' : 'rank'} ${origin}`;
    return `${side} has no ${kindInWords(wish.kind ?? '')}${where}.`;
  }
  const kind = kindInWords(men.charAt(first));
  if (ownerOf(men.charAt(wish.to)) === turn)
    return `${side}'s own ${kindInWords(men.charAt(wish.to))} is on ${target}.`;
  const captures = movesMeant(state, { ...wish, kind: undefined }).filter(({ from }) => squares.includes(from));
  if (captures.length > 0) return `A pawn's capture starts with its file: type ${oneOf(captures)}.`;
  if (squares.some((from) => reaches(state, from, wish.to))) {
    return `That would ${isInCheck(state) ? 'leave' : 'put'} ${side}'s king in check.`;
  }
  return squares.length > 1
    ? `No ${side.toLowerCase()} ${kind} can move to ${target}.`
    : `The ${kind} on ${nameOf(first)} cannot move to ${target}.`;
}

function refuseWish(state: State, wish: Wish): Reading {
  const squares = squaresMeant(state, wish);
  const home = CASTLINGS.find(({ side, king }) => side === state.turn && squares.includes(king))?.king;
  if (home !== undefined && state.men[home] === manOf(state.turn, 'k') && Math.abs(wish.to - home) === 2) {
    return castle(state, wish.to > home ? 'k' : 'q');
  }
  const instead = movesOf(state).filter(({ from }) => squares.includes(from));
  const advice =
    instead.length > 0 && instead.length <= 8 ? `Try ${oneOf(instead)}.` : 'Type "moves" to see what can be played.';
  return refuse('{why} {advice}', { why: whyIllegal(state, wish), advice });
}

function chooseAmong(meant: readonly Move[], { promotion }: Wish): Reading {
  const fitting = meant.filter((move) => move.promotion === promotion);
  const [move] = fitting;
  if (move && fitting.length === 1) return { move };
  if (move) return refuse('More than one piece can go there. Say which: {moves}.', { moves: oneOf(fitting) });
  if (meant.some((each) => each.promotion)) {
    const moves = oneOf(meant.toReversed());
    return refuse('Say whether the pawn becomes a queen, a rook, a bishop or a knight: {moves}.', { moves });
  }
  return refuse('Only a pawn that reaches the far rank is promoted. Type {moves}.', { moves: oneOf(meant) });
}

export function parseMove(state: State, typed: string): Reading {
  const text = typed.trim().replace(ORNAMENTS, '');
  if (CASTLING.test(text)) return castle(state, text.length === 2 ? 'k' : 'q');
  const wishes = wishesIn(text);
  for (const wish of wishes) {
    const meant = movesMeant(state, wish);
    if (meant.length > 0) return chooseAmong(meant, wish);
  }
  // "bc4" without a pawn's capture in sight is more likely to be about the bishop.
  const likeliest = wishes.find((wish) => wish.kind !== 'p' && squaresMeant(state, wish).length > 0) ?? wishes[0];
  if (likeliest) return refuseWish(state, likeliest);
  return refuse(
    'That is not a chess move. Type one like "move e4", "move Nf3", "move e2e4" or "move O-O". "moves" lists them.',
  );
}
