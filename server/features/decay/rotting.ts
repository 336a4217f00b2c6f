import { z } from 'zod';
import { objectDefOf, state, timer, type Entity, type World } from '../../engine/index.ts';
import { HOUR } from '../sheet/index.ts';

const spilling = state('decay.spills', z.literal(true));

/** On a gift in the donation pit, which lasts again once it is taken out. */
export const timedByPit = state('decay.donated', z.literal(true));

const ENDINGS = new Map([
  ['fountain', '{Item} {sink} into the ground and {are} gone.'],
  ['npc-corpse', '{Item} {fade} away like morning mist.'],
  ['pc-corpse', '{Item} {fade} away like morning mist.'],
  ['food', '{Item} {go} mouldy and {fall} to bits.'],
  ['potion', '{Item} {have} dried up.'],
  ['portal', '{Item} {shrink} to a dot and {wink} out.'],
]);

export const decayTimer = timer('decay.object', (world, id) => {
  const item = world.entity(id);
  if (!item) return;
  const ending = ENDINGS.get(objectDefOf(world, item)?.type ?? '') ?? '{Item} {fall} apart, leaving only dust.';
  const to = world.entity(item.place) ?? world.contents(item.place);
  world.tell(ending, { item }, { to });
  if (world.get(spilling, item)) for (const held of world.contents(item)) world.move(held, item.place);
  world.remove(item);
});

/** Destroys the object after that many game hours, with what it holds unless it `spills`. */
export function decayIn(world: World, object: Entity, hours: number, { spills }: { spills?: boolean } = {}): void {
  world.set(spilling, object, spills || undefined);
  world.after(hours * HOUR, decayTimer, object);
}
