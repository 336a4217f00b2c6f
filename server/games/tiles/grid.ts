import { z } from 'zod';
import { labelOf, trait, written, type AreaDef, type RoomDef } from '../../engine/index.ts';
import { COMPASS, type Compass, type Thing } from './kinds.ts';

const { mapping, scalar, whole } = written;

export const tileTrait = trait({
  name: 'tile',
  on: ['room'],
  schema: mapping({
    column: whole(1),
    row: whole(1),
    things: z.array(mapping({ text: scalar, type: whole(1, 10) })).optional(),
    blocked: mapping({
      north: scalar.optional(),
      east: scalar.optional(),
      south: scalar.optional(),
      west: scalar.optional(),
    }).optional(),
  }).describe('Makes the room a tile of a map: where it lies, what is on it, and what blocks the ways from it.'),
});

export interface Placed extends Thing {
  /** Stored in runs. It stays the same while the map has that thing in that cell, whatever else changes. */
  readonly id: string;
}

export interface Tile {
  /** Its place among the grid's tiles. */
  readonly index: number;
  readonly room: RoomDef;
  readonly column: number;
  readonly row: number;
  readonly things: readonly Placed[];
  readonly blocked: Readonly<Partial<Record<Compass, string>>> | undefined;
}

export const OFFSETS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] } as const;

function placed(room: RoomDef, things: readonly Thing[] = []): Placed[] {
  const seen = new Map<string, number>();
  return things.map(({ text, type }) => {
    const name = `${labelOf(room.id)}/${type}/${text}`;
    const count = (seen.get(name) ?? 0) + 1;
    seen.set(name, count);
    return { text, type, id: `${name}/${count}` };
  });
}

/** The tiles of an area that can be entered. */
export class Grid {
  readonly tiles: Tile[] = [];
  readonly start: Tile | undefined;
  readonly #rows: Tile[][] = [];

  constructor({ rooms, start }: AreaDef) {
    for (const room of rooms) {
      const found = tileTrait.of(room);
      if (!found) continue;
      const { column, row, things, blocked } = found;
      const tile = {
        index: this.tiles.length,
        room,
        column,
        row,
        blocked,
        things: things?.length ? placed(room, things) : [],
      };
      this.tiles.push(tile);
      (this.#rows[row] ??= [])[column] = tile;
    }
    this.start = this.tiles.find(({ room }) => room.id === start) ?? this.tiles[0];
  }

  at(column: number, row: number): Tile | undefined {
    return this.#rows[row]?.[column];
  }

  of(room: RoomDef): Tile | undefined {
    const found = tileTrait.of(room);
    return found && this.at(found.column, found.row);
  }

  beyond({ column, row }: Tile, direction: Compass): Tile | undefined {
    const offset = OFFSETS[direction];
    return this.at(column + offset[0], row + offset[1]);
  }

  ways(tile: Tile): Compass[] {
    return COMPASS.filter((direction) => this.beyond(tile, direction));
  }

  /** For each tile, the least sum of a walk to a goal and that goal's own figure. Infinity is out of reach. */
  distances(figureOf: (tile: Tile) => number): Float64Array {
    const least = new Float64Array(this.tiles.length).fill(Infinity);
    const waves: Tile[][] = [];
    const reach = (tile: Tile | undefined, distance: number): void => {
      if (!tile || distance >= (least[tile.index] ?? 0)) return;
      least[tile.index] = distance;
      (waves[distance] ??= []).push(tile);
    };
    for (const tile of this.tiles) reach(tile, figureOf(tile));
    for (let distance = 0; distance < waves.length; distance++) {
      for (const tile of waves[distance] ?? []) {
        for (const direction of COMPASS) reach(this.beyond(tile, direction), distance + 1);
      }
    }
    return least;
  }
}

// Definitions never change, so what is derived from one lasts as long as it does.
const grids = new WeakMap<AreaDef, Grid>();

export function gridOf(area: AreaDef): Grid {
  const grid = grids.get(area) ?? new Grid(area);
  grids.set(area, grid);
  return grid;
}

export function cellOf({ room }: Tile): string {
  return labelOf(room.id).toUpperCase();
}

export function has({ things }: Tile, type: number): boolean {
  return things.some((thing) => thing.type === type);
}
