import { hasRole, here, refuse, type Refusal, type RoomDef } from '../../../engine/index.ts';
import { opponentOf, stopFighting } from '../../combat/index.ts';
import { transport } from '../../movement/index.ts';
import { adjustVitals, hasFlag, levelOf, vitalsOf } from '../../sheet/index.ts';
import { hasRoomFlag, randomRoom, recallRoom, whyKeptOut, whyNoRecall } from '../../terrain/index.ts';
import { saves, shrugOff, topic, type Casting } from '../casting.ts';

export const SEALED = ['safe', 'private', 'solitary', 'no-recall', 'no-astral'];

function whisk({ world, target }: Casting, to: RoomDef): void {
  stopFighting(world, target);
  world.reply(target, 'The world spins, and {actor:they} {are} somewhere else.', {}, topic);
  transport(world, target, to, {
    leaves: '{Actor} {vanish} with a pop.',
    arrives: '{Actor} {appear} with a pop.',
  });
}

export function teleport(casting: Casting): Refusal | void {
  const { world, caster, target } = casting;
  if (hasRoomFlag(here(world, target), 'no-recall')) return refuse('No magic can carry anyone away from here.');
  if (caster.kind === 'player' && opponentOf(world, target))
    return refuse('{Target} cannot be teleported in the middle of a fight.', { target });
  if (target !== caster && (hasFlag(world, target, 'immune', 'summon') || saves(casting, -5))) return shrugOff(casting);
  whisk(casting, randomRoom(world, target));
}

export function recall(casting: Casting): Refusal | void {
  const { world, target } = casting;
  if (target.kind !== 'player') return refuse('That spell works only on players.');
  const refusal = whyNoRecall(world, target);
  if (refusal)
    return target === casting.caster ? refusal : refuse('{Target} cannot be recalled from here.', { target });
  adjustVitals(world, target, { movement: -Math.ceil(vitalsOf(world, target).movement / 2) });
  whisk(casting, recallRoom(world, target));
}

export function summon(casting: Casting): Refusal | void {
  const { world, caster, target, level } = casting;
  const [from, to] = [here(world, target), here(world, caster)];
  if (from === to) return refuse('{Target} {are} already here.', { target });
  if (hasRoomFlag(to, 'safe')) return refuse('Nobody can be summoned to a safe place.');
  const staysPut =
    [...SEALED, 'no-summon'].some((flag) => hasRoomFlag(from, flag)) ||
    levelOf(world, target) >= level + 3 ||
    opponentOf(world, target) !== undefined ||
    whyKeptOut(world, target, to) !== undefined ||
    hasRole(world, target, 'builder') ||
    hasFlag(world, target, 'immune', 'summon') ||
    hasFlag(world, target, 'flags', 'aggressive') ||
    (target.kind === 'mobile' && saves(casting));
  if (staysPut) return world.reply(caster, 'The spell tugs at {target}, but nobody comes.', { target }, topic);
  world.reply(target, '{Caster} {summon} {actor}.', { caster }, topic);
  whisk(casting, to);
}
