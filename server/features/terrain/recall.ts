import { z } from 'zod';
import {
  here,
  homeRoom,
  Hook,
  refuse,
  trait,
  type Entity,
  type Refusal,
  type RoomDef,
  type World,
  whyClosed,
} from '../../engine/index.ts';
import { transport } from '../movement/index.ts';
import { adjustVitals, isAffected, townCommand, vitalsOf } from '../sheet/index.ts';
import { hasRoomFlag } from './room-flags.ts';

const TEMPLE = 3001;

export const recallVnum = trait({
  name: 'recall',
  on: ['area'],
  schema: z
    .int()
    .positive()
    .describe('The vnum of the room that a recall from this area leads to. The default is 3001.'),
  check(vnum, { atlas, report }) {
    if (!atlas.rooms.resolve(String(vnum)))
      report('warning', [], `a recall leads to "${vnum}", which no loaded area defines.`);
  },
});

/** Asked last, when nothing else stands in the way of `recall`. */
export const recalling = new Hook<{ readonly actor: Entity }, Refusal>();

export function recallRoom(world: World, character: Entity): RoomDef {
  const isNumbered = ({ id }: RoomDef): boolean => world.atlas.areaOf(id)?.numbered ?? false;
  const roomAt = (vnum: number): RoomDef | undefined =>
    world.atlas.rooms.candidates(String(vnum)).find((room) => isNumbered(room) && !whyClosed(world, character, room));
  const area = world.atlas.areaOf(here(world, character).id);
  const chosen = area && recallVnum.of(area);
  const own = chosen === undefined ? undefined : roomAt(chosen);
  return own ?? (area?.numbered ? roomAt(TEMPLE) : undefined) ?? homeRoom(world);
}

export function whyNoRecall(world: World, character: Entity): Refusal | undefined {
  if (hasRoomFlag(here(world, character), 'no-recall')) return refuse('Something about this place stops a recall.');
  return isAffected(world, character, 'curse') ? refuse('{Actor} cannot recall while under a curse.') : undefined;
}

export const recall = townCommand({
  syntax: 'recall',
  aliases: ['/'],
  group: 'Moving',
  role: 'player',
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
