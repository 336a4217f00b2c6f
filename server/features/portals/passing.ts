import { z } from 'zod';
import {
  here,
  refuse,
  state,
  type Call,
  type Entity,
  type Refusal,
  type RoomDef,
  type World,
} from '../../engine/index.ts';
import { tryMove } from '../movement/index.ts';
import { isAffected } from '../sheet/index.ts';
import { hasRoomFlag, randomRoom } from '../terrain/index.ts';
import { isClosed, referenceAt } from './shutters.ts';

/** On a portal: the id of the room that it leads to, whatever its values say. */
export const portalDestination = state('portals.destination', z.string());

// Bits of a portal's third value.
const LOOKS_ORDINARY = 1;
const IGNORES_CURSES = 2;
const TRAVELS_TOO = 4;
const UNRELIABLE = 8;
const RANDOM = 16;

const ODDS_OF_STRAYING = 20;

function destinationOf({ world, actor }: Call, portal: Entity): RoomDef | undefined {
  const [, , gate, target] = portal.values;
  const isAstray = gate & UNRELIABLE && world.dice.oneIn(ODDS_OF_STRAYING);
  if (gate & RANDOM || isAstray) return randomRoom(world, actor);
  const { atlas } = world;
  const fixed = world.get(portalDestination, portal);
  if (fixed !== undefined) return atlas.rooms.get(fixed);
  if (target === -1) {
    const found = randomRoom(world, actor);
    world.set(portalDestination, portal, found?.id);
    return found;
  }
  const label = referenceAt(world, portal, 3);
  return atlas.rooms.get(`${atlas.areaOf(portal.def)?.id}:${label}`) ?? atlas.rooms.resolve(label);
}

function wearOut(world: World, portal: Entity, arrival: RoomDef): void {
  const [uses, door, gate, target, key] = portal.values;
  if (gate & TRAVELS_TOO && typeof portal.place === 'string') world.move(portal, arrival);
  if (uses > 1) world.setValues(portal, [uses - 1, door, gate, target, key]);
  if (uses !== 1) return;
  world.tell('{Portal} {are} used up, and {wink} out.', { portal });
  world.remove(portal);
}

export function enter(call: Call, portal: Entity): Refusal | void {
  const { world, actor } = call;
  const from = here(world, actor);
  const gate = portal.values[2];
  if (isClosed(portal)) return refuse('{Portal} {are} closed.', { portal });
  if (!(gate & IGNORES_CURSES) && (isAffected(world, actor, 'curse') || hasRoomFlag(from, 'no-recall'))) {
    return refuse('A curse keeps {portal} from letting {actor} through.', { portal });
  }
  const to = destinationOf(call, portal);
  if (!to || to.id === from.id) return refuse('{Portal} {lead} nowhere.', { portal });
  const refusal = tryMove(
    world,
    { actor, from, to, how: 'enter' },
    {
      leaves: '{Actor} {step} into {portal}.',
      arrives: gate & LOOKS_ORDINARY ? '{Actor} {arrive}.' : '{Actor} {step} out of thin air.',
      slots: { portal },
    },
  );
  if (!refusal && actor.place === to.id && world.entity(portal.id)) wearOut(world, portal, to);
  return refusal;
}
