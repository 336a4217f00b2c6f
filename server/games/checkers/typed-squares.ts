import { refuse, type Refusal } from '../../engine/index.ts';
import { squareAt, squareNumbered } from './squares.ts';

/** A move names at least two squares. */
export type Route = readonly [number, number, ...number[]];

function notAMove(text: string): Refusal {
  return refuse(
    '"{text}" is not a move. Name the square to move from and the one to move to, as in "move 11-15". ' +
      '"board numbers" shows the squares.',
    { text },
  );
}

function readSquare(word: string): number | Refusal {
  const [first = 0, row] = word.split(',').map(Number);
  if (row === undefined) {
    return squareNumbered(first) ?? refuse('There is no square {word}. They run from 1 to 32.', { word });
  }
  return (
    squareAt(first, row) ??
    refuse(
      'Column {first}, row {row} is not a square that is played on. Both run from 1 to 8, and both must be odd or both even.',
      {
        first,
        row,
      },
    )
  );
}

/** Reads standard numbers (`11-15`, `9x18x27`, `11 to 15`) or columns and rows (`3,3 4,4`). */
export function readRoute(text: string): Route | Refusal {
  const words = text
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/ ?, ?/g, ',')
    .split(/(?:[-–x× ]|to)+/i);
  if (!words.every((word) => /^\d{1,3}(,\d{1,3})?$/.test(word))) return notAMove(text);
  const squares: number[] = [];
  for (const word of words) {
    const square = readSquare(word);
    if (typeof square !== 'number') return square;
    squares.push(square);
  }
  const [from, to, ...rest] = squares;
  return from === undefined || to === undefined ? notAMove(text) : [from, to, ...rest];
}

/** In `game checkers 33-44`, each pair of digits is a column and a row. */
export function fromGameCommand(text: string): string | Refusal {
  const bare = text.replace(/\s/g, '');
  if (/^\d,?\d(-\d,?\d)+$/.test(bare)) return bare.replace(/(\d),?(\d)/g, '$1,$2');
  return refuse('Give the column and row to move from and to, as in "game checkers 33-44".');
}
