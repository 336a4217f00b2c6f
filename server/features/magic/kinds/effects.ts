import { z } from 'zod';
import { here, refuse, state, timer, type Entity, type Refusal, type World } from '../../../engine/index.ts';
import { clamp } from '../../../protocol/numbers.ts';
import { stopFighting } from '../../combat/index.ts';
import { groupOf, startFollowing, stopFollowing } from '../../groups/index.ts';
import {
  addEffect,
  effectsOf,
  extraFlags,
  grant,
  hasEffect,
  hasFlag,
  hasObjectFlag,
  HOUR,
  isAffected,
  levelOf,
  removeEffect,
  setPosition,
  type TimedEffect,
} from '../../sheet/index.ts';
import { hasRoomFlag } from '../../terrain/index.ts';
import { areTogether, figure, narrate, saves, shrugOff, type Casting } from '../casting.ts';

const ALREADY = '{Target} {are} already under such a spell.';

/** Gives the target the spell's timed effect. */
export function lay(casting: Casting): void {
  const { world, caster, name, spell, target } = casting;
  // Told first, while an invisible target can still be named and a blinded one can still see.
  narrate(casting, spell.message);
  const hours = Math.max(0, figure(casting, (target === caster ? undefined : spell.hoursOnOthers) ?? spell.hours));
  const modifiers = Object.entries(spell.modifiers ?? {}).map(([stat, by]) => ({ stat, amount: figure(casting, by) }));
  addEffect(world, target, {
    name,
    level: figure(casting, spell.strength ?? 'L'),
    hours,
    modifiers: spell.grants ? [...modifiers, grant(spell.grants)] : modifiers,
    wearsOff: spell.wearsOff,
  });
}

/** The percentage chance that an effect or a curse of that level outlasts a dispel. */
export function chanceToLast(effectLevel: number, dispelLevel: number): number {
  return clamp(50 + 5 * (effectLevel - dispelLevel), 5, 95);
}

/** True if the effect is gone. One that holds is left a level weaker. */
export function unravel({ world, target, level }: Casting, effect: TimedEffect): boolean {
  if (world.dice.between(1, 100) <= chanceToLast(effect.level + (effect.hours < 0 ? 5 : 0), level)) {
    addEffect(world, target, { ...effect, level: Math.max(0, effect.level - 1) });
    return false;
  }
  removeEffect(world, target, effect.name);
  if (effect.wearsOff !== undefined) world.reply(target, effect.wearsOff, {}, 'effect');
  if (world.remaining(charmTimer, target) !== undefined && !isAffected(world, target, 'charm')) release(world, target);
  return true;
}

function isUnder({ world, name, spell, target }: Casting): boolean {
  const affects = [spell.grants, spell.excludes];
  return hasEffect(world, target, name) || affects.some((flag) => flag && isAffected(world, target, flag));
}

/** Adds an object flag, or takes it away if it starts with `-`. */
export function changeFlag(world: World, item: Entity, change: string): void {
  const flag = change.replace(/^-/, '');
  const others = (world.get(extraFlags, item) ?? []).filter((each) => each !== flag && each !== `-${flag}`);
  world.set(extraFlags, item, [...others, change]);
}

/** The flag that a spell has lent to an object. */
const mark = state('magic.mark', z.string());

export const markTimer = timer('magic.mark-fades', (world, id) => {
  const [item, flag] = [world.entity(id), world.get(mark, id)];
  world.set(mark, id, undefined);
  if (item && flag) changeFlag(world, item, `-${flag}`);
});

function markObject(casting: Casting, flag: string): Refusal | void {
  const { world, spell, target } = casting;
  if (world.get(mark, target) || hasObjectFlag(world, target, flag)) return refuse(ALREADY, { target });
  narrate(casting, spell.message);
  changeFlag(world, target, flag);
  world.set(mark, target, flag);
  world.after(figure(casting, spell.hours) * HOUR, markTimer, target);
}

export function effect(casting: Casting): Refusal | void {
  const { world, caster, spell, target } = casting;
  if (target.kind === 'object' && spell.marks) return markObject(casting, spell.marks);
  if (spell.reach === 'group') {
    const members = [...new Set([...groupOf(world, caster), caster])]
      .map((member) => ({ ...casting, target: member }))
      .filter((each) => areTogether(world, caster, each.target) && !isUnder(each));
    if (members.length === 0) return refuse(ALREADY, { target });
    return members.forEach(lay);
  }
  if (isUnder(casting)) return refuse(ALREADY, { target });
  const isImmune = spell.grants === 'plague' && hasFlag(world, target, 'flags', 'undead');
  if (spell.target === 'enemy' && (isImmune || saves(casting))) return shrugOff(casting);
  const opposite = effectsOf(world, target).find(({ name }) => name === spell.undoes);
  if (!opposite) lay(casting);
  else if (unravel(casting, opposite)) narrate(casting, 'The two spells on {target} cancel each other out.');
  else shrugOff(casting);
}

export function sleep(casting: Casting): Refusal | void {
  const { world, target, level } = casting;
  if (isUnder(casting)) return refuse(ALREADY, { target });
  if (hasFlag(world, target, 'flags', 'undead') || levelOf(world, target) > level + 2 || saves(casting, -4))
    return shrugOff(casting);
  stopFighting(world, target);
  lay(casting);
  setPosition(world, target, 'sleeping');
}

function release(world: World, follower: Entity): void {
  world.cancel(charmTimer, follower);
  stopFollowing(world, follower);
}

/** The effect counts down only while its bearer is in play, so this looks each hour to see whether it has ended. */
export const charmTimer = timer('magic.charm-ends', (world, id) => {
  const follower = world.entity(id);
  if (!follower) return;
  if (isAffected(world, follower, 'charm')) world.after(HOUR, charmTimer, follower);
  else release(world, follower);
});

export function charm(casting: Casting): Refusal | void {
  const { world, caster, target, level } = casting;
  if (target === caster) return refuse('{Actor} cannot charm {actor}.');
  if (isUnder(casting)) return refuse(ALREADY, { target });
  if (isAffected(world, caster, 'charm')) return refuse('{Actor} cannot charm anyone while charmed.');
  if (hasRoomFlag(here(world, caster), 'law')) return refuse('Charming is against the law here.');
  if (levelOf(world, target) > level || saves(casting)) return shrugOff(casting);
  stopFighting(world, target);
  startFollowing(world, target, caster);
  lay(casting);
  world.after(HOUR, charmTimer, target);
}
