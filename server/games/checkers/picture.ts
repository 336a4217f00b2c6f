import type { BoardCell, BoardPiece } from '../../protocol/board-view.ts';
import { listInWords } from '../../protocol/text.ts';
import type { Picture } from '../table/game.ts';
import { pathOf, play, type Move } from './moves.ts';
import { BLACK, ownerOf, piecesOf, SIDES, WHITE, type Position } from './position.ts';
import { columnOf, has, numberOf, rowOf, SIZE, squareAt, squaresIn } from './squares.ts';

const LABELS = Array.from({ length: SIZE }, (_, index) => String(index + 1));
const UNPLAYED: BoardCell = {};

const PIECES = [
  {
    man: { name: 'black man', letter: 'b', shade: 'dark', shape: 'disc' },
    king: { name: 'black king', letter: 'B', shade: 'dark', shape: 'crowned-disc' },
  },
  {
    man: { name: 'white man', letter: 'w', shade: 'light', shape: 'disc' },
    king: { name: 'white king', letter: 'W', shade: 'light', shape: 'crowned-disc' },
  },
] as const;

function pieceOn(position: Position, square: number): BoardPiece | undefined {
  const owner = ownerOf(position, square);
  return owner === undefined ? undefined : PIECES[owner][has(position.kings, square) ? 'king' : 'man'];
}

function cellAt(position: Position, index: number): BoardCell {
  const square = squareAt((index % SIZE) + 1, Math.floor(index / SIZE) + 1);
  if (square === undefined) return UNPLAYED;
  return { name: String(numberOf(square)), dark: true, piece: pieceOn(position, square) };
}

function numbersIn(set: number): string[] {
  return squaresIn(set).map((square) => String(numberOf(square)));
}

function pieceLists(position: Position): string[] {
  return ([BLACK, WHITE] as const).flatMap((side) => {
    const pieces = piecesOf(position, side);
    if (pieces === 0) return [`${SIDES[side]} has no pieces.`];
    return Object.entries({ men: pieces & ~position.kings, kings: pieces & position.kings })
      .filter(([, set]) => set !== 0)
      .map(([rank, set]) => `${SIDES[side]} ${rank}: ${numbersIn(set).join(', ')}.`);
  });
}

export function pictureOf(position: Position): Picture {
  const cells: BoardCell[] = [];
  for (let index = 0; index < SIZE * SIZE; index++) cells.push(cellAt(position, index));
  return { columnLabels: LABELS, rowLabels: LABELS, cells, spoken: pieceLists(position) };
}

export function cellsOf(move: Move): number[] {
  return pathOf(move).map((square) => (rowOf(square) - 1) * SIZE + columnOf(square) - 1);
}

/** "black man from 22 to 31, taking 26, crowned". */
export function narrate(position: Position, move: Move): string {
  const overwritten = (position.black | position.white) & (1 << move.to) & ~(1 << move.from);
  const taken = numbersIn(move.captured | overwritten);
  const crowned = !has(position.kings, move.from) && has(play(position, move).kings, move.to);
  return [
    `${pieceOn(position, move.from)?.name ?? 'piece'} from ${pathOf(move).map(numberOf).join(' to ')}`,
    ...(taken.length > 0 ? [`taking ${listInWords(taken)}`] : []),
    ...(crowned ? ['crowned'] : []),
  ].join(', ');
}
