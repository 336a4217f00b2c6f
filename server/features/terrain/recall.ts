import {
  here,
  homeRoom,
  Hook,
  refuse,
  type Entity,
  type Refusal,
  type RoomDef,
  type World,
} from '../../engine/index.ts';
import { transport } from '../movement/index.ts';
import { adjustVitals, isAffected, townCommand, vitalsOf } from '../sheet/index.ts';
import { hasRoomFlag } from './room-flags.ts';

const TEMPLE = '3001';

/** Asked last, when nothing else stands in the way of `recall`. */
export const recalling = new Hook<{ readonly actor: Entity }, Refusal>();

export function recallRoom(world: World, character: Entity): RoomDef {
  const isNumbered = ({ id }: RoomDef): boolean => world.atlas.areaOf(id)?.numbered ?? false;
  const temple = isNumbered(here(world, character)) ? world.atlas.rooms.candidates(TEMPLE).find(isNumbered) : undefined;
  return temple ?? homeRoom(world);
}

export function whyNoRecall(world: World, character: Entity): Refusal | undefined {
  if (hasRoomFlag(here(world, character), 'no-recall')) return refuse('Something about this place stops a recall.');
  return isAffected(world, character, 'curse') ? refuse('{Actor} cannot recall while under a curse.') : undefined;
}

export const recall = townCommand({
  syntax: 'recall',
  aliases: ['/'],
  group: 'Moving',
  help: 'Wish yourself back to safety. It takes half of your movement points, and a curse or certain places can stop it.',
  run({ world, actor }) {
    if (actor.kind !== 'player' && !isAffected(world, actor, 'charm')) return refuse('Wild creatures cannot recall.');
    const to = recallRoom(world, actor);
    if (to.id === actor.place) return refuse('{Actor} {are} already where a recall leads.');
    const refusal = whyNoRecall(world, actor) ?? world.ask(recalling, { actor });
    if (refusal) return refusal;
    adjustVitals(world, actor, { movement: -Math.ceil(vitalsOf(world, actor).movement / 2) });
    world.reply(actor, '{Actor} {wish} for safety, and the world spins.');
    return transport(world, actor, to, { leaves: '{Actor} {fade} away.', arrives: '{Actor} {fade} into view.' });
  },
});
