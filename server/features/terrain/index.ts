import type { Feature } from '../../engine/index.ts';
import { passingThrough } from '../doors/index.ts';
import { departing, moving } from '../movement/index.ts';
import { isAffected, isInTown } from '../sheet/index.ts';
import { payForStep, TERRAINS, terrains, whyImpassable } from './ground.ts';
import { recall, recallVnum } from './recall.ts';
import { BARS, whyKeptOut } from './room-flags.ts';
import { where } from './where.ts';

export { recalling, recallRoom, whyNoRecall } from './recall.ts';
export { hasRoomFlag, randomRoom, whyKeptOut } from './room-flags.ts';

/** What it takes to get from one room to another. */
export const terrain: Feature = {
  name: 'terrain',
  commands: [recall, where],
  traits: [terrains.trait, recallVnum],
  listeners: [
    moving.listen((world, move) => {
      if (move.how === 'home' || !isInTown(world, move.actor)) return undefined;
      return whyKeptOut(world, move.actor, move.to) ?? whyImpassable(world, move);
    }),
    departing.listen(payForStep),
    passingThrough.listen(
      (world, { actor, door }) =>
        (!door.flags.includes('no-pass') && isAffected(world, actor, 'pass-door') && isInTown(world, actor)) ||
        undefined,
    ),
  ],
  understands: {
    terrain: Object.keys(TERRAINS),
    'room flag': [...Object.keys(BARS), 'no-recall', 'nowhere'],
    'object type': ['boat'],
    affect: ['flying', 'pass-door', 'haste', 'slow', 'curse'],
  },
  helps: [
    {
      keywords: ['terrain', 'travel', 'boats'],
      text: 'Walking uses up movement points. Streets and fields take few, and hills and mountains take more. Rest to get them back. To cross deep water, carry a boat or fly. If you are lost or stuck, type "recall" or "home".',
    },
  ],
};
