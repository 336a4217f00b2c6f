import { z } from 'zod';
import type { MapPlace, MapView } from '../../protocol/scene-views.ts';
import { capitalise, plain } from '../../protocol/text.ts';
import { OFFSETS, type Tile } from './grid.ts';
import { COMPASS, TYPE } from './kinds.ts';
import { present } from './rules.ts';
import { areaSlot, getIn, setIn, type Play } from './runs.ts';
import { verbFor } from './settings.ts';

/** The side of a block of tiles. It fixes the meaning of what is stored. */
const BLOCK = 16;

/** How far the map reaches from the player: far enough to show all of an 11 by 11 grid from a corner. */
const REACH = 10;

/** A bit for each tile, as a hexadecimal number for each block that has been set foot in. */
const explored = areaSlot('tiles.explored', z.record(z.string(), z.string()));

const MARKS = [
  { type: TYPE.hostile, mark: '!', meaning: 'enemy' },
  { type: TYPE.locked, mark: 'L', meaning: 'locked thing' },
  { type: TYPE.merchant, mark: 'M', meaning: 'merchant' },
  { type: TYPE.money, mark: '$', meaning: 'money' },
  { type: TYPE.deadly, mark: 'W', meaning: 'deadly weapon' },
  { type: TYPE.food, mark: 'F', meaning: 'food' },
  { type: TYPE.drink, mark: 'D', meaning: 'drink' },
  { type: TYPE.weapon, mark: 'w', meaning: 'weapon' },
];
const EMPTY = { mark: '.', meaning: 'explored' };
const BLOCKED = { mark: '#', meaning: 'blocked' };

function bitOf({ column, row }: Tile): { block: string; bit: bigint } {
  const block = `${Math.floor(column / BLOCK)},${Math.floor(row / BLOCK)}`;
  return { block, bit: 1n << BigInt((row % BLOCK) * BLOCK + (column % BLOCK)) };
}

function bitsIn({ world, actor, area }: Play, block: string): bigint {
  return BigInt(`0x${getIn(world, explored, actor, area.id)?.[block] ?? 0}`);
}

function hasSeen(play: Play, tile: Tile): boolean {
  const { block, bit } = bitOf(tile);
  return (bitsIn(play, block) & bit) !== 0n;
}

export function isNewcomer({ world, actor, area }: Play): boolean {
  return getIn(world, explored, actor, area.id) === undefined;
}

export function explore(play: Play): void {
  const { world, actor, area, position } = play;
  if (hasSeen(play, position.tile)) return;
  const { block, bit } = bitOf(position.tile);
  const blocks = { ...getIn(world, explored, actor, area.id), [block]: (bitsIn(play, block) | bit).toString(16) };
  setIn(world, explored, actor, area.id, blocks);
}

function featuresOf({ position: { marks } }: Play, tile: Tile): typeof MARKS {
  const things = present({ tile, marks });
  return MARKS.filter(({ type }) => things.some((thing) => thing.type === type));
}

function inWords(play: Play, tile: Tile): string {
  const features = featuresOf(play, tile).map(({ meaning }) => meaning);
  return plain(tile.room.name).replace(/\.$/, '') + (features.length > 0 ? ` (${features.join(', ')})` : '');
}

function neighbours(play: Play): string[] {
  const { tile } = play.position;
  return COMPASS.map((direction) => {
    const [beyond, blocker] = [play.grid.beyond(tile, direction), tile.blocked?.[direction]];
    const closed = blocker ? `blocked by ${blocker}` : 'no way';
    const open = beyond && (hasSeen(play, beyond) ? inWords(play, beyond) : 'not explored yet');
    return `${capitalise(verbFor(play.settings, direction))}: ${open ?? closed}.`;
  });
}

export function mapView(play: Play): MapView {
  const { grid, area, position } = play;
  const centre = position.tile;
  const places = new Map<string, MapPlace>();
  const add = (place: MapPlace): void => {
    const isNear = Math.max(Math.abs(place.column - centre.column), Math.abs(place.row - centre.row)) <= REACH;
    if (isNear) places.set(`${place.column},${place.row}`, place);
  };
  for (let row = centre.row - REACH; row <= centre.row + REACH; row++) {
    for (let column = centre.column - REACH; column <= centre.column + REACH; column++) {
      const tile = grid.at(column, row);
      if (!tile || (tile !== centre && !hasSeen(play, tile))) continue;
      const { mark } = featuresOf(play, tile)[0] ?? EMPTY;
      add({
        column,
        row,
        mark,
        name: inWords(play, tile),
        ways: grid.ways(tile),
        ...(tile === centre && { here: true }),
      });
      for (const direction of COMPASS) {
        const [name, [east, south]] = [tile.blocked?.[direction], OFFSETS[direction]];
        if (name) add({ column: column + east, row: row + south, mark: BLOCKED.mark, name, blocked: true });
      }
    }
  }
  const used = new Set([...places.values()].map(({ mark }) => mark));
  return {
    kind: 'map',
    topic: 'map',
    title: plain(area.name),
    places: [...places.values()],
    legend: [EMPTY, BLOCKED, ...MARKS].flatMap(({ mark, meaning }) => (used.has(mark) ? { mark, meaning } : [])),
    spoken: [`Here: ${inWords(play, centre)}.`, ...neighbours(play)],
  };
}
