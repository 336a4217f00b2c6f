import type { Feature } from '../../engine/index.ts';
import { dropping, giving, taking } from '../items/index.ts';
import { scoreRows } from '../player/index.ts';
import { isInTown } from '../sheet/index.ts';
import { inPounds, limitsOf, loadOf, whyNoRoom, whyTooMuch } from './load.ts';

export { isCarriedBy, loadOf, whyTooMuch } from './load.ts';

/** How much a character can carry, and a container hold. */
export const carrying: Feature = {
  name: 'carrying',
  understands: { 'object type': ['container'] },
  listeners: [
    taking.listen((world, { actor, item }) => (isInTown(world, actor) ? whyTooMuch(world, actor, item) : undefined)),
    giving.listen((world, { target, item }) => (isInTown(world, target) ? whyTooMuch(world, target, item) : undefined)),
    dropping.listen((world, { actor, item, container }) =>
      container && isInTown(world, actor) ? whyNoRoom(world, container, item) : undefined,
    ),
    scoreRows.listen((world, { player }) => {
      const [load, limits] = [loadOf(world, player), limitsOf(world, player)];
      if (load.count === 0 || !isInTown(world, player)) return [];
      const weight = `${inPounds(load.weight)} of ${inPounds(limits.weight)}`;
      return [{ label: 'Load', value: `${load.count} of ${limits.count} things, ${weight}` }];
    }),
  ],
};
