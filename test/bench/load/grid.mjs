import { writeFileSync } from 'node:fs';

const TEXT = 'a lane that winds between a thorn hedge and a low wall of flints, '.repeat(7);

/** Writes a colon-format world whose edges join up. Each room has 500 characters of text, and each tenth an object. */
export function writeGrid(file, { rows, columns }) {
  const label = (row, column) => ((row + rows) % rows) * columns + ((column + columns) % columns) + 1;
  const lines = Array.from({ length: rows * columns }, (_, index) => {
    const [row, column] = [Math.floor(index / columns), index % columns];
    const exits = [label(row - 1, column), label(row, column + 1), label(row + 1, column), label(row, column - 1)];
    return `${index + 1}:${TEXT}by the milestone No${index + 1}:${exits.join(':')}:${index % 10 === 0 ? 'acorn' : ''}\n`;
  });
  writeFileSync(file, lines.join(''));
  return file;
}

export const HUNDRED_THOUSAND = { rows: 250, columns: 400 };

export const roomShownIn = (reply) => Number(/milestone\s+No(\d+)/.exec(reply)?.[1]);
