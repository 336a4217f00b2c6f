import { z } from 'zod';
import { state, type Entity, type ExitDef, type RoomDef, type World } from '../../engine/index.ts';

export const SECRET_FLAGS = ['hidden', 'secret'];

/** On a player: the hidden exits that they know of. */
const found = state<readonly string[]>('doors.found', z.array(z.string()));

/** Not by direction, which a maze changes. */
const keyOf = (room: RoomDef, exit: ExitDef): string => `${room.id}>${exit.to ?? exit.direction}`;

export function isSecret({ flags, door }: ExitDef): boolean {
  return SECRET_FLAGS.some((flag) => flags?.includes(flag) || door?.flags.includes(flag));
}

export function isUnfound(world: World, viewer: Entity, room: RoomDef, exit: ExitDef): boolean {
  return isSecret(exit) && viewer.kind === 'player' && !world.get(found, viewer)?.includes(keyOf(room, exit));
}

export function noteFound(world: World, viewer: Entity, room: RoomDef, exit: ExitDef): void {
  if (isUnfound(world, viewer, room, exit))
    world.set(found, viewer, [...(world.get(found, viewer) ?? []), keyOf(room, exit)]);
}
