import { areaIdOf, OPPOSITE, type Direction, type RoomDef } from '../../engine/index.ts';

/** x grows to the east, y to the north and z upwards. */
export interface Point {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

type Room = Pick<RoomDef, 'id' | 'exits'>;

interface Node {
  readonly room: Room;
  readonly links: Link[];
  at?: Point;
}

interface Link {
  readonly to: Node;
  readonly direction: Direction;
  /** Level, and it leads back the opposite way. Such exits say where a room truly is. */
  readonly sure: boolean;
}

export const ORIGIN: Point = { x: 0, y: 0, z: 0 };

const STEPS: Readonly<Record<Direction, Point>> = {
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

/** A room whose cell is taken goes further the same way, up to this many cells. */
const LONGEST_REACH = 8;
const NARROWEST_SHELF = 24;

const cellOf = ({ x, y, z }: Point): string => `${x},${y},${z}`;

function linkUp(rooms: readonly Room[]): Node[] {
  const nodes = new Map(rooms.map((room): [string, Node] => [room.id, { room, links: [] }]));
  const beyond = ({ id }: Room, to: string | undefined): Node | undefined =>
    to === undefined ? undefined : (nodes.get(to) ?? nodes.get(`${areaIdOf(id)}:${to}`));
  for (const from of nodes.values()) {
    for (const { direction, to: ref } of from.room.exits) {
      const to = beyond(from.room, ref);
      if (!to || to === from) continue;
      const back = OPPOSITE[direction];
      const leadsBack = to.room.exits.some((exit) => exit.direction === back && beyond(to.room, exit.to) === from);
      from.links.push({ to, direction, sure: leadsBack && STEPS[direction].z === 0 });
      if (!leadsBack) to.links.push({ to: from, direction: back, sure: false });
    }
  }
  return [...nodes.values()];
}

/** Places all that can be joined to the root. Stairs and one-way exits are followed only when no sure one is left. */
function growIsland(root: Node): Map<Node, Point> {
  const island = new Map<Node, Point>();
  const taken = new Set<string>();
  const sure: [Point, Link][] = [];
  const unsure: [Point, Link][] = [];
  const put = (node: Node, at: Point): void => {
    node.at = at;
    island.set(node, at);
    taken.add(cellOf(at));
    for (const link of node.links) if (!link.to.at) (link.sure ? sure : unsure).push([at, link]);
  };
  put(root, ORIGIN);
  let [sureDone, unsureDone] = [0, 0];
  for (;;) {
    const next = sureDone < sure.length ? sure[sureDone++] : unsure[unsureDone++];
    if (!next) return island;
    const [{ x, y, z }, { to, direction }] = next;
    const step = STEPS[direction];
    for (let reach = 1; !to.at && reach <= LONGEST_REACH; reach++) {
      const at = { x: x + step.x * reach, y: y + step.y * reach, z: z + step.z * reach };
      if (!taken.has(cellOf(at))) put(to, at);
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
  const points = new Map<string, Point>();
  const shelfWidth = Math.max(NARROWEST_SHELF, 2 * Math.sqrt(rooms.length));
  let [left, top, bottom] = [0, 0, 0];
  for (const root of linkUp(rooms)) {
    if (root.at) continue;
    const island = growIsland(root);
    const { west, east, south, north } = extentOf(island.values());
    if (left > shelfWidth) [left, top] = [0, bottom - 2];
    for (const [{ room }, { x, y, z }] of island) points.set(room.id, { x: x - west + left, y: y - north + top, z });
    left += east - west + 2;
    bottom = Math.min(bottom, top - (north - south));
  }
  return points;
}
