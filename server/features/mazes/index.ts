import { z } from 'zod';
import {
  areaIdOf,
  areaLoaded,
  areaRemoved,
  DEFAULT_REALM,
  DIRECTIONS,
  minutes,
  playerConnected,
  state,
  timer,
  travelled,
  type Entity,
  type ExitDef,
  type Feature,
  type RoomDef,
  type World,
} from '../../engine/index.ts';
import { showExits } from '../doors/index.ts';
import { rerouting } from '../movement/index.ts';
import { isOccupied } from '../resets/occupancy.ts';

/** For a room: where each exit of its definition now stands. */
const turned = state('mazes.exits', z.partialRecord(z.enum(DIRECTIONS), z.enum(DIRECTIONS)));

/** For an area that shuffles: the rooms that it last shuffled. */
const mazeRooms = state<readonly string[]>('mazes.rooms', z.array(z.string()));

/** A door keeps its place, so that its lock and its other side still belong to it. */
function shuffleRoom(world: World, room: RoomDef, count: number): void {
  const loose = DIRECTIONS.slice(0, count).filter(
    (direction) => !room.exits.some((exit) => exit.direction === direction && exit.door),
  );
  const shuffled = world.dice.shuffled(loose);
  world.set(turned, room.id, Object.fromEntries(loose.map((direction, index) => [direction, shuffled[index]])));
  showExits(world, room);
}

function shuffleArea(world: World, id: string): void {
  for (const room of world.get(mazeRooms, id) ?? []) world.set(turned, room, undefined);
  const area = world.atlas.areas.get(id);
  const rooms: string[] = [];
  for (const reset of area?.realm === DEFAULT_REALM ? area.resets : []) {
    if (reset.kind !== 'shuffle') continue;
    const room = world.atlas.rooms.resolve(reset.room);
    if (!room) continue;
    shuffleRoom(world, room, reset.directions);
    rooms.push(room.id);
  }
  world.set(mazeRooms, id, rooms.length > 0 ? rooms : undefined);
}

/** For an area that is waiting to shuffle: the pulse at which the wait began. */
const waitingSince = state('mazes.waiting', z.number());

const shuffleTimer = timer('mazes.shuffle', (world, id) => {
  const area = world.atlas.areas.get(String(id));
  if (!area?.resetMinutes) return world.set(waitingSince, id, undefined);
  const occupied = isOccupied(world, area);
  const waited = world.now - (world.get(waitingSince, id) ?? 0);
  const left = minutes(occupied ? area.resetMinutes.occupied : area.resetMinutes.empty) - waited;
  if (left > 0) return world.after(Math.min(left, minutes(1)), shuffleTimer, id);
  shuffleArea(world, area.id);
  world.set(waitingSince, id, undefined);
  if (occupied) wake(world, area.id);
});

function wake(world: World, id: string): void {
  const every = world.get(mazeRooms, id) && world.atlas.areas.get(id)?.resetMinutes;
  if (!every || world.remaining(shuffleTimer, id) !== undefined) return;
  world.set(waitingSince, id, world.now);
  world.after(minutes(Math.min(every.empty, every.occupied)), shuffleTimer, id);
}

function noteVisit(world: World, { kind, place }: Entity): void {
  if (kind === 'player') wake(world, areaIdOf(String(place)));
}

function exitsNow(world: World, room: RoomDef): ExitDef[] | undefined {
  const places = world.get(turned, room.id);
  return (
    places &&
    room.exits
      .map((exit) => ({ ...exit, direction: places[exit.direction] ?? exit.direction }))
      .toSorted((a, b) => DIRECTIONS.indexOf(a.direction) - DIRECTIONS.indexOf(b.direction))
  );
}

/** Rooms whose exits change places at each reset. */
export const mazes: Feature = {
  name: 'mazes',
  timers: [shuffleTimer],
  listeners: [
    rerouting.listen((world, { room }) => exitsNow(world, room)),
    areaLoaded.listen((world, { area }) => {
      shuffleArea(world, area.id);
      if (isOccupied(world, area)) wake(world, area.id);
    }),
    areaRemoved.listen((world, { id }) => shuffleArea(world, id)),
    playerConnected.listen((world, { player }) => noteVisit(world, player)),
    travelled.listen((world, { actor }) => noteVisit(world, actor)),
  ],
  understands: { reset: ['shuffle'] },
  helps: [
    {
      keywords: ['mazes', 'maze'],
      text: 'In a maze the ways out change places from time to time, so going back the way you came may lead somewhere new. Drop something to mark a room. If you are lost, type "recall" or "home".',
    },
  ],
};
