import { objectDefOf, refuse, whyRoomIsFull, type ObjectDef, type Refusal } from '../../../engine/index.ts';
import { clamp } from '../../../protocol/numbers.ts';
import { decayIn } from '../../decay/index.ts';
import { addLiquid, liquidIn } from '../../food/index.ts';
import { enchantments, hasObjectFlag, slotOf } from '../../sheet/index.ts';
import { figure, narrate, type Casting } from '../casting.ts';
import { changeFlag } from './effects.ts';

export const CONJURED: readonly ObjectDef[] = [
  {
    id: 'magic:bun',
    name: 'a warm bun',
    keywords: ['food'],
    roomLine: 'A warm bun sits here, smelling of magic and cinnamon.',
    type: 'food',
    portable: true,
    values: [5, 10, 0, 0, 0],
  },
  {
    id: 'magic:spring',
    name: 'a bubbling spring',
    keywords: ['water'],
    roomLine: 'A spring of clear water bubbles out of the ground.',
    type: 'fountain',
    portable: false,
    values: [0, 0, 0, 0, 0],
    valueNames: [null, null, 'water'],
  },
  {
    id: 'magic:portal',
    name: 'a shimmering portal',
    keywords: ['gate'],
    roomLine: 'A portal shimmers here like a puddle stood on its edge.',
    type: 'portal',
    portable: false,
    values: [0, 0, 0, 0, 0],
  },
  {
    id: 'magic:light',
    name: 'a globe of light',
    keywords: ['ball'],
    roomLine: 'A globe of light rests here, shining steadily.',
    type: 'light',
    portable: true,
    flags: ['glow'],
    values: [0, 0, -1, 0, 0],
  },
];

export function create(casting: Casting): Refusal | void {
  const { world, caster, spell, level } = casting;
  const def = spell.object === undefined ? undefined : world.atlas.objects.resolve(spell.object);
  if (!def) return refuse('What that spell makes does not exist in this world.');
  const full = whyRoomIsFull(world, caster);
  if (full) return full;
  const thing = world.createObject(def, caster.place);
  if (def.id === 'magic:bun') world.setValues(thing, [Math.ceil(level / 2), level, 0, 0, 0]);
  if (spell.hours !== undefined) decayIn(world, thing, figure(casting, spell.hours));
  narrate(casting, spell.message ?? '{Caster} {conjure} {thing}.', { thing });
}

export function fill(casting: Casting): Refusal | void {
  const { world, spell, target } = casting;
  const [capacity, amount] = target.values;
  if (objectDefOf(world, target)?.type !== 'drink') return refuse('{Target} cannot hold water.', { target });
  if (amount > 0 && liquidIn(world, target) !== 'water')
    return refuse('{Target} {have} another drink in it.', { target });
  if (amount >= capacity) return refuse('{Target} {are} already full.', { target });
  addLiquid(world, target, 'water', clamp(capacity - amount, 1, figure(casting, spell.amount)));
  narrate(casting, 'Fresh water wells up inside {target}.');
}

/** As a percentage. Each enchantment makes the next one riskier. */
function chanceToSpoil({ world, spell, target, level }: Casting): number {
  const modifiers = [...(objectDefOf(world, target)?.modifiers ?? []), ...(world.get(enchantments, target) ?? [])];
  const stats = Object.keys(spell.modifiers ?? {});
  let chance = 25 - Math.trunc((3 * level) / 2) + 25 * modifiers.filter(({ stat }) => !stats.includes(stat)).length;
  for (const stat of stats)
    chance += 2 * modifiers.reduce((sum, each) => sum + (each.stat === stat ? each.amount : 0), 0) ** 2;
  if (hasObjectFlag(world, target, 'bless')) chance -= 15;
  if (hasObjectFlag(world, target, 'glow')) chance -= 5;
  return clamp(chance, 5, 95);
}

export function enchant(casting: Casting): Refusal | void {
  const { world, spell, target, level } = casting;
  if (objectDefOf(world, target)?.type !== spell.object)
    return refuse('That spell does not work on things like {target}.', { target });
  if (slotOf(world, target)) return refuse('Remove {target} first.', { target });
  const [risk, roll] = [chanceToSpoil(casting), world.dice.between(1, 100)];
  if (roll < Math.trunc(risk / 5)) {
    narrate(casting, '{Target} cannot hold so much magic, and {burst} into glitter.');
    return world.remove(target);
  }
  if (roll < Math.trunc(risk / 2)) {
    world.set(enchantments, target, undefined);
    return narrate(casting, 'The magic goes wrong, and every enchantment added to {target} leaks away.');
  }
  if (roll <= risk) return narrate(casting, 'The magic slides off {target}.');
  const isSplendid = roll > 100 - Math.trunc(level / 5);
  const before = world.get(enchantments, target) ?? [];
  const raised = Object.entries(spell.modifiers ?? {}).map(([stat, by]) => ({
    stat,
    amount: (before.find((each) => each.stat === stat)?.amount ?? 0) + figure(casting, by) * (isSplendid ? 2 : 1),
  }));
  world.set(enchantments, target, [
    ...before.filter(({ stat }) => !raised.some((each) => each.stat === stat)),
    ...raised,
  ]);
  changeFlag(world, target, 'magic');
  if (isSplendid) changeFlag(world, target, 'glow');
  narrate(casting, isSplendid ? '{Target} {blaze} with new power!' : '{Target} {hum} with new power.');
}
