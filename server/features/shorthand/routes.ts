import { command, directionCalled, refuse, type Direction } from '../../engine/index.ts';

export interface Leg {
  readonly direction: Direction;
  readonly count: number;
}

/** Reads `3n2e`, `2 north, east` or `nnw`. Letters that name one direction, as `ne` does, mean that one. */
export function parseRoute(text: string): Leg[] | undefined {
  const route = text.toLowerCase().replaceAll(',', ' ');
  if (/[^a-z\d ]|\d +\d|(?<!\d)0/.test(route) || !/[a-z]$/.test(route)) return undefined;
  const legs: Leg[] = [];
  for (const [, digits = '1', letters = ''] of route.matchAll(/(?:(\d+) *)?([a-z]+)/g)) {
    for (const [index, word] of (directionCalled(letters) ? [letters] : letters.split('')).entries()) {
      const direction = directionCalled(word);
      if (!direction) return undefined;
      legs.push({ direction, count: index === 0 ? Number(digits) : 1 });
    }
  }
  return legs;
}

/** A typed route becomes its steps before it could get here. */
export const walk = command({
  syntax: 'walk <route:text?>',
  aliases: ['speedwalk'],
  group: 'Moving',
  role: 'player',
  spelledOut: true,
  help: 'Follow a route, stopping at the first step that fails. "walk 3n 2e u" goes north three times, east twice, then up. "3n2eu" alone does the same.',
  run: () => refuse('Type a route such as "walk 3n 2e u", which goes north three times, east twice, then up.'),
});
