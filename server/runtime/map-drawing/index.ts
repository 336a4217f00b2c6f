import type { AreaDef, Atlas, RoomDef } from '../../engine/index.ts';
import { pointOf } from '../../features/map/index.ts';
import { gridOf, OFFSETS } from '../../games/tiles/grid.ts';
import { COMPASS } from '../../games/tiles/kinds.ts';
import { counted, listInWords } from '../../protocol/text.ts';
import { drawLevel, type Level } from './level.ts';
import { keyOf, type Cell } from './lines.ts';
import { element, escaped, label, lineOf, moved, pleasingWidth, shelved, widthAt, type Block } from './svg.ts';
import { DEFINITIONS, FONT_SIZES, legend, STYLE } from './symbols.ts';
import { nameOfArea, Ways } from './ways.ts';

/** In one file. A browser is slow to show more. */
export const MOST_ROOMS = 15_000;

const MARGIN = 24;
const LEAST_WIDTH = 760;
const MOST_AREAS_NAMED = 3;
/** Bold letters are wider than `widthAt` reckons. */
const BOLD = 1.12;

/** Leaves out the rows and columns that hold nothing. */
function closedUp({ rooms, obstacles }: Level): Level {
  const cells = [...rooms.values(), ...obstacles];
  const ranksOf = (key: keyof Cell): Map<number, number> =>
    new Map([...new Set(cells.map((cell) => cell[key]))].toSorted((a, b) => a - b).map((value, rank) => [value, rank]));
  const [columns, rows] = [ranksOf('column'), ranksOf('row')];
  const ranked = ({ column, row }: Cell): Cell => ({ column: columns.get(column) ?? 0, row: rows.get(row) ?? 0 });
  return {
    rooms: new Map([...rooms].map(([room, cell]) => [room, ranked(cell)])),
    obstacles: obstacles.map((obstacle) => ({ ...obstacle, ...ranked(obstacle) })),
  };
}

/** A tile map says where each room lies, even one that cannot be reached. */
function tileLevel(area: AreaDef): Level | undefined {
  const grid = gridOf(area);
  if (new Set(grid.tiles.map(keyOf)).size < area.rooms.length) return undefined;
  const obstacles = new Map<string, Level['obstacles'][number]>();
  for (const tile of grid.tiles) {
    for (const side of COMPASS) {
      const text = tile.blocked?.[side];
      const cell = { column: tile.column + OFFSETS[side][0], row: tile.row + OFFSETS[side][1] };
      if (text !== undefined && !grid.beyond(tile, side)) obstacles.set(keyOf(cell), { ...cell, text: lineOf(text) });
    }
  }
  return { rooms: new Map(grid.tiles.map((tile) => [tile.room, tile])), obstacles: [...obstacles.values()] };
}

/** From the top down, by height above the area's start. */
function levelsOf(atlas: Atlas, area: AreaDef, start: RoomDef | undefined): [number, Level][] {
  const tiles = tileLevel(area);
  if (tiles) return [[0, tiles]];
  const ground = start ? pointOf(atlas, start).z : 0;
  const levels = new Map<number, Map<RoomDef, Cell>>();
  for (const room of area.rooms) {
    const { x, y, z } = pointOf(atlas, room);
    levels.set(z - ground, (levels.get(z - ground) ?? new Map<RoomDef, Cell>()).set(room, { column: x, row: -y }));
  }
  return [...levels].toSorted(([a], [b]) => b - a).map(([height, rooms]) => [height, { rooms, obstacles: [] }]);
}

function headed(kind: 'area' | 'level', heading: string, { width, height, svg }: Block): Block {
  const size = FONT_SIZES[kind];
  const space = Math.round(size * 1.6);
  const parts =
    element('g', { 'aria-hidden': 'true' }, label(`${kind}-name`, [0, size], heading)) + moved([0, space], svg);
  return {
    width: Math.max(width, Math.ceil(widthAt(size * BOLD, heading))),
    height: height + space,
    svg: element('g', { role: 'group', 'aria-label': heading }, parts),
  };
}

function nameOfLevel(height: number): string {
  return height === 0 ? 'Starting level' : `${counted(Math.abs(height), 'level')} ${height > 0 ? 'up' : 'down'}`;
}

function drawArea(atlas: Atlas, area: AreaDef): Block {
  const ways = new Ways(atlas, area);
  const start = atlas.startOf(area);
  const levels = levelsOf(atlas, area, start);
  const blocks = levels.map(([above, level]) => {
    const { width, height, svg } = drawLevel(closedUp(level), ways, start);
    const framed = { width, height, svg: element('rect', { class: 'level', width, height, rx: 8 }) + svg };
    return levels.length > 1 ? headed('level', nameOfLevel(above), framed) : framed;
  });
  const heading = `${nameOfArea(area)}: ${counted(area.rooms.length, 'room')}`;
  return headed('area', heading, shelved(blocks, pleasingWidth(blocks), MARGIN));
}

/** An SVG document of these areas, each of which has rooms. The atlas names what lies beyond them. */
export function drawMap(atlas: Atlas, areas: readonly AreaDef[]): string {
  const blocks = areas.map((area) => drawArea(atlas, area));
  const body = shelved(blocks, pleasingWidth(blocks), 2 * MARGIN);
  const page = shelved([legend(Math.max(LEAST_WIDTH, body.width)), body], 0, MARGIN);
  const [width, height] = [page.width + 2 * MARGIN, page.height + 2 * MARGIN];

  const subject = areas.length > MOST_AREAS_NAMED ? counted(areas.length, 'area') : listInWords(areas.map(nameOfArea));
  const rooms = areas.reduce((sum, area) => sum + area.rooms.length, 0);
  const description =
    `${counted(rooms, 'room')}, grouped by area and by level from the top down. ` +
    'North is at the top. Each room gives its name, its id and where its exits lead.';
  const content = [
    element('title', { id: 'title' }, escaped(`Map of ${subject}`)),
    element('desc', { id: 'description' }, description),
    element('style', {}, STYLE),
    element('defs', {}, DEFINITIONS),
    element('rect', { width, height, fill: '#fff' }),
    moved([MARGIN, MARGIN], page.svg),
  ];
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    'xmlns:xlink': 'http://www.w3.org/1999/xlink',
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    role: 'graphics-document document',
    'aria-labelledby': 'title',
    'aria-describedby': 'description',
  };
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element('svg', attributes, content.join('\n'))}\n`;
}
