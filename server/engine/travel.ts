import { areaIdOf, DEFAULT_REALM, type RoomDef } from './definitions.ts';
import type { Entity } from './entities.ts';
import { placeShown, travelled } from './events.ts';
import { hasRole } from './identity.ts';
import { setKeyMode } from './key-mode.ts';
import { refuse, type Refusal } from './refusal.ts';
import type { Place } from './saved.ts';
import { RANDOM_START, startSetting } from './settings.ts';
import { state } from './state.ts';
import type { World } from './world.ts';
import { z } from 'zod';

const STASH = 'stash/';

/** The area whose things a player now carries, and its realm. Absent in the default realm. */
const sojourn = state('engine.sojourn', z.object({ area: z.string(), realm: z.string() }));

export function isStash(place: Place): boolean {
  return typeof place === 'string' && place.startsWith(STASH);
}

/** Where a player's things from one area wait while the player is elsewhere. With no area, the default realm's. */
export function stashOf(player: Entity, area = ''): string {
  return `${STASH}${player.id}/${area}`;
}

/** The id of the player whose stash it is, if it is one. */
export function stashOwner(place: Place): number | undefined {
  return isStash(place) ? Number.parseInt(String(place).slice(STASH.length), 10) : undefined;
}

/** The room of a character, who is always in one. */
export function here(world: World, character: Entity): RoomDef {
  const room = world.roomOf(character);
  if (!room) throw new Error(`Entity ${character.id} is in no room.`);
  return room;
}

/** Where `home` leads, and where players go when their room is removed. */
export function homeRoom(world: World): RoomDef {
  const chosen = world.setting(startSetting);
  const room = (chosen && chosen !== RANDOM_START && world.atlas.destination(chosen)) || world.atlas.defaultStart();
  if (!room) throw new Error('The world has no rooms.');
  return room;
}

export function startingRoom(world: World): RoomDef {
  if (world.setting(startSetting) !== RANDOM_START) return homeRoom(world);
  const open = [...world.atlas.areas.values()].filter(({ draft }) => !draft);
  const count = open.reduce((total, { rooms }) => total + rooms.length, 0);
  let index = count > 0 ? world.dice.below(count) : 0;
  for (const { rooms } of open) {
    const room = rooms[index];
    if (room) return room;
    index -= rooms.length;
  }
  return homeRoom(world);
}

/** A draft keeps players out. One who is in it already may move about, and home is never closed. */
export function whyClosed(world: World, actor: Entity, to: RoomDef): Refusal | undefined {
  const area = world.atlas.areaOf(to.id);
  if (!area?.draft || actor.kind !== 'player' || hasRole(world, actor, 'builder')) return undefined;
  if (areaIdOf(String(actor.place)) === area.id || to.id === homeRoom(world).id) return undefined;
  return refuse('That place is still being built, and is not open yet.');
}

export function showPlace(world: World, viewer: Entity): void {
  if (!world.entities.online.has(viewer)) return;
  const room = here(world, viewer);
  world.realmOf(viewer).showPlace(world, viewer, room);
  world.emit(placeShown, { viewer, room });
}

/** Puts a player in a room without a word. At a realm's border, swaps their belongings. */
export function placePlayer(world: World, player: Entity, room: RoomDef): void {
  const realm = world.atlas.areaOf(room.id)?.realm ?? DEFAULT_REALM;
  const from = world.get(sojourn, player);
  const to = realm === DEFAULT_REALM ? undefined : { area: areaIdOf(room.id), realm };
  const crossing = from?.area !== to?.area || from?.realm !== to?.realm;
  if (crossing) {
    world.rules.realms.get(from?.realm ?? DEFAULT_REALM)?.leave?.(world, player);
    for (const thing of world.contents(player)) world.move(thing, stashOf(player, from?.area));
  }
  if (player.place !== room.id) world.move(player, room);
  if (crossing) {
    world.set(sojourn, player, to);
    setKeyMode(world, player, 'off');
    for (const thing of world.contents(stashOf(player, to?.area))) world.move(thing, player);
    world.rules.realm(realm).enter?.(world, player);
  }
}

/** Takes a character to a room and shows it to them. What onlookers are told is up to the caller. */
export function travel(world: World, actor: Entity, to: RoomDef): void {
  const closed = whyClosed(world, actor, to);
  if (closed) return world.reply(actor, closed.refused);
  const from = String(actor.place);
  if (actor.kind === 'player') placePlayer(world, actor, to);
  else world.move(actor, to);
  showPlace(world, actor);
  world.emit(travelled, { actor, from, to });
}
