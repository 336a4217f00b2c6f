import { Hook, type Entity, type RoomDef } from '../../engine/index.ts';

/** Answer the prompt that a player gets in the default realm, in place of the plain one. */
export const prompting = new Hook<{ readonly player: Entity }, string>();

/** A thing or a character has just been described to the viewer, and more may be added. */
export const closeLook = new Hook<{ readonly viewer: Entity; readonly entity: Entity }>();

/** What stands in for a room's name and description. */
export interface Gloom {
  readonly name: string;
  readonly description: string;
}

/** Answer where the viewer cannot make out a room. Its exits can still be found, and `conceals` decides the rest. */
export const obscuring = new Hook<{ readonly viewer: Entity; readonly room: RoomDef }, Gloom>();

/** Answer a description that is the entity's own, in place of its definition's. */
export const portraying = new Hook<{ readonly viewer: Entity; readonly entity: Entity }, string>();
