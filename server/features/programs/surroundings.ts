import { z } from 'zod';
import { state, timer, type Entity, type World } from '../../engine/index.ts';
import { HOUR, TURN } from '../sheet/index.ts';
import { hourOf } from '../time/index.ts';
import { objectsIn } from './finding.ts';
import { fire, fireByChance, hasTrigger } from './firing.ts';
import { libraryOf } from './library.ts';
import type { Host } from './stand-in.ts';

/** The hour, counted from the start of the world, in which a `time` program last ran. */
const lastChimed = state('programs.chimed', z.int());

/** All that is in a character's room, what they carry, and the room itself. */
export function hostsAround(world: World, character: Entity): Host[] {
  const { mobile, object, room } = libraryOf(world.atlas).uses;
  if (mobile.size + object.size + room.size === 0) return [];
  const own = world.roomOf(character);
  return own ? [...world.contents(own), ...(object.size > 0 ? objectsIn(world, character) : []), own] : [];
}

/** `time` runs once in its hour, and `hour` on every turn of it. True if a program ran. */
export function keepTime(world: World, host: Host): boolean {
  const isNow = (hour: string): boolean => Number.parseInt(hour) === hourOf(world);
  const now = Math.floor(world.now / HOUR);
  if (hasTrigger(world, host, 'time') && world.get(lastChimed, host.id) !== now) {
    world.set(lastChimed, host.id, now);
    if (fire(world, host, 'time', isNow, {})) return true;
  }
  return fire(world, host, 'hour', isNow, {});
}

/** On a room, while a player is in it: the turn of the room and of the objects there. */
export const roomTurn = timer('programs.room-turn', (world, id) => {
  const room = world.atlas.rooms.get(String(id));
  const players = room ? world.playersIn(room) : [];
  if (!room || players.length === 0) return;
  world.after(TURN, roomTurn, id);
  for (const item of [room, ...players].flatMap((holder) => objectsIn(world, holder)))
    fireByChance(world, item, 'random');
  if (!keepTime(world, room)) fireByChance(world, room, 'random');
});

export function wakeRoomOf(world: World, { kind, place }: Entity): void {
  const { object, room } = libraryOf(world.atlas).uses;
  if (kind !== 'player' || (object.size === 0 && !room.has(String(place)))) return;
  if (world.remaining(roomTurn, place) === undefined) world.after(TURN, roomTurn, place);
}
