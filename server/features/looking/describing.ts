import { Hook, type Entity, type RoomDef, type ThingDef, type World } from '../../engine/index.ts';
import type { Text } from '../../protocol/text.ts';
import { obscuring } from './hooks.ts';

/** Answer the description that this viewer gets in place of the usual one. */
export const describing = new Hook<
  { readonly viewer: Entity; readonly def: RoomDef | ThingDef; readonly usual: Text },
  Text
>();

/** A room's name, for a viewer who looks into it from next door. */
export function nameSeen(world: World, viewer: Entity, room: RoomDef): Text {
  return world.ask(obscuring, { viewer, room })?.name ?? room.name;
}

export function describedFor(world: World, viewer: Entity, def: RoomDef | ThingDef | undefined, usual: Text): Text {
  return (def && world.ask(describing, { viewer, def, usual })) ?? usual;
}
