import { z } from 'zod';
import { DIRECTIONS, state, type Direction, type ExitDef, type RoomDef, type World } from '../../engine/index.ts';
import { showExits } from '../doors/index.ts';

/** For a room: the ways out that a lever or a program has opened, and where they lead. */
const opened = state('levers.passages', z.partialRecord(z.enum(DIRECTIONS), z.string()));

/** With no room to lead to, it closes. An exit of the room's own is never replaced. */
export function setPassage(world: World, room: RoomDef, direction: Direction, to: RoomDef | undefined): void {
  const { [direction]: before, ...others } = world.get(opened, room.id) ?? {};
  if (before === to?.id || room.exits.some((exit) => exit.direction === direction)) return;
  const passages = to ? { ...others, [direction]: to.id } : others;
  world.set(opened, room.id, Object.keys(passages).length > 0 ? passages : undefined);
  showExits(world, room);
}

export function exitsWithPassages(world: World, room: RoomDef): ExitDef[] | undefined {
  const passages = world.get(opened, room.id);
  return (
    passages &&
    DIRECTIONS.flatMap((direction) => {
      const to = passages[direction];
      return room.exits.find((exit) => exit.direction === direction) ?? (to === undefined ? [] : { direction, to });
    })
  );
}
