import type { Text } from '../protocol/text.ts';
import type { Command } from './commands/command.ts';
import type { AreaDef, RoomDef } from './definitions.ts';
import type { Entity } from './entities.ts';
import { Hook } from './hooks.ts';
import type { Refusal, Slots } from './refusal.ts';
import type { Delivery } from './world.ts';

/** A character has been made, and is not yet online. */
export const playerCreated = new Hook<{ readonly player: Entity }>();

/** `reattach`: the world restarted under a player who stayed connected, so there is nothing to announce. */
export type Arrival = 'login' | 'reattach';

/** A new connection has logged in as the player, perhaps in place of another, and needs whatever they had open. */
export const screenRenewed = new Hook<{ readonly player: Entity }>();

/** A player is online, and after a login has been shown their place. */
export const playerConnected = new Hook<{ readonly player: Entity; readonly how: Arrival }>();

/** `restart`: they were online when the world last stopped. Raised at start-up; they may be back at once. */
export type Departure = 'quit' | 'dropped' | 'restart';

/** A player has gone offline. They keep their place. */
export const playerDisconnected = new Hook<{ readonly player: Entity; readonly how: Departure }>();

/** A character has changed rooms, and has been shown the new one. `from` may no longer exist. */
export const travelled = new Hook<{ readonly actor: Entity; readonly from: string; readonly to: RoomDef }>();

/** A player has been shown the place where they are. */
export const placeShown = new Hook<{ readonly viewer: Entity; readonly room: RoomDef }>();

/** An object or a creature has just been made. */
export const created = new Hook<{ readonly entity: Entity }>();

/** Answer a refusal to stop a command before its words are read. */
export const commanding = new Hook<{ readonly actor: Entity; readonly command: Command }, Refusal>();

/** One of the staff has used their powers, or has tried to. The host puts it in the audit log. */
export const staffActed = new Hook<{
  readonly actor: Entity;
  readonly action: string;
  readonly detail: string;
  readonly isRefused?: boolean;
  /** The staff's command, if it was one. */
  readonly command?: Command;
}>();

/** A sentence has been told. Its audience holds creatures too, for whom `wordFor` words it. */
export const told = new Hook<{
  readonly template: Text;
  readonly slots: Slots;
  readonly audience: readonly Entity[];
}>();

/** Answer the ids of those who must get none of this speaker's words and gestures. Asked once for a sentence. */
export const unheardBy = new Hook<{ readonly speaker: Entity }, ReadonlySet<number>>();

/** Messages are leaving the world, past undoing. Answer those that go in their place, and change no state. */
export const delivering = new Hook<{ readonly deliveries: readonly Delivery[] }, Delivery[]>();

/** An entity is about to be destroyed. Its state can still be read. */
export const removing = new Hook<{ readonly entity: Entity }>();

/** An area is new or has changed, by a reload or while the server was down. All areas are in place by now. */
export const areaLoaded = new Hook<{ readonly area: AreaDef }>();

/** An area is no longer part of the world. */
export const areaRemoved = new Hook<{ readonly id: string }>();

/** Answer true for a creature, such as a pet, that must not go when the room that it is in is removed. */
export const belongsToPlayer = new Hook<{ readonly creature: Entity }, true>();

export interface GameInPlay {
  readonly name: string;
  readonly board: Entity;
  readonly players: readonly Entity[];
}

/** Answer the games at which someone is seated, so that the plan of a reload can say what becomes of them. */
export const gamesInPlay = new Hook<object, readonly GameInPlay[]>();

/** `by-name` is for `who` and `tell`, which need no eyes. */
export type Finding = 'by-sight' | 'by-name';

/** Answer true where the viewer cannot find the entity. */
export const conceals = new Hook<{ readonly viewer: Entity; readonly entity: Entity; readonly how: Finding }, true>();

/** As `conceals`, but quick in a crowd: asked once for an entity, it answers the test that its viewers may fail. */
export const concealing = new Hook<{ readonly entity: Entity; readonly how: Finding }, (viewer: Entity) => boolean>();

/** Answer a few words that tell a thing from others of its name. Such things are asked about, never stacked. */
export const distinguishes = new Hook<{ readonly entity: Entity }, string>();

/** Answer true where what a container holds is out of reach. */
export const encloses = new Hook<{ readonly container: Entity }, true>();

/** Answer a player's own prompt, in place of the realm's. An open mode still shows its question. */
export const choosingPrompt = new Hook<{ readonly player: Entity }, string>();
