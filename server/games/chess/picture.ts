import type { BoardPiece } from '../../protocol/board-view.ts';
import type { Picture } from '../table/game.ts';
import {
  BLACK,
  EMPTY,
  fileOf,
  FILES,
  forwards,
  isDark,
  kindInWords,
  KINDS,
  manOf,
  nameOf,
  ownerOf,
  rankOf,
  SIDES,
  SIZE,
  SQUARE_NAMES,
  squaresWith,
  WHITE,
  type Position,
} from './position.ts';
import { isInCheck, type Move } from './rules.ts';

/** Both sides use the solid shapes, which a page can fill with either shade. */
const GLYPHS: Readonly<Record<string, string>> = { k: '♚', q: '♛', r: '♜', b: '♝', n: '♞', p: '♟' };
const COLUMN_LABELS = FILES.split('');
const ROW_LABELS = COLUMN_LABELS.map((_, row) => String(SIZE - row));

/** Turns a square into its cell, and a cell into its square. */
function upsideDown(index: number): number {
  return (SIZE - 1 - rankOf(index)) * SIZE + fileOf(index);
}

function manInWords(man: string): string {
  return `${ownerOf(man) === WHITE ? 'white' : 'black'} ${kindInWords(man)}`;
}

function pieceOf(man: string): BoardPiece | undefined {
  if (man === EMPTY) return undefined;
  const shade = ownerOf(man) === WHITE ? 'light' : 'dark';
  return { name: manInWords(man), letter: man, shade, shape: 'glyph', glyph: GLYPHS[man.toLowerCase()] };
}

function inWords(position: Position): string[] {
  const { men, turn, enPassant } = position;
  const lines = ([WHITE, BLACK] as const).flatMap((side) =>
    Object.entries(KINDS).flatMap(([kind, word]) => {
      const names = squaresWith(men, manOf(side, kind)).map(nameOf).toSorted();
      return names.length === 0 ? [] : `${SIDES[side]} ${word}${names.length > 1 ? 's' : ''}: ${names.join(', ')}.`;
    }),
  );
  if (enPassant !== undefined) lines.push(`The pawn on ${nameOf(enPassant - forwards(turn))} can be taken en passant.`);
  if (isInCheck(position)) lines.push(`${SIDES[turn]} is in check.`);
  return lines;
}

export function pictureOf(position: Position): Picture {
  const cells = SQUARE_NAMES.map((_, cell) => {
    const square = upsideDown(cell);
    return { name: nameOf(square), dark: isDark(square), piece: pieceOf(position.men.charAt(square)) };
  });
  return { columnLabels: COLUMN_LABELS, rowLabels: ROW_LABELS, cells, spoken: inWords(position) };
}

export function cellsOf({ from, to }: Move): number[] {
  return [upsideDown(from), upsideDown(to)];
}

/** "white pawn from e7 to d8, taking a rook, promoted to a queen, check". */
export function narrate({ men, turn }: Position, { from, to, promotion, san }: Move): string {
  const parts = [
    san.startsWith('O')
      ? `${SIDES[turn]} castles ${to > from ? 'kingside' : 'queenside'}`
      : `${manInWords(men.charAt(from))} from ${nameOf(from)} to ${nameOf(to)}`,
  ];
  if (men[to] !== EMPTY) parts.push(`taking a ${kindInWords(men.charAt(to))}`);
  else if (san.includes('x')) parts.push(`taking the pawn on ${nameOf(to - forwards(turn))} en passant`);
  if (promotion) parts.push(`promoted to a ${kindInWords(promotion)}`);
  if (/[+#]$/.test(san)) parts.push(san.endsWith('#') ? 'checkmate' : 'check');
  return parts.join(', ');
}
