import { z } from 'zod';
import {
  areaIdOf,
  DIRECTIONS,
  DOOR_STATES,
  objectDefOf,
  perEdition,
  state,
  type Direction,
  type DoorState,
  type Entity,
  type ExitDef,
  type RoomDef,
  type World,
} from '../../engine/index.ts';
import type { ExitSight } from '../../protocol/views.ts';
import { exitsOf, exitTowards, targetOf } from '../movement/index.ts';
import { isSecret, isUnfound } from './secrets.ts';

// Both hold only what differs from the definition. A room's id owns the first, and a container the second.
const changedDoors = state('doors.exits', z.partialRecord(z.enum(DIRECTIONS), z.enum(DOOR_STATES)));
const changedLid = state('doors.lid', z.enum(DOOR_STATES));

/** Undefined where there is no door. */
export function doorState(world: World, room: RoomDef, direction: Direction): DoorState | undefined {
  const door = exitTowards(world, room, direction)?.door;
  return door && (world.get(changedDoors, room.id)?.[direction] ?? door.starts);
}

function store(world: World, roomId: string, direction: Direction, value: DoorState | undefined): void {
  const { [direction]: before, ...others } = world.get(changedDoors, roomId) ?? {};
  if (before === value) return;
  const doors = value === undefined ? others : { ...others, [direction]: value };
  world.set(changedDoors, roomId, Object.keys(doors).length > 0 ? doors : undefined);
}

/** This side only, and without a word. Does nothing where there is no door. */
export function setDoorState(world: World, room: RoomDef, direction: Direction, value: DoorState): void {
  const door = exitTowards(world, room, direction)?.door;
  if (!door) return;
  const looksDifferent = isShut(doorState(world, room, direction)) !== isShut(value);
  store(world, room.id, direction, value === door.starts ? undefined : value);
  if (looksDifferent) showExits(world, room);
}

/** Whether an exit is hidden from this viewer. A door that stands open is there for all to see. */
export function isVeiled(world: World, viewer: Entity, room: RoomDef, exit: ExitDef): boolean {
  return isUnfound(world, viewer, room, exit) && doorState(world, room, exit.direction) !== 'open';
}

/** Brings the viewers' lists of exits up to date. */
export function showExits(world: World, room: RoomDef, viewers: readonly Entity[] = world.playersIn(room)): void {
  for (const alike of room.exits.some(isSecret) ? viewers.map((viewer) => [viewer]) : [viewers]) {
    const exits = alike[0] && exitSights(world, alike[0], room);
    if (exits) world.show(alike, { kind: 'exits', topic: 'room', aside: true, room: room.id, exits });
  }
}

/** Of rooms whose exits look the same to all and always. In a large world, following each exit is the dearest part of a look. */
const fixedSights = perEdition(() => ({
  ofRoom: new Map<RoomDef, readonly ExitSight[]>(),
  alike: new Map<string, readonly ExitSight[]>(),
}));

export function exitSights(world: World, viewer: Entity, room: RoomDef): readonly ExitSight[] {
  const exits = exitsOf(world, room);
  if (exits !== room.exits) return sightsOf(world, viewer, room, exits);
  const { ofRoom, alike } = fixedSights(world.atlas);
  const known = ofRoom.get(room);
  if (known) return known;
  const sights = sightsOf(world, viewer, room, exits);
  if (exits.some((exit) => exit.door !== undefined || isSecret(exit))) return sights;
  const ways = sights.map(({ direction }) => direction).join();
  const shared = alike.get(ways) ?? sights;
  alike.set(ways, shared);
  ofRoom.set(room, shared);
  return shared;
}

function sightsOf(world: World, viewer: Entity, room: RoomDef, exits: readonly ExitDef[]): ExitSight[] {
  const sights: ExitSight[] = [];
  for (const exit of exits) {
    if (!targetOf(world, exit) || isVeiled(world, viewer, room, exit)) continue;
    const { direction } = exit;
    sights.push(exit.door && isShut(doorState(world, room, direction)) ? { direction, closed: true } : { direction });
  }
  return sights;
}

/** Puts a room's doors back as its definition has them. */
export function resetDoors(world: World, room: RoomDef): void {
  if (!world.get(changedDoors, room.id)) return;
  for (const { direction, door } of exitsOf(world, room)) if (door) setDoorState(world, room, direction, door.starts);
}

/** So that a door which is taken out, and later written again, starts as it is written. */
export function forgetLostDoors(world: World, areaId: string): void {
  for (const roomId of world.ownersOf(changedDoors).map(String)) {
    if (areaIdOf(roomId) !== areaId) continue;
    const room = world.atlas.rooms.get(roomId);
    for (const direction of DIRECTIONS) {
      if (!room || !exitTowards(world, room, direction)?.door) store(world, roomId, direction, undefined);
    }
  }
}

/** Undefined where there is no lid. */
export function lidState(world: World, container: Entity): DoorState | undefined {
  const lid = objectDefOf(world, container)?.lid;
  return lid && (world.get(changedLid, container) ?? lid.starts);
}

export function setLidState(world: World, container: Entity, value: DoorState): void {
  world.set(changedLid, container, value === objectDefOf(world, container)?.lid?.starts ? undefined : value);
}

/** Puts a lid back as its definition has it. */
export function resetLid(world: World, container: Entity): void {
  world.set(changedLid, container, undefined);
}

export function isShut(value: DoorState | undefined): boolean {
  return value === 'closed' || value === 'locked';
}
