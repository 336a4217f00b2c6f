import { refuse, type Entity, type Refusal, type Slots, type World } from '../../engine/index.ts';
import { whyNotAttack } from '../combat/index.ts';
import { groupOf } from '../groups/index.ts';
import { savesAgainst, vitalsOf } from '../sheet/index.ts';
import { workOut } from './formula.ts';
import type { Spell } from './table/index.ts';

export const topic = 'magic';

/** One spell on its way to one target. A spell that needs no target has its caster there. */
export interface Casting {
  readonly world: World;
  readonly caster: Entity;
  readonly name: string;
  readonly spell: Spell;
  readonly level: number;
  readonly target: Entity;
}

/** What a kind of spell does. It refuses only before rolling dice, because a refusal costs the caster nothing. */
export type Working = (casting: Casting) => Refusal | void;

export function figure({ world, caster, level }: Casting, formula = '0'): number {
  return workOut(formula, { dice: world.dice, level, hitPoints: Math.max(12, vitalsOf(world, caster).hitPoints) });
}

/** Tells the caster's room. */
export function narrate({ world, caster, target }: Casting, template: string | undefined, slots?: Slots): void {
  if (template !== undefined) world.tell(template, { caster, target, ...slots }, { topic });
}

export function saves({ world, target, spell, level }: Casting, shift = 0): boolean {
  return !spell.unavoidable && savesAgainst(world, target, level + shift, spell.element ?? 'other');
}

export function shrugOff(casting: Casting): void {
  narrate(casting, '{Target} {shrug} off the spell.');
}

/** False once either has died or been sent away. */
export function areTogether(world: World, caster: Entity, other: Entity): boolean {
  return world.entity(caster.id) !== undefined && world.entity(other.id) !== undefined && caster.place === other.place;
}

/** Finds out whether an action would be refused, and takes back all that it did. */
export function rehearse(world: World, action: () => Refusal | undefined): Refusal | undefined {
  let refusal: Refusal | undefined;
  world.atomically(() => {
    refusal = action();
    return refuse('Only a rehearsal.');
  });
  return refusal;
}

export function charactersWith(world: World, caster: Entity): Entity[] {
  return world.contents(caster.place).filter((entity) => entity.kind !== 'object');
}

/** Those whom a spell that fills the room may harm. A creature's magic spares other creatures. */
export function foesOf(world: World, caster: Entity): Entity[] {
  const friends = groupOf(world, caster);
  return charactersWith(world, caster).filter(
    (other) =>
      other !== caster &&
      !friends.includes(other) &&
      (caster.kind === 'player' || other.kind === 'player') &&
      !whyNotAttack(world, caster, other),
  );
}
