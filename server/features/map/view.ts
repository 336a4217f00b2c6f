import { areaIdOf, here, type Direction, type Entity, type RoomDef, type World } from '../../engine/index.ts';
import type { MapPlace, MapView } from '../../protocol/scene-views.ts';
import { capitalise, counted, plain } from '../../protocol/text.ts';
import { doorState, isShut } from '../doors/index.ts';
import { targetOf } from '../movement/index.ts';
import { pointOf } from './chart.ts';
import { exploredRooms, hasExplored, knownExits } from './explored.ts';

/** Cells drawn on each side of the player: as many as suit a screen of 80 by 24. */
const REACH = { across: 9, along: 4 };
const MOST_ROUTES = 8;

const MARKS = { '#': 'a room', '<': 'a way up', '>': 'a way down', '%': 'ways up and down' } as const;

/** A room, and the way to it through rooms that the player knows. */
export interface Route {
  readonly room: RoomDef;
  readonly from?: Route;
  readonly direction?: Direction;
}

function waysFrom(world: World, player: Entity, room: RoomDef): { direction: Direction; to: RoomDef }[] {
  return knownExits(world, player, room).flatMap((exit) => {
    const to = targetOf(world, exit);
    return to ? { direction: exit.direction, to } : [];
  });
}

/** The shortest way to each explored room of this area, nearest first. The first is to where the player stands. */
export function routesFrom(world: World, player: Entity): Route[] {
  const start = here(world, player);
  const unreached = new Set(exploredRooms(world, player, areaIdOf(start.id)));
  unreached.delete(start);
  const routes: Route[] = [{ room: start }];
  for (const from of routes) {
    for (const { direction, to } of waysFrom(world, player, from.room)) {
      if (unreached.delete(to)) routes.push({ room: to, from, direction });
    }
  }
  return routes;
}

/** "2 north, east" */
function stepsInWords(route: Route): string {
  const legs: { direction: Direction; count: number }[] = [];
  for (let step: Route | undefined = route; step?.direction; step = step.from) {
    if (legs[0]?.direction === step.direction) legs[0].count += 1;
    else legs.unshift({ direction: step.direction, count: 1 });
  }
  return legs.map(({ direction, count }) => (count > 1 ? `${count} ${direction}` : direction)).join(', ');
}

export function routeInWords(route: Route): string {
  return `${plain(route.room.name)}: ${route.from ? stepsInWords(route) : 'you are here'}.`;
}

function nearestUnexplored(world: World, player: Entity, routes: readonly Route[]): string {
  for (const from of routes) {
    const way = waysFrom(world, player, from.room).find(({ to }) => !hasExplored(world, player, to));
    if (way) return `Nearest unexplored: ${stepsInWords({ room: way.to, from, direction: way.direction })}.`;
  }
  return 'You know of no unexplored way from here.';
}

function inWords(world: World, player: Entity): string[] {
  const room = here(world, player);
  const routes = routesFrom(world, player);
  const neighbours = waysFrom(world, player, room).map(({ direction, to }) => {
    const name = hasExplored(world, player, to) ? plain(to.name) : 'unexplored';
    const door = isShut(doorState(world, room, direction)) ? ', behind a closed door' : '';
    return `${plain(capitalise(direction))}: ${name}${door}.`;
  });
  const further = routes.filter(({ from }) => from?.from);
  return [
    `You are at ${plain(room.name)}.`,
    ...neighbours,
    ...further.slice(0, MOST_ROUTES).map(routeInWords),
    nearestUnexplored(world, player, routes),
    ...(further.length > MOST_ROUTES ? ['For the way to another place, type "map" and its name.'] : []),
  ];
}

function markFor(ways: readonly Direction[]): keyof typeof MARKS {
  if (ways.includes('up')) return ways.includes('down') ? '%' : '<';
  return ways.includes('down') ? '>' : '#';
}

/** The explored rooms around the player, on their level. */
export function mapView(world: World, player: Entity): MapView {
  const current = here(world, player);
  const centre = pointOf(world.atlas, current);
  const known = new Set([current, ...exploredRooms(world, player, areaIdOf(current.id))]);
  const places = [...known].flatMap((room): MapPlace[] => {
    const { x, y, z } = pointOf(world.atlas, room);
    const [column, row] = [x - centre.x, centre.y - y];
    if (z !== centre.z || Math.abs(column) > REACH.across || Math.abs(row) > REACH.along) return [];
    const all = waysFrom(world, player, room).map(({ direction }) => direction);
    const ways = all.filter((way) => way !== 'up' && way !== 'down');
    return [{ column, row, mark: markFor(all), name: plain(room.name), here: room === current, ways }];
  });
  return {
    kind: 'map',
    topic: 'map',
    title: `${plain(world.atlas.areaOf(current.id)?.name ?? 'Map')}: ${counted(known.size, 'room')} explored`,
    places,
    legend: Object.entries(MARKS)
      .filter(([mark]) => places.some((place) => place.mark === mark))
      .map(([mark, meaning]) => ({ mark, meaning })),
    spoken: inWords(world, player),
  };
}
