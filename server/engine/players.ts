import { z, type ZodType } from 'zod';
import type { Role } from '../protocol/control.ts';
import { CHARSETS, COLOUR_DEPTHS, type Preferences, type Prompt } from '../protocol/views.ts';
import { DEFAULT_REALM, NO_VALUES } from './definitions.ts';
import type { Entity } from './entities.ts';
import {
  choosingPrompt,
  playerConnected,
  playerCreated,
  playerDisconnected,
  screenRenewed,
  type Arrival,
  type Departure,
} from './events.ts';
import { identity } from './identity.ts';
import { textSchema } from './kept-definitions.ts';
import { isInKeyMode, setKeyMode } from './key-mode.ts';
import { closeMode, closeUnknownMode, modeOf } from './modes.ts';
import { refuse, type Refusal } from './refusal.ts';
import { bulkOf, spaceIn } from './room-space.ts';
import { state } from './state.ts';
import { here, homeRoom, placePlayer, showPlace, startingRoom, stashOf } from './travel.ts';
import type { World } from './world.ts';
import type { Text } from '../protocol/text.ts';

const preferencesSchema: ZodType<Preferences> = z.object({
  colour: z.boolean().optional(),
  depth: z.enum(COLOUR_DEPTHS).optional(),
  charset: z.enum(CHARSETS).optional(),
  paging: z.union([z.boolean(), z.number()]).optional(),
  topics: z.record(z.string(), z.enum(['short', 'off'])).optional(),
  width: z.number().optional(),
  reader: z.boolean().optional(),
});

/** The host passes each change on to the player's connection. */
export const preferences = state('engine.preferences', preferencesSchema);

// Stored, so that after a crash the features learn who was cut off.
const wasOnline = state('engine.online', z.literal(true));
const busyUntil = state('engine.busy', z.number());
const notices = state<readonly Text[]>('engine.notices', z.array(textSchema));

const MOST_NOTICES = 20;
const MODE_GONE = 'The menu or editor that you had open is no longer part of the game, so it has been closed.';
const USUAL_PROMPT: Prompt = { text: '> ' };

export function createPlayer(world: World, name: string, role: Role): Entity {
  const room = startingRoom(world);
  const player = world.entities.create({
    kind: 'player',
    def: '',
    place: room.id,
    values: NO_VALUES,
    privateTo: undefined,
  });
  world.set(identity, player, { name, role });
  placePlayer(world, player, room);
  world.emit(playerCreated, { player });
  return player;
}

/** Online or not. */
export function allPlayers(world: World): ReadonlySet<Entity> {
  return world.entities.instances('');
}

/** By the whole name, online or not. */
export function playerCalled(world: World, typed: string): Entity | Refusal {
  const name = typed.toLowerCase();
  for (const player of allPlayers(world)) if (world.get(identity, player)?.name.toLowerCase() === name) return player;
  return refuse('There is no player called "{typed}". Type the whole name.', { typed });
}

export function isOnline(world: World, player: Entity): boolean {
  return world.entities.online.has(player);
}

export function setRole(world: World, player: Entity, role: Role): void {
  const who = world.get(identity, player);
  if (who && who.role !== role) world.set(identity, player, { ...who, role });
}

export function connect(world: World, player: Entity, how: Arrival): void {
  if (world.tap?.isIdle)
    return world.tap.take({ is: 'connect', player: player.id, how }, () => connect(world, player, how));
  const arriving = !isOnline(world, player);
  if (arriving) world.entities.bringOnline(player);
  world.set(wasOnline, player, true);
  if (how === 'login') setKeyMode(world, player, 'off');
  for (const text of world.get(notices, player) ?? []) notify(world, player, text);
  world.set(notices, player, undefined);
  if (closeUnknownMode(world, player)) notify(world, player, MODE_GONE);
  // Each on its own, so that a fault in one feature locks nobody out.
  if (how === 'login') world.attempt(() => showPlace(world, player));
  const arrive = (): void => world.emit(playerConnected, { player, how });
  if (arriving && how === 'login') world.attempt(arrive);
  else if (arriving) world.attemptUnasked('return of a player', player.id, arrive);
  if (how === 'login') world.attempt(() => world.emit(screenRenewed, { player }));
}

export function disconnect(world: World, player: Entity, how: Departure): void {
  if (world.tap?.isIdle)
    return world.tap.take({ is: 'disconnect', player: player.id, how }, () => disconnect(world, player, how));
  if (isOnline(world, player)) world.entities.takeOffline(player);
  world.set(wasOnline, player, undefined);
  world.attempt(() => world.emit(playerDisconnected, { player, how }));
}

/** Ends an offline character for good. Each realm's `leave` has its say, and town belongings are left lying if they fit. */
export function retire(world: World, player: Entity): void {
  if (world.tap?.isIdle) return world.tap.take({ is: 'retire', player: player.id }, () => retire(world, player));
  const room = world.realmOf(player).name === DEFAULT_REALM ? here(world, player) : homeRoom(world);
  placePlayer(world, player, room);
  const isTown = world.realmOf(player).name === DEFAULT_REALM;
  if (!isTown) world.realmOf(player).leave?.(world, player);
  for (const thing of isTown ? world.contents(player) : [])
    if (thing.privateTo === undefined && bulkOf(world, thing) <= spaceIn(world, room, player)) world.move(thing, room);
  for (const area of ['', ...world.atlas.areas.keys()]) {
    for (const thing of world.contents(stashOf(player, area))) world.remove(thing);
  }
  world.remove(player);
}

/** At start-up, sees off those who were online when the world stopped. */
export function disconnectLeftovers(world: World): void {
  for (const id of world.ownersOf(wasOnline)) {
    const player = world.entity(id);
    if (player) disconnect(world, player, 'restart');
  }
}

/** Tells a player something now, or else when they next come back. */
export function notify(world: World, player: Entity, text: Text): void {
  if (isOnline(world, player)) world.show(player, { kind: 'sentence', topic: 'notice', text });
  else world.set(notices, player, [...(world.get(notices, player) ?? []), text].slice(-MOST_NOTICES));
}

/** Changes the plain notices that wait for anybody. */
export function rewordNotices(world: World, reword: (text: string) => string): void {
  for (const owner of world.ownersOf(notices)) {
    const before = world.get(notices, owner) ?? [];
    const after = before.map((text) => (typeof text === 'string' ? reword(text) : text));
    if (after.some((text, index) => text !== before[index])) world.set(notices, owner, after);
  }
}

/** Makes the character's next command wait. */
export function occupy(world: World, character: Entity, pulses: number): void {
  world.set(busyUntil, character, Math.max(world.now, world.get(busyUntil, character) ?? 0) + pulses);
}

export function isBusy(world: World, character: Entity): boolean {
  return (world.get(busyUntil, character) ?? 0) > world.now;
}

/** A mode whose prompt throws is closed, or it would fail again after every line. */
export function promptFor(world: World, player: Entity): Prompt {
  let prompt = USUAL_PROMPT;
  const worked = world.attempt(() => {
    const open = modeOf(world, player);
    const text = open
      ? undefined
      : (world.ask(choosingPrompt, { player }) ?? world.realmOf(player).prompt?.(world, player));
    if (open) prompt = open.kind.prompt(world, player, open.data);
    else if (text !== undefined) prompt = { text };
  });
  if (!worked) closeMode(world, player);
  return isInKeyMode(world, player) ? { ...prompt, keys: true } : prompt;
}
