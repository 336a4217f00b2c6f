import { commanding, playerConnected, refuse, travelled, type Feature } from '../../engine/index.ts';
import { passingThrough } from '../doors/index.ts';
import { dropping } from '../items/index.ts';
import { departing, moving } from '../movement/index.ts';
import { isAffected, isInTown } from '../sheet/index.ts';
import { AFLOAT, payForStep, TERRAINS, terrains, whyImpassable, whyNotThatWay } from './ground.ts';
import { notePeril, perilTimer } from './perils.ts';
import { recall, recallVnum } from './recall.ts';
import { BARS, hasRoomFlag, whyKeptOut } from './room-flags.ts';
import { whyHushed } from './silence.ts';
import { where } from './where.ts';

export { recalling, recallRoom, whyNoRecall } from './recall.ts';
export { hasRoomFlag, randomRoom, whyKeptOut } from './room-flags.ts';

/** What it takes to get from one room to another. */
export const terrain: Feature = {
  name: 'terrain',
  commands: [recall, where],
  traits: [terrains.trait, recallVnum],
  timers: [perilTimer],
  listeners: [
    travelled.listen((world, { actor, from }) => notePeril(world, actor, from)),
    playerConnected.listen((world, { player }) => notePeril(world, player)),
    commanding.listen((world, { actor, command }) => whyHushed(world, actor, command)),
    dropping.listen((world, { actor, container }) => {
      const room = actor.kind === 'player' && !container ? world.roomOf(actor) : undefined;
      return room && hasRoomFlag(room, 'no-drop') ? refuse('Nothing may be left lying here.') : undefined;
    }),
    moving.listen((world, move) => {
      if (move.how === 'home' || !isInTown(world, move.actor)) return undefined;
      return whyKeptOut(world, move.actor, move.to) ?? whyNotThatWay(world, move) ?? whyImpassable(world, move);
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
    'room flag': [...Object.keys(BARS), 'no-recall', 'nowhere', 'silent', 'soundproof', 'no-drop', 'teleport'],
    'exit flag': ['fly', 'no-mob', 'window'],
    'object type': ['boat'],
    affect: ['flying', 'pass-door', 'haste', 'slow', 'curse', 'water-breathing', ...AFLOAT],
  },
  helps: [
    {
      keywords: ['terrain', 'travel', 'boats'],
      text: 'Walking uses up movement points. Streets and fields take few, and hills and mountains take more. Rest to get them back. To cross deep water, carry a boat or fly. If you are lost or stuck, type "recall" or "home".',
    },
  ],
};
