import { z } from 'zod';
import {
  areaIdOf,
  DEFAULT_REALM,
  DIRECTIONS,
  here,
  isRefusal,
  state,
  type Entity,
  type RoomDef,
  type World,
} from '../../engine/index.ts';
import { doorState, isShut } from '../doors/index.ts';
import { exitTowards, targetOf, walk } from '../movement/index.ts';
import { hasFlag, keepTicking, positionOf, rollPercent } from '../sheet/index.ts';
import { hasRoomFlag } from '../terrain/index.ts';
import { isOutdoors } from '../time/index.ts';
import { opponentOf } from '../combat/index.ts';
import { hasOwnWill } from './temper.ts';

const RESTLESS_ONE_IN = 8;
const WAYS_CONSIDERED = 32;
const VANISH_PERCENT = 4;

/** On a creature that has left the area where it was placed: that area. */
const home = state('creatures.home', z.string());

function wouldEnter(world: World, creature: Entity, from: RoomDef, to: RoomDef): boolean {
  if (hasRoomFlag(to, 'no-mob') || world.atlas.areaOf(to.id)?.realm !== DEFAULT_REALM) return false;
  if (areaIdOf(to.id) !== areaIdOf(from.id) && hasFlag(world, creature, 'flags', 'stay-area')) return false;
  return !hasFlag(world, creature, 'flags', isOutdoors(to) ? 'indoors-only' : 'outdoors-only');
}

export function wander(world: World, creature: Entity): true | undefined {
  if (hasFlag(world, creature, 'flags', 'sentinel') || positionOf(world, creature) !== 'standing') return undefined;
  if (!world.dice.oneIn(RESTLESS_ONE_IN)) return undefined;
  const from = here(world, creature);
  const direction = DIRECTIONS[world.dice.below(WAYS_CONSIDERED)];
  const exit = direction && exitTowards(world, from, direction);
  const to = exit && targetOf(world, exit);
  if (!to || isShut(doorState(world, from, exit.direction)) || !wouldEnter(world, creature, from, to)) return undefined;
  return isRefusal(world.atomically(() => walk(world, creature, exit.direction))) ? undefined : true;
}

export function noteBorder(world: World, creature: Entity, from: string, to: RoomDef): void {
  const [left, entered] = [areaIdOf(from), areaIdOf(to.id)];
  if (left === entered) return;
  const own = world.get(home, creature) ?? left;
  world.set(home, creature, own === entered ? undefined : own);
  if (own !== entered) keepTicking(world, creature);
}

/** A stray goes in the end, so that its own area can place another. True while it is still astray. */
export function pineForHome(world: World, creature: Entity): true | undefined {
  if (world.get(home, creature) === undefined) return undefined;
  if (opponentOf(world, creature) || !hasOwnWill(world, creature) || rollPercent(world) > VANISH_PERCENT) return true;
  world.tell('{Creature} {slip} away towards home.', { creature }, { topic: 'movement' });
  world.remove(creature);
  return undefined;
}
