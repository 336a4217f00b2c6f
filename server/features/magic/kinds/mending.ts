import { refuse, type Entity, type Refusal } from '../../../engine/index.ts';
import { whyNotAttack } from '../../combat/index.ts';
import { groupOf } from '../../groups/index.ts';
import {
  adjustVitals,
  effectsOf,
  hasObjectFlag,
  isAtLeast,
  levelOfObject,
  setPosition,
  spoken,
  vitalsOf,
  type TimedEffect,
} from '../../sheet/index.ts';
import { figure, narrate, saves, shrugOff, type Casting } from '../casting.ts';
import { spells } from '../table/index.ts';
import { chanceToLast, changeFlag, unravel } from './effects.ts';

const TOO_STRONG = 'The spell is not strong enough to help {target} this time.';
const NOT_NEEDED = '{Target} {have} nothing for that spell to cure.';
const CURSES = ['no-drop', 'no-remove'];

export function heal(casting: Casting): void {
  const { world, spell, target } = casting;
  adjustVitals(world, target, { [spell.restores ?? 'hitPoints']: Math.max(0, figure(casting, spell.amount)) });
  if (!isAtLeast(world, target, 'sleeping') && vitalsOf(world, target).hitPoints > 0)
    setPosition(world, target, 'standing');
  narrate(casting, spell.message ?? '{Target} {look} better.');
}

function ailments({ world, spell, target }: Casting): TimedEffect[] {
  return effectsOf(world, target).filter(({ modifiers }) =>
    modifiers.some(({ grants }) => grants?.flags.some((flag) => flag === spell.cures)),
  );
}

export function cure(casting: Casting): Refusal | void {
  const found = ailments(casting);
  if (found.length === 0) return refuse(NOT_NEEDED, { target: casting.target });
  const left = found.filter((ailment) => !unravel(casting, ailment));
  narrate(casting, left.length === 0 ? casting.spell.message : TOO_STRONG);
}

function uncurse(casting: Casting, item: Entity): void {
  const { world, level } = casting;
  const holds = world.dice.between(1, 100) <= chanceToLast(levelOfObject(world, item), level + 2);
  if (holds || hasObjectFlag(world, item, 'no-uncurse'))
    return narrate(casting, 'The curse on {item} holds fast.', { item });
  for (const flag of CURSES) changeFlag(world, item, `-${flag}`);
  narrate(casting, 'The curse on {item} breaks.', { item });
}

/** Cast on a character, it works on them and on one cursed thing that they carry. */
export function removeCurse(casting: Casting): Refusal | void {
  const { world, target } = casting;
  const cursed = (target.kind === 'object' ? [target] : world.contents(target)).filter((item) =>
    CURSES.some((flag) => hasObjectFlag(world, item, flag)),
  );
  const item = cursed.find((each) => !hasObjectFlag(world, each, 'no-uncurse')) ?? cursed[0];
  const refusal = cure(casting);
  if (!item) return refusal;
  uncurse(casting, item);
}

function spellsOn({ world, target }: Casting): TimedEffect[] {
  return effectsOf(world, target).filter(({ name }) => {
    const spell = spells.get(world, name);
    return spell !== undefined && !spell.natural;
  });
}

function unravelAll(casting: Casting): void {
  const gone = spellsOn(casting).filter((effect) => unravel(casting, effect));
  for (const { name } of gone) narrate(casting, 'The {spell} spell on {target} comes undone.', { spell: spoken(name) });
  if (gone.length === 0) narrate(casting, 'No magic comes loose from {target}.');
}

export function dispel(casting: Casting): void {
  if (casting.target !== casting.caster && saves(casting)) shrugOff(casting);
  else unravelAll(casting);
}

/** It allows no save, so it is only for friends, or for a player who could be attacked anyway. */
export function cancel(casting: Casting): Refusal | void {
  const { world, caster, target, level } = casting;
  const isFriend = target === caster || groupOf(world, caster).includes(target);
  if (!isFriend && (target.kind !== 'player' || whyNotAttack(world, caster, target)))
    return refuse('That spell is for your own group. Use dispel magic on a foe.');
  if (spellsOn(casting).length === 0) return refuse('There is no spell on {target} to cancel.', { target });
  unravelAll({ ...casting, level: level + 2 });
}
