import { refuse, type Refusal } from '../../../engine/index.ts';
import { listInWords } from '../../../protocol/text.ts';
import type { Score } from '../../table/game.ts';
import { positionInFen } from '../fen.ts';
import { listedMoves, notationOf, pathOf, play, type Move } from '../moves.ts';
import { BLACK, ownerOf, SIDES, START, WHITE, type Position } from '../position.ts';
import { numberOf, squareNumbered } from '../squares.ts';
import { writtenGames, type Written, type WrittenGame } from './scan.ts';

/** Why a game does not replay. */
export interface Fault {
  readonly line: number;
  /** From 1, counting both sides' moves. Absent if the fault is in the tags. */
  readonly ply?: number;
  /** A clause. */
  readonly cause: string;
}

const ENGLISH_DRAUGHTS = 21;
const LONGEST_QUOTE = 40;
const RESULTS = new Map<string, Score<Position>['result']>([
  ['1-0', BLACK],
  ['2-0', BLACK],
  ['0-1', WHITE],
  ['0-2', WHITE],
  ['1/2-1/2', 'draw'],
  ['½-½', 'draw'],
  ['1-1', 'draw'],
]);

function quoted(text: string): string {
  return `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text}"`;
}

/** A record may leave out any of the squares that a capture lands on along its way. */
function fits(move: Move, squares: readonly number[]): boolean {
  if (move.from !== squares[0] || move.to !== squares.at(-1)) return false;
  let next = 0;
  return squares.slice(1, -1).every((square) => (next = move.via.indexOf(square, next) + 1) > 0);
}

function whyIllegal(position: Position, legal: readonly Move[], from: number): string {
  const side = SIDES[position.turn];
  if (legal.length === 0) return `the game is over, as ${side} has no move`;
  if (ownerOf(position, from) !== position.turn) return `${side} has no piece on ${numberOf(from)}`;
  const choice = (moves: readonly Move[]): string => listInWords(moves.map(notationOf), 'or');
  if (legal.some((move) => move.captured !== 0)) return `${side} must capture, with ${choice(legal)}`;
  const others = legal.filter((move) => move.from === from);
  return `the piece on ${numberOf(from)} ${others.length > 0 ? `can only play ${choice(others)}` : 'cannot move'}`;
}

/** The move, or why there is none. Records mix up `-` and `x`, so only the squares count. */
function moveFor(position: Position, text: string): Move | string {
  const words = text.split(/ ?[-–xX×:] ?/, 32);
  if (words.length < 2 || !words.every((word) => /^\d+$/.test(word))) return `${quoted(text)} is not a move`;
  const squares = words.flatMap((word) => squareNumbered(Number(word)) ?? []);
  const [from] = squares;
  if (from === undefined || squares.length < words.length) {
    return `${quoted(text)} is not a move: the squares run from 1 to 32`;
  }
  const legal = listedMoves(position);
  const fitting = legal.filter((move) => fits(move, squares));
  const move = fitting.find((one) => pathOf(one).length === squares.length) ?? fitting[0];
  return move ?? `${quoted(text)} is illegal: ${whyIllegal(position, legal, from)}`;
}

function startOf({ tags }: WrittenGame): Position | Fault {
  const [type, fen] = [tags.get('gametype'), tags.get('fen')];
  if (type && /^\d/.test(type.text) && Number.parseInt(type.text, 10) !== ENGLISH_DRAUGHTS) {
    return { line: type.line, cause: `GameType ${quoted(type.text)} is not English draughts (${ENGLISH_DRAUGHTS})` };
  }
  if (!fen?.text.trim()) return START;
  const position = positionInFen(fen.text);
  return typeof position === 'string' ? { line: fen.line, cause: `the FEN cannot be used: ${position}` } : position;
}

function resultIn(text = ''): Score<Position>['result'] | undefined {
  return RESULTS.get(text.replaceAll(' ', '').replace('–', '-'));
}

function dateIn(tag: Written | undefined): { date?: string } {
  return tag && /^\d{4}[-./]\d\d[-./]\d\d$/.test(tag.text) ? { date: tag.text.replace(/\D/g, '-') } : {};
}

function replay(game: WrittenGame): Score<Position> | Fault {
  const start = startOf(game);
  if ('cause' in start) return start;
  const moves: string[] = [];
  let position = start;
  for (const { line, text } of game.moves.slice(0, game.damage?.soundMoves)) {
    const move = moveFor(position, text);
    if (typeof move === 'string') return { line, ply: moves.length + 1, cause: move };
    moves.push(notationOf(move));
    position = play(position, move);
  }
  const { tags, damage } = game;
  if (damage) return { line: damage.line, cause: damage.text, ...(moves.length > 0 && { ply: moves.length + 1 }) };
  return {
    start,
    moves,
    names: SIDES.map((side) => tags.get(side.toLowerCase())?.text.replace(/^\?$/, '') || side),
    result: resultIn(tags.get('result')?.text) ?? resultIn(game.result) ?? 'unfinished',
    ...dateIn(tags.get('date')),
  };
}

/** Each game of the text in turn, checked move by move. */
export function* replayAll(text: string): Generator<Score<Position> | Fault, undefined> {
  for (const game of writtenGames(text)) yield replay(game);
}

export function readPdn(text: string): Score<Position> | Refusal {
  const first = replayAll(text).next().value;
  if (!first) return refuse('There is no game in that. PDN looks like this: 1. 11-15 23-19 2. 8-11');
  if (!('cause' in first)) return first;
  const { ply, cause } = first;
  return refuse('That game cannot be loaded{where}: {cause}.', { where: ply ? `, at ply ${ply}` : '', cause });
}
