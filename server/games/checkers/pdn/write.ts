import type { Score } from '../../table/game.ts';
import { isSame } from '../endings.ts';
import { writeFen } from '../fen.ts';
import { BLACK, START, WHITE, type Position } from '../position.ts';

const LINE_WIDTH = 79;

function tag(name: string, value: string): string {
  return `[${name} "${value
    .replace(/[\p{Cc}\u2028\u2029]/gu, ' ')
    .replace(/["\\]/g, '\\$&')
    .replace(/[“”]/g, '\\"')}"]`;
}

function resultOf({ result }: Score<Position>): string {
  if (result === 'unfinished') return '*';
  if (result === 'draw') return '1/2-1/2';
  return result === BLACK ? '1-0' : '0-1';
}

function numbered({ start, moves }: Score<Position>): string[] {
  return moves.map((move, index) => {
    const ply = index + start.turn;
    if (ply % 2 === 0) return `${ply / 2 + 1}. ${move}`;
    return index === 0 ? `1... ${move}` : move;
  });
}

function inLines(items: readonly string[]): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const last = lines.at(-1);
    if (last === undefined || last.length + 1 + item.length > LINE_WIDTH) lines.push(item);
    else lines[lines.length - 1] = `${last} ${item}`;
  }
  return lines;
}

export function writePdn(score: Score<Position>): string {
  const { start, names, date } = score;
  return [
    tag('Event', 'Casual game'),
    tag('Date', date?.replaceAll('-', '.') ?? '????.??.??'),
    tag('Black', names[BLACK] ?? '?'),
    tag('White', names[WHITE] ?? '?'),
    tag('Result', resultOf(score)),
    tag('GameType', '21'),
    ...(isSame(start, START) ? [] : [tag('SetUp', '1'), tag('FEN', writeFen(start))]),
    '',
    ...inLines([...numbered(score), resultOf(score)]),
  ].join('\n');
}
