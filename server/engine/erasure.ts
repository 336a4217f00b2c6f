import { plain } from '../protocol/text.ts';
import type { Entity } from './entities.ts';
import { Hook } from './hooks.ts';
import { nameOf } from './identity.ts';
import { disconnect, isOnline, retire, rewordNotices } from './players.ts';
import { homeRoom, placePlayer, stashOwner } from './travel.ts';
import type { World } from './world.ts';

/** What stands in a shared record for a player who has been erased. */
export const ERASED_NAME = 'Someone';

/** A player is about to be erased. Take their name and words out of state that others own; their own goes by itself. */
export const erasing = new Hook<{ readonly player: Entity; readonly name: string }>();

/** Answer, as plain data under a heading, what is kept about a player in state that others own. There are no areas. */
export const exporting = new Hook<{ readonly player: Entity }, Readonly<Record<string, unknown>>>();

export function withoutName(text: string, name: string): string {
  return text.replaceAll(/[\p{L}\p{M}]+/gu, (word) => (word === name ? ERASED_NAME : word));
}

function removeAll(world: World, things: readonly Entity[]): void {
  for (const thing of things) if (world.entity(thing.id)) world.remove(thing);
}

/** Ends a character and its traces: unlike `retire`, it leaves no belongings and no words. It looks at every entity. */
export function erase(world: World, player: Entity): void {
  const name = plain(nameOf(world, player));
  if (isOnline(world, player)) disconnect(world, player, 'quit');
  // A realm has its say about its own things on the way out.
  placePlayer(world, player, homeRoom(world));
  world.emit(erasing, { player, name });
  const theirs: Entity[] = [];
  for (const thing of world.entities.all()) {
    const { place, privateTo } = thing;
    if (place === player.id || privateTo === player.id || stashOwner(place) === player.id) theirs.push(thing);
  }
  removeAll(world, theirs);
  retire(world, player);
  rewordNotices(world, (text) => withoutName(text, name));
}
