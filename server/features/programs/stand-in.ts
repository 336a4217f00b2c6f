import { z } from 'zod';
import { nameOf, state, type Entity, type MobileDef, type RoomDef, type World } from '../../engine/index.ts';
import { plain } from '../../protocol/text.ts';
import { stopFighting } from '../combat/index.ts';

/** What a program belongs to. */
export type Host = Entity | RoomDef;

export const isRoom = (host: Host): host is RoomDef => 'exits' in host;
export const isCreature = (host: Host): host is Entity => !isRoom(host) && host.kind === 'mobile';

const STAND_IN: MobileDef = { id: 'programs:stand-in', keywords: [], name: 'something' };
export const STAND_IN_LEVEL = 30;

/** On a stand-in: the name of its room or object. */
export const standingFor = state('programs.standing-for', z.string());

export const isStandIn = ({ def }: Entity): boolean => def === STAND_IN.id;

/** Only a character can act, so an unseen creature does it for a room or an object, and is gone afterwards. */
export function actingFor<Result>(world: World, host: Host, act: (self: Entity) => Result): Result | undefined {
  if (isCreature(host)) return act(host);
  const room = isRoom(host) ? host : world.roomOf(host);
  if (!room) return undefined;
  const self = world.createMobile(STAND_IN, room);
  world.set(standingFor, self, plain(isRoom(host) ? host.name : nameOf(world, host)));
  try {
    return act(self);
  } finally {
    if (world.entity(self.id)) {
      stopFighting(world, self);
      world.remove(self);
    }
  }
}
