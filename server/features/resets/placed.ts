import { z } from 'zod';
import { isPristine, isStash, state, type Entity, type World } from '../../engine/index.ts';

/** The area and step that placed a thing. `copy` counts from 1 among those that the step's key stands for. */
export const origin = state('resets.origin', z.object({ area: z.string(), step: z.string(), copy: z.number() }));

/** Where the creature that was given the object is to wear it, such as `head`. */
export const wornOn = state('resets.slot', z.string());

/** On what a shopkeeper was given to sell. It never runs out. */
export const shopStock = state('resets.stock', z.literal(true));

/** Whether a numbered area's reset first put it on a floor. The key of such a step is "OBJECT in ROOM". */
export function isFloorFind(world: World, object: Entity): boolean {
  const from = world.get(origin, object);
  return from?.step.startsWith(`${object.def} in `) === true && world.atlas.areas.get(from.area)?.numbered === true;
}

export function isWithPlayer(world: World, { place }: Entity): boolean {
  const holder = world.entity(place);
  return holder ? holder.kind === 'player' || isWithPlayer(world, holder) : isStash(place);
}

function isInDisturbedObject(world: World, { place }: Entity): boolean {
  const holder = world.entity(place);
  return holder?.kind === 'object' && (holder.disturbed || isInDisturbedObject(world, holder));
}

/** Takes back a thing that its area no longer lists, unless somebody has touched it. */
export function withdraw(world: World, entity: Entity): void {
  if (entity.disturbed || isInDisturbedObject(world, entity) || isWithPlayer(world, entity)) return;
  if (entity.kind === 'mobile') {
    for (const held of world.contents(entity)) if (!isPristine(world, held)) world.move(held, entity.place);
  }
  if (isPristine(world, entity)) world.remove(entity);
}
