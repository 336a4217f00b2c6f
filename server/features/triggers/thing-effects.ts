import { here, NO_VALUES, spaceIn, ThrownRefusal, type Entity, type Ref } from '../../engine/index.ts';
import { setDoorState } from '../doors/index.ts';
import { exitTowards, wayBack } from '../movement/index.ts';
import { carried, present } from './conditions.ts';
import type { Effect } from './language.ts';
import { STORY_REALM, type Occasion } from './occasion.ts';
import { lookUp } from './references.ts';

function ownerOfNewThings({ actor, area }: Occasion): Entity | undefined {
  return area.realm === STORY_REALM ? actor : undefined;
}

export function give(occasion: Occasion, ref: Ref): void {
  const { world, actor, area } = occasion;
  const def = lookUp(world.atlas.objects, area, ref);
  if (!def) return;
  // An endless gift would fill memory. Refusing undoes the whole command, so no price is paid for it.
  if (spaceIn(world, actor, actor) < 1)
    throw new ThrownRefusal('You have too many things to be given another. Drop some first.');
  world.createObject(def, actor, { privateTo: ownerOfNewThings(occasion) });
}

/** A thing can be used up where it lies, as by "open tin". */
export function take(occasion: Occasion, ref: Ref): void {
  const thing = carried(occasion, ref);
  if (thing) destroy(occasion, thing);
  else if (present(occasion, ref).some((lying) => lying === occasion.thing)) remove(occasion, ref);
}

/** Whatever a player had put inside is left behind. */
export function destroy({ world, actor }: Occasion, thing: Entity): void {
  const heir = thing.place === actor.place ? actor.place : actor;
  for (const held of world.contents(thing)) if (held.disturbed) world.move(held, heir);
  world.remove(thing);
}

export function place(occasion: Occasion, ref: Ref): void {
  if (present(occasion, ref).length > 0) return;
  const { world, actor, area } = occasion;
  const privateTo = ownerOfNewThings(occasion);
  const object = lookUp(world.atlas.objects, area, ref);
  const mobile = lookUp(world.atlas.mobiles, area, ref);
  if (object) world.createObject(object, actor.place, { privateTo });
  else if (mobile)
    world.entities.create({
      kind: 'mobile',
      def: mobile.id,
      place: actor.place,
      values: NO_VALUES,
      privateTo: privateTo?.id,
    });
}

/** In a story, what everyone sees must stay for everyone. */
export function remove(occasion: Occasion, ref: Ref): void {
  const owner = ownerOfNewThings(occasion);
  const thing = present(occasion, ref).find(({ privateTo }) => !owner || privateTo === owner.id);
  if (thing) destroy(occasion, thing);
}

export function setDoor({ world, actor }: Occasion, { direction, state }: NonNullable<Effect['door']>): void {
  const room = here(world, actor);
  const exit = exitTowards(world, room, direction);
  const far = exit && wayBack(world, room, exit);
  setDoorState(world, room, direction, state);
  if (far) setDoorState(world, far.room, far.exit.direction, state);
}
