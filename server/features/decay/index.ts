import { labelOf, type Entity, type Feature, type World } from '../../engine/index.ts';
import { dropped, taken, type Handling } from '../items/index.ts';
import { hasObjectFlag, isInTown } from '../sheet/index.ts';
import { decayIn, decayTimer, timedByPit } from './rotting.ts';
import { sacrifice } from './sacrifice.ts';

export { decayIn } from './rotting.ts';

const DONATION_PIT = '3010';

function isPit(world: World, { def }: Entity): boolean {
  return labelOf(def) === DONATION_PIT && world.atlas.areaOf(def)?.numbered === true;
}

function letGo(world: World, { actor, item, container }: Handling): void {
  if (!isInTown(world, actor) || !world.entity(item.id)) return;
  if (!container && hasObjectFlag(world, item, 'melt-drop')) {
    world.tell('{Item} {melt} away.', { item });
    world.remove(item);
  } else if (container && isPit(world, container) && world.remaining(decayTimer, item) === undefined) {
    decayIn(world, item, world.dice.between(100, 200));
    world.set(timedByPit, item, true);
  }
}

/** How things leave the world. */
export const decay: Feature = {
  name: 'decay',
  commands: [sacrifice],
  timers: [decayTimer],
  understands: { 'object flag': ['melt-drop'] },
  listeners: [
    dropped.listen(letGo),
    taken.listen((world, { item }) => {
      if (!world.get(timedByPit, item)) return;
      world.set(timedByPit, item, undefined);
      world.cancel(decayTimer, item);
    }),
  ],
};
