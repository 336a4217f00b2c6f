import { here, objectDefOf, refuse, type Entity, type Refusal } from '../../../engine/index.ts';
import { dealDamage } from '../../combat/index.ts';
import { gainExperience } from '../../growth/index.ts';
import {
  adjustVitals,
  alignmentOf,
  hasObjectFlag,
  isAffected,
  isEvil,
  levelOf,
  levelOfObject,
  spoken,
  takeOff,
  updateProfile,
  vitalsOf,
} from '../../sheet/index.ts';
import { isOutdoors, weatherOf } from '../../time/index.ts';
import { areTogether, figure, foesOf, narrate, saves, shrugOff, type Casting } from '../casting.ts';
import { onCurve } from '../formula.ts';
import { lay } from './effects.ts';

const half = (amount: number): number => Math.trunc(amount / 2);

function hurt({ world, caster, name, spell, target }: Casting, amount: number): void {
  dealDamage(world, {
    attacker: target === caster ? undefined : caster,
    victim: target,
    amount: Math.max(0, amount),
    kind: spell.element ?? 'energy',
    noun: spell.noun ?? spoken(name),
  });
}

function force(casting: Casting): number {
  const { world, spell, level } = casting;
  if (spell.bolt && spell.amount === undefined) {
    const typical = onCurve(spell.bolt, level);
    return world.dice.between(half(typical), typical * 2);
  }
  const [rolled, breath] = [figure(casting, spell.amount), figure(casting, spell.breath)];
  return Math.max(rolled, breath) + Math.trunc(Math.min(rolled, breath) / 10);
}

function strike(casting: Casting, amount: number): void {
  if (saves(casting)) return hurt(casting, half(amount));
  if (casting.spell.hours !== undefined) lay(casting);
  hurt(casting, amount);
}

export function damage(casting: Casting): void {
  const { world, caster, spell, target } = casting;
  const amount = force(casting);
  if (spell.reach === undefined) {
    if (spell.hours === undefined) narrate(casting, spell.message);
    return strike(casting, amount);
  }
  narrate(casting, spell.message);
  const aimedAt = spell.reach === 'splash' ? [target] : [];
  for (const victim of new Set([...aimedAt, ...foesOf(world, caster)])) {
    if (!areTogether(world, caster, victim) || (spell.spares && isAffected(world, victim, spell.spares))) continue;
    strike({ ...casting, target: victim }, spell.reach === 'splash' && victim !== target ? half(amount) : amount);
  }
}

export function storm(casting: Casting): Refusal | void {
  const { world, caster } = casting;
  if (!isOutdoors(here(world, caster))) return refuse('That spell needs the open sky.');
  if (!['rain', 'storm'].includes(weatherOf(world))) return refuse('That spell needs rain or a storm.');
  damage(casting);
}

export function harm(casting: Casting): void {
  const amount = Math.max(20, vitalsOf(casting.world, casting.target).hitPoints - casting.world.dice.between(1, 4));
  hurt(casting, saves(casting) ? Math.min(50, half(amount)) : Math.min(100, amount));
}

/** It harms only the evil, and turns on an evil player who casts it. */
export function smite(aimed: Casting): void {
  const { world, caster } = aimed;
  const casting = caster.kind === 'player' && isEvil(world, caster) ? { ...aimed, target: caster } : aimed;
  if (!isEvil(world, casting.target)) return narrate(casting, 'Holy light washes over {target}, and finds no evil.');
  const { hitPoints } = vitalsOf(world, casting.target);
  strike(casting, Math.max(force(casting), hitPoints > 4 * levelOf(world, caster) ? 0 : hitPoints));
}

export function drain(casting: Casting): void {
  const { world, caster, target, level } = casting;
  if (caster.kind === 'player' && target !== caster)
    updateProfile(world, caster, { alignment: Math.max(-1000, alignmentOf(world, caster) - 50) });
  if (saves(casting)) return shrugOff(casting);
  if (levelOf(world, target) <= 2) return hurt(casting, vitalsOf(world, caster).hitPoints + 1);
  if (target.kind === 'player') gainExperience(world, target, -world.dice.between(half(level), half(3 * level)));
  const { mana, movement } = vitalsOf(world, target);
  adjustVitals(world, target, { mana: half(mana) - mana, movement: half(movement) - movement });
  const amount = force(casting);
  adjustVitals(world, caster, { hitPoints: amount });
  hurt(casting, amount);
}

/** Returns the damage that the hot item does. */
function scorchWith(casting: Casting, item: Entity): number {
  const { world, target } = casting;
  const heat = world.dice.between(1, Math.max(1, levelOfObject(world, item)));
  if (['no-drop', 'no-remove', 'inventory'].some((flag) => hasObjectFlag(world, item, flag))) {
    narrate(casting, '{Target} cannot get rid of {item}, which is scorching hot.', { item });
    return heat;
  }
  narrate(casting, '{Target} {drop} {item}, which is too hot to touch.', { item });
  takeOff(world, target, item);
  world.move(item, target.place);
  return Math.ceil(heat / 3);
}

export function heatMetal(casting: Casting): void {
  const { world, target, level } = casting;
  if (saves(casting, 2)) return shrugOff(casting);
  const heated = world
    .contents(target)
    .filter((item) => ['weapon', 'armor'].includes(objectDefOf(world, item)?.type ?? ''))
    .filter((item) => !hasObjectFlag(world, item, 'non-metal') && !hasObjectFlag(world, item, 'burn-proof'))
    .filter((item) => world.dice.between(1, 2 * level) > levelOfObject(world, item) && !saves(casting));
  if (heated.length === 0) return narrate(casting, "{Target's} gear stays cool.");
  const amount = heated.reduce((sum, item) => sum + scorchWith(casting, item), 0);
  hurt(casting, saves(casting) ? Math.trunc((2 * amount) / 3) : amount);
}
