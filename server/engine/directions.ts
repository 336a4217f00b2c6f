import { DIRECTIONS, type Direction } from './definitions.ts';

export const DIRECTION_LETTERS: Readonly<Record<Direction, string>> = {
  north: 'n',
  east: 'e',
  south: 's',
  west: 'w',
  up: 'u',
  down: 'd',
  northeast: 'ne',
  northwest: 'nw',
  southeast: 'se',
  southwest: 'sw',
};

export const OPPOSITE: Readonly<Record<Direction, Direction>> = {
  north: 'south',
  east: 'west',
  south: 'north',
  west: 'east',
  up: 'down',
  down: 'up',
  northeast: 'southwest',
  northwest: 'southeast',
  southeast: 'northwest',
  southwest: 'northeast',
};

/** Reads a direction's letters, its name, or the start of its name. */
export function parseDirection(word: string): Direction | undefined {
  const lower = word.toLowerCase();
  if (lower === '') return undefined;
  return (
    DIRECTIONS.find((direction) => DIRECTION_LETTERS[direction] === lower) ??
    DIRECTIONS.find((direction) => direction.startsWith(lower))
  );
}
