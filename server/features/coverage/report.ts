import {
  freshWorld,
  openWorld,
  written,
  type AreaDef,
  type MobileDef,
  type ObjectDef,
  type Rulebook,
} from '../../engine/index.ts';
import { WEAPON_FLAGS } from '../sheet/index.ts';
import { areaUses, type Use } from './index.ts';
import { INERT } from './inert.ts';

export interface Unused extends Use {
  readonly count: number;
}

/** The kinds of name that an area can define for itself, and the key under which it does. */
const TABLES = { spell: 'spells', race: 'races', liquid: 'liquids' };
const NAMED_VALUES: Readonly<Record<string, string>> = {
  drink: 'liquid',
  fountain: 'liquid',
  wand: 'spell',
  staff: 'spell',
  scroll: 'spell',
  potion: 'spell',
  pill: 'spell',
};

function uses(kind: string, ...names: (readonly (string | null | undefined)[] | undefined)[]): Use[] {
  return names.flatMap((some) => some ?? []).flatMap((name) => (name ? { kind, name } : []));
}

function usesOfObject({ type, flags, values, valueNames, modifiers = [] }: ObjectDef): Use[] {
  const named = Object.hasOwn(NAMED_VALUES, type) ? NAMED_VALUES[type] : undefined;
  const isWeaponFlag = (flag: string): boolean => type === 'weapon' && WEAPON_FLAGS.includes(flag);
  const bits = type === 'weapon' ? WEAPON_FLAGS.filter((_, bit) => values[4] & (1 << bit)) : [];
  return [
    ...uses('object type', [type]),
    ...uses(
      'object flag',
      flags?.filter((flag) => !isWeaponFlag(flag)),
    ),
    ...uses('weapon flag', bits, flags?.filter(isWeaponFlag)),
    ...(named ? uses(named, valueNames) : []),
    ...uses('affect', ...modifiers.map(({ grants }) => (grants?.set === 'affects' ? grants.flags : []))),
  ];
}

function usesOfMobile({ flags, affects, offence, race }: MobileDef): Use[] {
  return [
    ...uses('creature flag', flags),
    ...uses('affect', affects),
    ...uses('offence', offence),
    ...uses('race', [race]),
  ];
}

function usesOfArea({ rooms, objects, mobiles, specials, resets }: AreaDef): Use[] {
  return [
    ...rooms.flatMap(({ flags, terrain }) =>
      flags || terrain ? [...uses('room flag', flags), ...uses('terrain', [terrain])] : [],
    ),
    ...rooms.flatMap(({ exits }) =>
      exits.flatMap(({ flags, door }) =>
        flags || door ? [...uses('exit flag', flags), ...uses('door flag', door?.flags)] : [],
      ),
    ),
    ...objects.flatMap(usesOfObject),
    ...mobiles.flatMap(usesOfMobile),
    ...uses(
      'special',
      specials.map(({ behaviour }) => behaviour),
    ),
    ...uses(
      'reset',
      resets.map(({ kind }) => kind).filter((kind) => kind === 'shuffle'),
    ),
  ];
}

function understood(rules: Rulebook, areas: readonly AreaDef[]): Set<string> {
  const ownRows = areas.map(({ traits }) =>
    Object.fromEntries(
      Object.entries(TABLES).map(([kind, key]) => [
        kind,
        Object.keys(written.isMapping(traits?.[key]) ? traits[key] : {}),
      ]),
    ),
  );
  const lists = [INERT, ...ownRows, ...rules.features.map(({ understands = {} }) => understands)];
  return new Set(
    lists.flatMap((list) => Object.entries(list).flatMap(([kind, names]) => names.map((name) => `${kind}/${name}`))),
  );
}

/** Whatever the areas use that no feature gives effect to, by kind, the commonest first. */
export function withoutEffect(rules: Rulebook, areas: readonly AreaDef[]): Unused[] {
  const known = understood(rules, areas);
  const empty = openWorld({ rules, areas: [], saved: freshWorld(0), onFault: () => undefined });
  const counts = new Map<string, Unused>();
  for (const use of areas.flatMap((area) => [...usesOfArea(area), ...empty.gather(areaUses, { area }).flat()])) {
    const key = `${use.kind}/${use.name}`;
    if (!known.has(key)) counts.set(key, { ...use, count: (counts.get(key)?.count ?? 0) + 1 });
  }
  return [...counts.values()].toSorted((a, b) => (a.kind === b.kind ? b.count - a.count : a.kind < b.kind ? -1 : 1));
}
