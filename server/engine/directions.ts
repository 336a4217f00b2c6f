import { DIRECTION_LETTERS } from '../protocol/directions.ts';
import { DIRECTIONS, type Direction } from './definitions.ts';

export { DIRECTION_LETTERS };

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

/** Only a direction's whole name or its letters, since "do" may be the start of "door". */
export function directionCalled(word: string): Direction | undefined {
  return DIRECTIONS.find((direction) => direction === word || DIRECTION_LETTERS[direction] === word);
}
