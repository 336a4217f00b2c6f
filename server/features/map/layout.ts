import { areaIdOf, OPPOSITE, type Direction, type RoomDef } from '../../engine/index.ts';
import { cellOf, piecesOf, type Piece, type Effort, type Link, type Node, type Point } from './piece.ts';

export type { Point } from './piece.ts';

type Room = Pick<RoomDef, 'id' | 'exits'>;

export const ORIGIN: Point = { x: 0, y: 0, z: 0 };

export const STEPS: Readonly<Record<Direction, Point>> = {
  north: { x: 0, y: 1, z: 0 },
  east: { x: 1, y: 0, z: 0 },
  south: { x: 0, y: -1, z: 0 },
  west: { x: -1, y: 0, z: 0 },
  up: { x: 0, y: 0, z: 1 },
  down: { x: 0, y: 0, z: -1 },
  northeast: { x: 1, y: 1, z: 0 },
  northwest: { x: -1, y: 1, z: 0 },
  southeast: { x: 1, y: -1, z: 0 },
  southwest: { x: -1, y: -1, z: 0 },
};

const EFFORT = { least: 8_000, perRoom: 10 };
const NARROWEST_SHELF = 12;
const FURTHEST_ASIDE = 6;

const SPAN = Array.from({ length: 2 * FURTHEST_ASIDE + 1 }, (_, index) => index - FURTHEST_ASIDE);
const AROUND = SPAN.flatMap((x) => SPAN.map((y) => ({ x, y })));

/** For each step, where else a piece may go if its cells are taken: near, and for choice further the same way. */
const DETOURS = new Map(
  Object.values(STEPS).map((step) => {
    const cost = ({ x, y }: Pick<Point, 'x' | 'y'>): number =>
      Math.hypot(x, y) - 0.3 * (x * step.x + y * step.y) + 0.01 * Math.abs(y);
    return [step, AROUND.toSorted((a, b) => cost(a) - cost(b))];
  }),
);

function linkUp(rooms: readonly Room[]): Node[] {
  const entries = new Map(
    rooms.map(({ id, exits }): [string, Node & Room] => [
      id,
      { id, exits, links: [], ties: [], isDeadEnd: false, piece: undefined, x: 0, y: 0 },
    ]),
  );
  const beyond = ({ id }: Room, to: string | undefined): (Node & Room) | undefined =>
    to === undefined ? undefined : (entries.get(to) ?? entries.get(`${areaIdOf(id)}:${to}`));
  for (const from of entries.values()) {
    for (const { direction, to: ref } of from.exits) {
      const to = beyond(from, ref);
      if (!to || to === from) continue;
      const step = STEPS[direction];
      const back = OPPOSITE[direction];
      const leadsBack = to.exits.some((exit) => exit.direction === back && beyond(to, exit.to) === from);
      from.links.push({ to, step, sure: leadsBack && step.z === 0 });
      if (!leadsBack) to.links.push({ to: from, step: STEPS[back], sure: false });
    }
  }
  return [...entries.values()];
}

/** What the islands of one area share. */
interface Progress {
  readonly effort: Effort;
  readonly unplaced: Set<Piece>;
  /** For a piece that found no room beside its neighbours, the level that it belongs on. */
  readonly levels: Map<Piece, number>;
}

/** Places, each as a whole, the pieces that any exit joins to the root. Stairs are followed last. */
function growIsland(root: Piece, { effort, unplaced, levels }: Progress): Map<Node, Point> {
  const island = new Map<Node, Point>();
  const taken = new Map<number, Set<number>>();
  const level: [Point, Link][] = [];
  const stairs: [Point, Link][] = [];
  const put = (piece: Piece, { x, y, z }: Point): void => {
    unplaced.delete(piece);
    const cells = taken.get(z) ?? new Set();
    taken.set(z, cells);
    for (const cell of piece.footprint) cells.add(cellOf(cell.x + x, cell.y + y));
    for (const node of piece.nodes) {
      const at = { x: node.x + x, y: node.y + y, z };
      island.set(node, at);
      for (const link of node.links) if (link.to.piece !== piece) (link.step.z ? stairs : level).push([at, link]);
    }
  };
  put(root, { ...ORIGIN, z: levels.get(root) ?? 0 });
  let [levelDone, stairsDone] = [0, 0];
  for (;;) {
    const next = levelDone < level.length ? level[levelDone++] : stairs[stairsDone++];
    if (!next) return island;
    const [from, { to, step }] = next;
    const { piece } = to;
    if (!piece || !unplaced.has(piece)) continue;
    const [x, y, z] = [from.x + step.x - to.x, from.y + step.y - to.y, from.z + step.z];
    const cells = taken.get(z);
    // A piece's first try is free, so that stairs and one-way exits are followed however large the area is.
    if (!levels.has(piece)) effort.left = Math.max(effort.left, piece.footprint.length);
    levels.set(piece, z);
    for (const detour of DETOURS.get(step) ?? []) {
      if (effort.left <= 0) break;
      const clash = piece.footprint.findIndex((cell) =>
        cells?.has(cellOf(cell.x + x + detour.x, cell.y + y + detour.y)),
      );
      effort.left -= clash + 1;
      if (clash >= 0) continue;
      put(piece, { x: x + detour.x, y: y + detour.y, z });
      break;
    }
  }
}

function extentOf(points: Iterable<Point>): Record<'west' | 'east' | 'south' | 'north', number> {
  let [west, east, south, north] = [0, 0, 0, 0];
  for (const { x, y } of points) {
    [west, east, south, north] = [Math.min(west, x), Math.max(east, x), Math.min(south, y), Math.max(north, y)];
  }
  return { west, east, south, north };
}

/**
 * Gives each room of one area a cell of its own, by the room's id, in time that grows with the number of exits.
 * Parts that no exit joins are set side by side, in rows. The same rooms in the same order give the same answer.
 */
export function layOutArea(rooms: readonly Room[]): Map<string, Point> {
  const effort = { left: EFFORT.least + EFFORT.perRoom * rooms.length };
  const unplaced = piecesOf(linkUp(rooms), effort);
  const progress = { effort, unplaced, levels: new Map<Piece, number>() };
  const points = new Map<string, Point>();
  const shelfWidth = Math.max(NARROWEST_SHELF, 2 * Math.sqrt(rooms.length));
  let [left, top, bottom] = [0, 0, 0];
  for (const root of unplaced) {
    const island = growIsland(root, progress);
    const { west, east, south, north } = extentOf(island.values());
    if (left > shelfWidth) [left, top] = [0, bottom - 2];
    for (const [{ id }, { x, y, z }] of island) points.set(id, { x: x - west + left, y: y - north + top, z });
    left += east - west + 2;
    bottom = Math.min(bottom, top - (north - south));
  }
  return points;
}
