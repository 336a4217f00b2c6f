import {
  canSee,
  here,
  nameOf,
  objectDefOf,
  refuse,
  type Entity,
  type ModifierDef,
  type ObjectDef,
  type Refusal,
  type World,
} from '../../../engine/index.ts';
import { counted, joinText, listInWords, plain } from '../../../protocol/text.ts';
import { doorState, isShut, isVeiled } from '../../doors/index.ts';
import { liquidIn } from '../../food/index.ts';
import { bearing, exitsOf, exitTowards, targetOf } from '../../movement/index.ts';
import {
  alignmentOf,
  effectsOf,
  enchantments,
  extraFlags,
  hasObjectFlag,
  hasWeaponFlag,
  isAffected,
  isEvil,
  isGood,
  levelOfObject,
  removeEffect,
  spoken,
  WEAPON_FLAGS,
} from '../../sheet/index.ts';
import { foesOf, narrate, saves, topic, type Casting } from '../casting.ts';
import { spellsIn } from '../stored.ts';
import { spells } from '../table/index.ts';

const FARSIGHT_ROOMS = 3;
const HIDING = ['invisible', 'hide', 'sneak'];

function factsOfType(world: World, item: Entity, def: ObjectDef): string[] {
  const [first, second, third, fourth] = item.values;
  const holds = `Holds ${listInWords(spellsIn(world, item).map(spoken)) || 'no spell'} at level ${first}.`;
  switch (def.type) {
    case 'potion':
    case 'pill':
    case 'scroll':
      return [holds];
    case 'wand':
    case 'staff':
      return [holds, `${counted(third, 'charge')} left.`];
    case 'weapon':
      return [`Kind: ${def.valueNames?.[0] ?? 'exotic'}. Damage: ${second} to ${second * third}.`];
    case 'armor':
      return [`Armour: ${first} against piercing, ${second} bashing, ${third} slashing and ${fourth} all else.`];
    case 'drink':
      return [`Holds ${second} of ${first} measures of ${spoken(liquidIn(world, item))}.`];
    case 'container':
      return first > 0 ? [`Holds ${counted(first, 'pound')}.`] : [];
    default:
      return [];
  }
}

function factsOfModifier({ stat, amount, grants }: ModifierDef): string[] {
  return [
    ...(amount === 0 ? [] : [`${amount > 0 ? 'Raises' : 'Lowers'} ${spoken(stat)} by ${Math.abs(amount)}.`]),
    ...(grants?.flags.length ? [`Gives ${listInWords(grants.flags.map(spoken))} (${grants.set}).`] : []),
  ];
}

export function identify({ world, caster, target }: Casting): void {
  const def = objectDefOf(world, target);
  if (!def) return;
  const flags = new Set([
    ...[...(def.flags ?? []), ...(world.get(extraFlags, target) ?? [])].filter(
      (flag) => !flag.startsWith('-') && hasObjectFlag(world, target, flag),
    ),
    ...WEAPON_FLAGS.filter((flag) => hasWeaponFlag(world, target, flag)),
  ]);
  const items = [
    `Type: ${spoken(def.type)}. Level: ${levelOfObject(world, target)}.`,
    `Weight: ${counted((def.weight ?? 0) / 10, 'pound')}. Worth: ${counted(def.cost ?? 0, 'coin')}.`,
    ...factsOfType(world, target, def),
    ...(flags.size > 0 ? [`Qualities: ${listInWords([...flags].map(spoken))}.`] : []),
    ...[...(def.modifiers ?? []), ...(world.get(enchantments, target) ?? [])].flatMap(factsOfModifier),
  ];
  world.show(caster, { kind: 'list', topic, title: joinText(['The secrets of ', def.name]), items });
}

export function detectPoison({ world, caster, target }: Casting): void {
  const isEdible = ['food', 'drink', 'fountain'].includes(objectDefOf(world, target)?.type ?? '');
  const isPoisoned = isEdible ? target.values[3] !== 0 : hasWeaponFlag(world, target, 'poison');
  world.reply(
    caster,
    isPoisoned ? 'There is poison in {target}!' : 'There is no poison in {target}.',
    { target },
    topic,
  );
}

const NATURES = [
  [700, 'as good as gold'],
  [350, 'good at heart'],
  [100, 'more kind than not'],
  [-100, 'neither good nor evil'],
  [-350, 'not quite to be trusted'],
  [-700, 'evil at heart'],
] as const;

export function knowAlignment({ world, caster, target }: Casting): void {
  const nature = NATURES.find(([above]) => alignmentOf(world, target) > above)?.[1] ?? 'wicked through and through';
  world.tell('{Target} {are} {nature}.', { target, nature }, { to: caster, topic });
}

export function farsight({ world, caster }: Casting): Refusal | void {
  if (isAffected(world, caster, 'blind')) return refuse('{Actor} cannot see at all just now.');
  const items: string[] = [];
  for (const { direction } of exitsOf(world, here(world, caster))) {
    let room = here(world, caster);
    for (let steps = 1; steps <= FARSIGHT_ROOMS; steps++) {
      const exit = exitTowards(world, room, direction);
      const next = exit && targetOf(world, exit);
      if (!next || isVeiled(world, caster, room, exit) || isShut(doorState(world, room, direction))) break;
      if (world.atlas.areaOf(next.id)?.realm !== world.realmOf(caster).name) break;
      room = next;
      const names = world
        .contents(room)
        .filter((other) => other.kind !== 'object' && canSee(world, caster, other))
        .map((other) => plain(nameOf(world, other)));
      items.push(
        `${counted(steps, 'step')} ${bearing(direction)}, ${plain(room.name)}: ${listInWords(names) || 'nobody'}.`,
      );
    }
  }
  if (items.length === 0) return refuse('There is no open way to see along.');
  world.show(caster, { kind: 'list', topic, title: 'Far away', items });
}

export function reveal(casting: Casting): void {
  const { world, caster, spell } = casting;
  narrate(casting, spell.message);
  for (const target of foesOf(world, caster)) {
    const veils = effectsOf(world, target).filter(({ modifiers }) =>
      modifiers.some(({ grants }) => grants?.flags.some((flag) => HIDING.includes(flag))),
    );
    if (veils.length === 0 || saves({ ...casting, target })) continue;
    for (const { name } of veils) removeEffect(world, target, name);
    narrate({ ...casting, target }, 'The glitter settles on {target}, for all to see.');
  }
}

/** Adds to a close look at a character what the detecting spells, and spells that show, let the viewer see. */
export function showAuras(world: World, viewer: Entity, target: Entity): void {
  if (target.kind === 'object') return;
  const auras = [
    ['detect-evil', isEvil(world, target), '{Target} {give} off a chill of evil.'],
    ['detect-good', isGood(world, target), '{Target} {give} off a warmth of goodness.'],
  ] as const;
  const lines = [
    ...auras.filter(([sense, isThere]) => isThere && isAffected(world, viewer, sense)).map(([, , line]) => line),
    ...effectsOf(world, target).flatMap(({ name }) => spells.get(world, name)?.shows ?? []),
  ];
  for (const line of lines) world.tell(line, { target }, { to: viewer, topic: 'look' });
}
