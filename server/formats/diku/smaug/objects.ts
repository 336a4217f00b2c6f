import type { DetailDef, ModifierDef, ObjectDef, ThingDef, Values } from '../../../engine/definitions.ts';
import type { Draft } from '../draft.ts';
import { flagNames, hyphenated, nameOf } from '../names.ts';
import { lidOf } from '../rom/objects.ts';
import { LIQUIDS } from '../rom/tables.ts';
import { keepUnused } from './fields.ts';
import { withImplied } from './mobiles.ts';
import { AFFECTS, BLOWS, HARMS, SPELL_NAMES, SPELLS, STATS } from './tables.ts';

/** What both forms say of an object, in our names. */
export interface WrittenObject {
  readonly position: number;
  readonly thing: ThingDef;
  readonly action: string;
  readonly type: string;
  readonly flags: readonly string[];
  readonly wear: readonly string[];
  readonly layers: number;
  readonly level: number;
  readonly values: readonly number[];
  /** As written. Without any, spells are slot numbers among the values. */
  readonly spells: readonly string[];
  readonly weight: number;
  readonly cost: number;
  readonly rent: number;
  readonly modifiers: readonly ModifierDef[];
  readonly details: readonly DetailDef[];
}

export const VALUE_COUNT = 6;
const TENTHS = 10;
const SHARED_LIQUIDS = 16;
const POISON_BIT = 1 << 7;
const LID_BITS = 0b1111;

const SPELL_PLACES = new Map<string, readonly number[]>([
  ...['scroll', 'potion', 'pill'].map((type) => [type, [1, 2, 3]] as const),
  ...['wand', 'staff'].map((type) => [type, [3]] as const),
  ['salve', [4, 5]],
]);

function spellNamed(word: string): string | null {
  const name = hyphenated(word);
  return /^(?:|0|-1|none|reserved)$/.test(name) ? null : (SPELL_NAMES.get(name) ?? name);
}

const spellNumbered = (slot: number): string | null => (slot > 0 ? (SPELLS.get(slot) ?? `spell-${slot}`) : null);

interface Meaning {
  readonly values: Values;
  readonly valueNames?: readonly (string | null)[];
  /** The places of the written values that these say nothing of. */
  readonly unused: readonly number[];
}

function spellValues(draft: Draft, written: WrittenObject, places: readonly number[]): Meaning {
  const { values, spells, position } = written;
  const named = Array.from({ length: VALUE_COUNT }, (_, at) => {
    if (!places.includes(at)) return null;
    return spells.length > 0 ? spellNamed(spells[places.indexOf(at)] ?? '') : spellNumbered(values[at] ?? 0);
  });
  keepUnused(draft, position, 'spells', [named[5] ?? '', ...spells.slice(places.length)].join(' ').trim());
  const [a = 0, b = 0, c = 0, d = 0, e = 0] = values.map((value, at) => (places.includes(at) ? 0 : value | 0));
  return { values: [a, b, c, d, e], valueNames: named.slice(0, 5), unused: places.includes(5) ? [] : [5] };
}

function meaningOf(draft: Draft, written: WrittenObject): Meaning {
  const { type, flags, position } = written;
  const places = SPELL_PLACES.get(type);
  if (places) return spellValues(draft, written, places);
  keepUnused(draft, position, 'spells', written.spells.join(' '));
  const [a = 0, b = 0, c = 0, d = 0, e = 0] = written.values.map((value) => value | 0);
  switch (type) {
    case 'weapon': {
      const [attack = 'none', kind = 'exotic'] = BLOWS[d]?.split(':') ?? [];
      return {
        values: [0, b, c, 0, flags.includes('poisoned') ? POISON_BIT : 0],
        valueNames: [kind, null, null, attack, null],
        unused: BLOWS[d] ? [0, 4, 5] : [0, 3, 4, 5],
      };
    }
    case 'armor':
      return { values: [a, a, a, a, 0], unused: a === b ? [2, 3, 4, 5] : [1, 2, 3, 4, 5] };
    case 'container':
      return { values: [a, b & LID_BITS, c, a, 100], unused: b > LID_BITS ? [1, 3, 4, 5] : [3, 4, 5] };
    case 'drink':
    case 'fountain': {
      const liquid = (c < SHARED_LIQUIDS && LIQUIDS[c]) || undefined;
      return {
        values: type === 'drink' ? [a, b, 0, d, 0] : [0, 0, 0, d, 0],
        valueNames: [null, null, liquid ?? 'water', null, null],
        unused: liquid ? [4, 5] : [2, 4, 5],
      };
    }
    case 'food':
      return { values: [a, a, 0, d, 0], unused: [1, 2, 4, 5] };
    case 'money':
      return { values: [a, 0, 0, 0, 0], unused: [1, 2, 3, 4, 5] };
    // Our rules would read another meaning into their values.
    case 'furniture':
    case 'portal':
      return { values: [0, 0, 0, 0, 0], unused: [0, 1, 2, 3, 4, 5] };
    default:
      return { values: [a, b, c, d, e], unused: [5] };
  }
}

/** Some locations take a set of flags in place of an amount. */
export function modifierOf(location: number, amount: number): ModifierDef {
  const stat = nameOf(location, STATS, 'stat');
  const granting = (set: string, flags: string[]): ModifierDef => ({ stat: 'none', amount: 0, grants: { set, flags } });
  if (stat === 'affects') return granting(stat, withImplied(flagNames(amount, AFFECTS.byNumber)));
  if (stat === 'extra-affect') return granting('affects', withImplied([nameOf(amount, AFFECTS.byNumber, 'bit')]));
  if (['resist', 'immune', 'vulnerable'].includes(stat)) return granting(stat, flagNames(amount, HARMS.byNumber));
  return { stat, amount };
}

export function objectOf(draft: Draft, written: WrittenObject): ObjectDef {
  const { position, type, wear, level, modifiers, details } = written;
  const { unused, ...meaning } = meaningOf(draft, written);
  if (unused.some((at) => written.values[at])) keepUnused(draft, position, 'values', written.values.join(' '));
  keepUnused(draft, position, 'action description', written.action.trim(), /^$/);
  keepUnused(draft, position, 'layers', String(written.layers));
  // Online building sets the rent to a tenth of the cost.
  if (written.rent !== Math.trunc(written.cost / TENTHS)) keepUnused(draft, position, 'rent', String(written.rent));
  return {
    ...written.thing,
    type,
    flags: written.flags,
    wear: wear.filter((flag) => flag !== 'take'),
    portable: wear.includes('take'),
    ...meaning,
    ...lidOf(type, meaning.values),
    ...(level > 0 && { level }),
    weight: Math.max(1, written.weight) * TENTHS,
    cost: written.cost,
    ...(modifiers.length > 0 && { modifiers }),
    ...(details.length > 0 && { details }),
  };
}
