import type { RoomDef } from './definitions.ts';
import type { Entity } from './entities.ts';
import { refuse, type Refusal } from './refusal.ts';
import { wholeNumberSetting } from './settings.ts';
import type { World } from './world.ts';

/**
 * Objects and creatures, with what lies in the room's containers. It is asked by what a player or a program can repeat
 * at will. What must go somewhere, such as a corpse, goes in regardless, so that nothing is lost.
 */
export const thingsInRoom = wholeNumberSetting('limits.thingsInRoom', { min: 1, max: 1_000_000, usual: 1000 });

/** The object and all that is in it. */
export function bulkOf(world: World, thing: Entity): number {
  if (thing.kind !== 'object') return 1;
  return world.contents(thing).reduce((sum, held) => sum + bulkOf(world, held), 1);
}

/** Things that are another player's alone take no space, so that a class's copies of a story do not fill it. */
export function spaceIn(world: World, holder: RoomDef | Entity, actor: Entity): number {
  let space = world.setting(thingsInRoom);
  for (const thing of world.contents(holder))
    if (thing.kind !== 'player' && (thing.privateTo ?? actor.id) === actor.id) space -= bulkOf(world, thing);
  return space;
}

/** Why so many more things cannot go in the room where the actor stands. */
export function whyRoomIsFull(world: World, actor: Entity, adding = 1): Refusal | undefined {
  const room = world.roomOf(actor);
  if (!room || adding <= spaceIn(world, room, actor)) return undefined;
  return refuse('There is no room for more here. A place holds {most} things at most.', {
    most: world.setting(thingsInRoom),
  });
}
