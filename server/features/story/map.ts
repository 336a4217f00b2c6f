import {
  command,
  here,
  type AreaDef,
  type Call,
  type Direction,
  type RoomDef,
  type World,
} from '../../engine/index.ts';
import type { MapPlace, MapView } from '../../protocol/scene-views.ts';
import { plain } from '../../protocol/text.ts';
import { exitsOf, targetOf } from '../movement/index.ts';
import { runOf } from './run.ts';

type Spot = readonly [column: number, row: number];

/** Up and down have no place on paper, so such a room is drawn on a slant. */
const STEPS: Readonly<Record<Direction, Spot>> = {
  north: [0, -1],
  east: [1, 0],
  south: [0, 1],
  west: [-1, 0],
  up: [1, -1],
  down: [-1, 1],
  northeast: [1, -1],
  northwest: [-1, -1],
  southeast: [1, 1],
  southwest: [-1, 1],
};

export function waysFrom(world: World, room: RoomDef): { direction: Direction; to: RoomDef }[] {
  return exitsOf(world, room).flatMap((exit) => {
    const to = targetOf(world, exit);
    return to ? { direction: exit.direction, to } : [];
  });
}

/** Lays out all that the exits reach, in the file's order, so that a room keeps its spot as more is explored. */
function layOut(world: World, area: AreaDef): Map<RoomDef, Spot> {
  const spots = new Map<RoomDef, Spot>();
  const taken = new Set<string>();
  const put = (room: RoomDef, [column, row]: Spot, [across, down]: Spot): void => {
    const spot = [column + across, row + down] as const;
    if (taken.has(spot.join())) return put(room, spot, [across, down]);
    taken.add(spot.join());
    spots.set(room, spot);
  };
  for (const root of area.rooms) {
    if (spots.has(root)) continue;
    put(root, [Math.max(-2, ...[...spots.values()].map(([column]) => column)) + 1, 0], STEPS.east);
    // Compass ways first: they say where a room truly is.
    for (const isFlatOnly of [true, false]) {
      for (const [room, spot] of spots) {
        for (const { direction, to } of waysFrom(world, room)) {
          const isFlat = direction !== 'up' && direction !== 'down';
          if (!spots.has(to) && area.rooms.includes(to) && (isFlat || !isFlatOnly)) put(to, spot, STEPS[direction]);
        }
      }
    }
  }
  return spots;
}

function mapView({ world, actor }: Call, area: AreaDef): MapView {
  const { visited } = runOf(world, actor, area);
  const spots = layOut(world, area);
  const known = visited.flatMap((id) => world.atlas.rooms.get(id) ?? []);
  const current = here(world, actor);
  const nameOf = (room: RoomDef): string => (known.includes(room) ? plain(room.name) : 'somewhere new');
  const places = known.map((room, index): MapPlace => {
    const [column, row] = spots.get(room) ?? [0, 0];
    const ways = waysFrom(world, room)
      .map(({ direction }) => direction)
      .filter((way) => way !== 'up' && way !== 'down');
    return { column, row, mark: String((index + 1) % 100), name: plain(room.name), here: room === current, ways };
  });
  const inWords = (room: RoomDef): string => {
    const ways = waysFrom(world, room).map(({ direction, to }) => `${direction} to ${nameOf(to)}`);
    return `${room === current ? 'Here, at ' : ''}${plain(room.name)}: ${ways.join(', ') || 'no way on'}.`;
  };
  return {
    kind: 'map',
    topic: 'map',
    title: plain(area.name),
    places,
    legend: places.map(({ mark, name }) => ({ mark, meaning: name })),
    spoken: [current, ...known.filter((room) => room !== current)].map(inWords),
  };
}

export const map = command({
  syntax: 'map',
  group: 'Looking',
  role: 'player',
  help: 'See the places that you have been to. "go to" and a name takes you back to one.',
  run(call) {
    const area = call.world.atlas.areaOf(here(call.world, call.actor).id);
    if (area) call.world.show(call.actor, mapView(call, area));
  },
});
