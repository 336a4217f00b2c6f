import { Hook, OPPOSITE, type Direction, type ExitDef, type RoomDef, type World } from '../../engine/index.ts';

/** Answer the exits that a room has now, where they are not those of its definition. */
export const rerouting = new Hook<{ readonly room: RoomDef }, readonly ExitDef[]>();

/** A room's exits, including those that lead nowhere. Rules use this in place of `room.exits`. */
export function exitsOf(world: World, room: RoomDef): readonly ExitDef[] {
  return world.ask(rerouting, { room }) ?? room.exits;
}

export function exitTowards(world: World, room: RoomDef, direction: Direction): ExitDef | undefined {
  return exitsOf(world, room).find((exit) => exit.direction === direction);
}

/** Undefined where the exit is only there to be looked at, or its area is not loaded. */
export function targetOf(world: World, exit: ExitDef): RoomDef | undefined {
  return exit.to === undefined ? undefined : world.atlas.rooms.resolve(exit.to);
}

/** The same exit seen from its other end, if the opposite way from there does lead back. */
export function wayBack(world: World, room: RoomDef, exit: ExitDef): { room: RoomDef; exit: ExitDef } | undefined {
  const beyond = targetOf(world, exit);
  const back = beyond && exitTowards(world, beyond, OPPOSITE[exit.direction]);
  return back && targetOf(world, back)?.id === room.id ? { room: beyond, exit: back } : undefined;
}

/** The ways on that `enter NAME` takes, without those that lead nowhere. */
export function entrancesOf(world: World, room: RoomDef): { name: string; to: RoomDef }[] {
  return (room.entrances ?? []).flatMap(({ name, to: ref }) => {
    const to = world.atlas.destination(ref);
    return to ? [{ name, to }] : [];
  });
}

/** "to the north", "above", or with another preposition "from the north", "from above". */
export function bearing(direction: Direction, preposition: 'to' | 'from' = 'to'): string {
  if (direction !== 'up' && direction !== 'down') return `${preposition} the ${direction}`;
  const level = direction === 'up' ? 'above' : 'below';
  return preposition === 'to' ? level : `from ${level}`;
}
