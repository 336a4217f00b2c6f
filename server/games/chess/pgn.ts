import { isRefusal, refuse, type Refusal } from '../../engine/index.ts';
import type { Score, ScoreFormat } from '../table/game.ts';
import { readFen, writeFen } from './fen.ts';
import { BLACK, SIDES, WHITE } from './position.ts';
import { parseMove } from './referee.ts';
import { play, START, type State } from './rules.ts';

const LINE_WIDTH = 79;
const MOST_CHARACTERS = 100_000;
/** Far longer than any tournament game, and short enough to check without keeping the world waiting for long. */
const MOST_MOVES = 500;

const RESULTS = [
  { text: '1-0', result: WHITE },
  { text: '0-1', result: BLACK },
  { text: '1/2-1/2', result: 'draw' },
  { text: '*', result: 'unfinished' },
] as const;

const TAG = /^\[\s*(\w+)\s*"(.*)"\s*\]$/;
/** A tag, a comment, an escaped line, a glyph, a move number, a word, or any other character. */
const TOKEN = /\[\s*\w+\s*"(?:[^"\\\n]|\\.)*"\s*\]|\{[^}]*\}?|;.*|^%.*|\$\d+|\d+\.+|[^\s(){};$[]+|\S/gm;
const REMARK = /^(?:[{;%$]|(?:\d*\.+|\d+|[!?]+|e\.p\.)$)/;

function tag([name, value]: readonly [string, string]): string {
  return `[${name} "${value.replace(/\p{Cc}+/gu, ' ').replace(/["\\]/g, '\\$&')}"]`;
}

function wrapped(words: readonly string[]): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const last = lines.at(-1);
    if (last === undefined || last.length + word.length >= LINE_WIDTH) lines.push(word);
    else lines[lines.length - 1] = `${last} ${word}`;
  }
  return lines;
}

function numbered(start: State, san: string, index: number): string {
  const ply = start.turn + index;
  const number = start.moveNumber + Math.floor(ply / 2);
  if (ply % 2 === WHITE) return `${number}. ${san}`;
  return index === 0 ? `${number}... ${san}` : san;
}

function write({ start, moves, names, result, date }: Score<State>): string {
  const ending = RESULTS.find((each) => each.result === result)?.text ?? '*';
  const fen = writeFen(start);
  const tags = Object.entries({
    Event: 'Casual game',
    Site: 'Mudwright',
    Date: date?.replaceAll('-', '.') ?? '????.??.??',
    Round: '-',
    White: names[WHITE] ?? '?',
    Black: names[BLACK] ?? '?',
    Result: ending,
    ...(fen === writeFen(START) ? {} : { SetUp: '1', FEN: fen }),
  });
  return [...tags.map(tag), '', ...wrapped([...moves.map((san, index) => numbered(start, san, index)), ending])].join(
    '\n',
  );
}

interface Sheet {
  /** By name, in lower case. */
  readonly tags: ReadonlyMap<string, string>;
  /** The main line. */
  readonly words: readonly string[];
  readonly ending?: string;
}

function firstSheet(text: string): Sheet | Refusal {
  const tags = new Map<string, string>();
  const words: string[] = [];
  let depth = 0;
  for (const [token] of text.matchAll(TOKEN)) {
    if (token.startsWith('{') && !token.endsWith('}')) return refuse('A comment in that PGN is never closed.');
    const [, name, value = ''] = TAG.exec(token) ?? [];
    if (name !== undefined && words.length > 0) break;
    if (name !== undefined) tags.set(name.toLowerCase(), value.replace(/\\(.)/g, '$1'));
    else if (token === '[')
      return refuse('A tag in that PGN is broken. A tag looks like {tag}.', { tag: '[Round "1"]' });
    else if (token === '(') depth++;
    else if (token === ')' && depth > 0) depth--;
    else if (depth > 0 || REMARK.test(token)) continue;
    else if (RESULTS.some((each) => each.text === token)) return { tags, words, ending: token };
    else words.push(token);
  }
  return depth > 0 ? refuse('A bracket in that PGN is never closed.') : { tags, words };
}

function replay(start: State, words: readonly string[]): string[] | Refusal {
  const moves: string[] = [];
  let state = start;
  for (const word of words) {
    const reading = parseMove(state, word);
    if (isRefusal(reading)) {
      const slots = { side: SIDES[state.turn], number: state.moveNumber, word: word.slice(0, 20) };
      return refuse('Move {number} for {side} in that PGN, "{word}", is not one legal move.', slots);
    }
    moves.push(reading.move.san);
    state = play(state, reading.move);
  }
  return moves;
}

function read(text: string): Score<State> | Refusal {
  if (text.length > MOST_CHARACTERS)
    return refuse('A PGN can have {most} characters at most.', { most: MOST_CHARACTERS });
  const sheet = firstSheet(text);
  if (isRefusal(sheet)) return sheet;
  const { tags, words, ending = tags.get('result') } = sheet;
  if (tags.size + words.length === 0) return refuse('There is no game in that. A PGN looks like "1. e4 e5 2. Nf3".');
  if (words.length > 2 * MOST_MOVES) return refuse('A game can have {most} moves at most.', { most: MOST_MOVES });
  const fen = tags.get('fen');
  const start = fen === undefined ? START : readFen(fen);
  if (isRefusal(start)) return start;
  const moves = replay(start, words);
  if (isRefusal(moves)) return moves;
  return {
    start,
    moves,
    names: SIDES.map((side) => tags.get(side.toLowerCase()) ?? '?'),
    result: RESULTS.find((each) => each.text === ending)?.result ?? 'unfinished',
    date: /^\d{4}\.\d\d\.\d\d$/.exec(tags.get('date') ?? '')?.[0].replaceAll('.', '-'),
  };
}

export const pgn: ScoreFormat<State> = { name: 'pgn', write, read };
