import { clamp } from './numbers.ts';
import type { MapPlace } from './scene-views.ts';

const STEPS: ReadonlyMap<string, readonly [number, number]> = new Map([
  ['north', [0, -1]],
  ['northeast', [1, -1]],
  ['east', [1, 0]],
  ['southeast', [1, 1]],
  ['south', [0, 1]],
  ['southwest', [-1, 1]],
  ['west', [-1, 0]],
  ['northwest', [-1, -1]],
]);
/** No client draws more columns or rows than this. */
const LONGEST_SIDE = 41;

export interface Way {
  readonly from: MapPlace;
  readonly east: number;
  readonly south: number;
  /** How many cells away the place at its other end is. 0 if it leads to nowhere on the map. */
  readonly reach: number;
}

export interface MapLayout {
  readonly columns: number;
  readonly rows: number;
  /** Counted from 0 at the north-west corner. */
  readonly places: readonly MapPlace[];
  readonly ways: readonly Way[];
}

/** As much of a map as fits in `mostColumns`, around the player. */
export function layOutMap(all: readonly MapPlace[], mostColumns = LONGEST_SIDE): MapLayout {
  const centre = all.find((place) => place.here) ?? all[0];
  if (!centre) return { columns: 0, rows: 0, places: [], ways: [] };
  const across = windowOn(all, centre, 'column', Math.min(mostColumns, LONGEST_SIDE));
  const down = windowOn(all, centre, 'row', LONGEST_SIDE);
  const places = all
    .map((place) => ({ ...place, column: place.column - across.first, row: place.row - down.first }))
    .filter(({ column, row }) => column >= 0 && column < across.size && row >= 0 && row < down.size);
  return { columns: across.size, rows: down.size, places, ways: waysBetween(places) };
}

function windowOn(
  places: readonly MapPlace[],
  centre: MapPlace,
  axis: 'column' | 'row',
  most: number,
): { first: number; size: number } {
  const least = places.reduce((found, place) => Math.min(found, place[axis]), Infinity);
  const greatest = places.reduce((found, place) => Math.max(found, place[axis]), -Infinity);
  const size = Math.min(greatest - least + 1, most);
  return { first: clamp(centre[axis] - Math.floor(size / 2), least, greatest - size + 1), size };
}

/** A way crosses empty cells only to meet one that comes back. */
function waysBetween(places: readonly MapPlace[]): Way[] {
  const byCell = new Map(places.map((place) => [`${place.column},${place.row}`, place]));
  const reachOf = (from: MapPlace, east: number, south: number): number => {
    for (let reach = 1; reach < LONGEST_SIDE; reach++) {
      const met = byCell.get(`${from.column + east * reach},${from.row + south * reach}`);
      if (met) return reach === 1 || stepsFrom(met).some(([x, y]) => x === -east && y === -south) ? reach : 0;
    }
    return 0;
  };
  return places.flatMap((from) =>
    stepsFrom(from).map(([east, south]) => ({ from, east, south, reach: reachOf(from, east, south) })),
  );
}

function stepsFrom({ ways = [] }: MapPlace): (readonly [number, number])[] {
  return ways.map((way) => STEPS.get(way)).filter((step) => step !== undefined);
}
