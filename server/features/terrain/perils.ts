import { z } from 'zod';
import {
  DEFAULT_REALM,
  hasRole,
  isOnline,
  occupy,
  seconds,
  state,
  timer,
  type Entity,
  type RoomDef,
  type World,
} from '../../engine/index.ts';
import { stopFighting } from '../combat/fighters.ts';
import { transport } from '../movement/index.ts';
import { adjustVitals, isInTown, vitalsOf } from '../sheet/index.ts';
import { recallRoom } from './recall.ts';
import { hasRoomFlag } from './room-flags.ts';

const TRAP_PULSES = 2;

/** On a player in a death trap: the room that they came from. */
const lastSafe = state('terrain.last-safe', z.string());

const isPerilous = (room: RoomDef): boolean => room.teleport !== undefined || hasRoomFlag(room, 'death');

function rescue(world: World, player: Entity): void {
  const before = world.atlas.rooms.get(world.get(lastSafe, player) ?? '');
  world.set(lastSafe, player, undefined);
  stopFighting(world, player);
  adjustVitals(world, player, { hitPoints: -Math.max(0, Math.floor(vitalsOf(world, player).hitPoints / 2)) });
  world.reply(
    player,
    'That was a deadly trap! {Actor} {are} pulled clear just in time, hurt but with all your things.',
  );
  transport(world, player, before && !isPerilous(before) ? before : recallRoom(world, player), {
    leaves: '{Actor} {are} pulled clear.',
    arrives: '{Actor} {tumble} in, badly shaken.',
  });
}

/** On a player, in a room that will not let them stay. */
export const perilTimer = timer('terrain.peril', (world, id) => {
  const player = world.entity(id);
  const room = player && isOnline(world, player) ? world.roomOf(player) : undefined;
  if (!player || !room) return;
  if (hasRoomFlag(room, 'death')) return rescue(world, player);
  const to = room.teleport && world.atlas.rooms.resolve(room.teleport.to);
  if (!to || to === room || world.atlas.areaOf(to.id)?.realm !== DEFAULT_REALM) return;
  stopFighting(world, player);
  world.reply(player, '{Actor} {are} carried off.');
  transport(world, player, to, { leaves: '{Actor} {are} carried off.', arrives: '{Actor} {are} carried in.' });
});

/** A timer that was started in an earlier room finds nothing to do, or is started over here. */
export function notePeril(world: World, player: Entity, from?: string): void {
  const room = player.kind === 'player' ? world.roomOf(player) : undefined;
  if (!room || !isPerilous(room) || !isInTown(world, player)) return;
  if (!hasRoomFlag(room, 'death')) return world.after(seconds(room.teleport?.seconds ?? 0), perilTimer, player);
  if (hasRole(world, player, 'builder')) return;
  if (from !== undefined) world.set(lastSafe, player, from);
  occupy(world, player, TRAP_PULSES);
  world.after(TRAP_PULSES, perilTimer, player);
}
