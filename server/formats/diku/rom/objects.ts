import {
  NO_VALUES,
  type DefId,
  type DetailDef,
  type MobileFlagSet,
  type ModifierDef,
  type ObjectDef,
  type Values,
} from '../../../engine/definitions.ts';
import type { Draft } from '../draft.ts';
import { byPrefix, flagNames, hyphenated, nameOf } from '../names.ts';
import { Misreading, type Scanner } from '../scanner.ts';
import { records, type RecordKind } from '../sections.ts';
import {
  ATTACKS,
  LID_FLAGS,
  LIQUIDS,
  MOBILE_FLAGS,
  OBJECT_FLAGS,
  OBJECT_TYPES,
  SPELL_SLOTS,
  STATS,
  WEAPON_CLASSES,
  WEAR_FLAGS,
} from './tables.ts';
import { materialOf, readNames } from './things.ts';

/** A value that is a name: a word in #OBJECTS, and a number in #OBJOLD. */
interface NamedValue {
  readonly ofWord: (word: string) => string | null;
  readonly ofNumber: (number: number) => string | null;
}

const WEAPON_CLASS: NamedValue = {
  ofWord: (word) => byPrefix(word, WEAPON_CLASSES) ?? 'exotic',
  ofNumber: (number) => WEAPON_CLASSES[number] ?? 'exotic',
};
const ATTACK: NamedValue = {
  ofWord: (word) => byPrefix(word, ATTACKS) ?? 'none',
  ofNumber: (number) => ATTACKS[number] ?? 'none',
};
const LIQUID: NamedValue = {
  ofWord: (word) => byPrefix(word, LIQUIDS) ?? (hyphenated(word) || 'water'),
  ofNumber: (number) => LIQUIDS[number] ?? 'water',
};
export const SPELL: NamedValue = {
  ofWord: (word) => (/^(|0|-1|none|reserved)$/.test(hyphenated(word)) ? null : hyphenated(word)),
  ofNumber: (number) => (number > 0 ? (SPELL_SLOTS.get(number) ?? `spell-${number}`) : null),
};

/** Which values are names, by the object's type. */
const NAMED_VALUES = new Map<string, Readonly<Record<number, NamedValue>>>([
  ['weapon', { 0: WEAPON_CLASS, 3: ATTACK }],
  ...['drink', 'fountain'].map((type) => [type, { 2: LIQUID }] as const),
  ...['wand', 'staff'].map((type) => [type, { 3: SPELL }] as const),
  ...['scroll', 'potion', 'pill'].map((type) => [type, { 1: SPELL, 2: SPELL, 3: SPELL, 4: SPELL }] as const),
]);

const CONDITIONS: Readonly<Record<string, number>> = { P: 100, G: 90, A: 75, W: 50, D: 25, B: 10, R: 0 };
const GRANTED_SETS: Readonly<Record<string, MobileFlagSet>> = {
  A: 'affects',
  I: 'immune',
  R: 'resist',
  V: 'vulnerable',
};

type Value = number | string | null;

export function valuesOf(
  type: string,
  read: (index: number, named?: NamedValue) => Value,
): Pick<ObjectDef, 'values' | 'valueNames'> {
  const named = NAMED_VALUES.get(type);
  const found = NO_VALUES.map((_, index) => read(index, named?.[index]));
  const [a = 0, b = 0, c = 0, d = 0, e = 0] = found.map((value) => (typeof value === 'number' ? value | 0 : 0));
  const values: Values = [a, b, c, d, e];
  return named ? { values, valueNames: found.map((value) => (typeof value === 'string' ? value : null)) } : { values };
}

export function lidOf(type: string, [, bits, key]: Values): Pick<ObjectDef, 'lid'> {
  const flags = type === 'container' ? flagNames(bits, LID_FLAGS) : [];
  if (!flags.includes('closable') && !flags.includes('closed')) return {};
  const shut = flags.includes('locked') ? 'locked' : 'closed';
  return {
    lid: {
      starts: flags.includes('closed') ? shut : 'open',
      ...(key > 0 && { key: String(key) }),
      flags: flags.filter((flag) => flag === 'pickproof'),
    },
  };
}

export function readFlags(scanner: Scanner, known = OBJECT_FLAGS): Pick<ObjectDef, 'flags' | 'wear' | 'portable'> {
  const flags = flagNames(scanner.flags('the extra flags'), known);
  const wear = flagNames(scanner.flags('the wear flags'), WEAR_FLAGS);
  return { flags, wear: wear.filter((flag) => flag !== 'take'), portable: wear.includes('take') };
}

export function readModifier(scanner: Scanner, stats = STATS): ModifierDef {
  return { stat: nameOf(scanner.number('what it changes'), stats, 'stat'), amount: scanner.number('the change') };
}

function readGrant(scanner: Scanner): ModifierDef {
  const start = scanner.start();
  const letter = scanner.letter('the set of flags');
  const set = GRANTED_SETS[letter];
  if (!set) throw new Misreading(`an F entry starts with A, I, R or V, not "${letter}".`, start);
  const modifier = readModifier(scanner);
  return { ...modifier, grants: { set, flags: flagNames(scanner.flags('the flags it grants'), MOBILE_FLAGS[set]) } };
}

export function readEntries(draft: Draft): Pick<ObjectDef, 'modifiers' | 'details'> {
  const { scanner } = draft;
  const modifiers: ModifierDef[] = [];
  const details: DetailDef[] = [];
  for (;;) {
    if (scanner.accept('A')) modifiers.push(readModifier(scanner));
    else if (scanner.accept('F')) modifiers.push(readGrant(scanner));
    else if (scanner.accept('E')) details.push(draft.detail());
    else return { ...(modifiers.length > 0 && { modifiers }), ...(details.length > 0 && { details }) };
  }
}

function readType(draft: Draft): string {
  const start = draft.scanner.start();
  const word = draft.scanner.word('the type');
  const type = byPrefix(word, OBJECT_TYPES);
  if (!type) draft.report('warning', start, `ROM has no type of object called "${word.slice(0, 30)}".`);
  return type ?? (hyphenated(word) || 'trash');
}

function readObject(draft: Draft, id: DefId): ObjectDef {
  const { scanner } = draft;
  const start = { ...readNames(draft, id), ...materialOf(draft.plainName('the material')), type: readType(draft) };
  const flags = readFlags(scanner);
  const values = valuesOf(start.type, (index, named) =>
    named ? named.ofWord(scanner.word(`value ${index}`)) : scanner.flags(`value ${index}`),
  );
  return {
    ...start,
    ...flags,
    ...values,
    ...lidOf(start.type, values.values),
    level: scanner.number('the level'),
    weight: scanner.number('the weight'),
    cost: scanner.number('the cost'),
    condition: CONDITIONS[scanner.letter('the condition')] ?? 100,
    ...readEntries(draft),
  };
}

export const OBJECT: Omit<RecordKind<ObjectDef>, 'read'> = {
  noun: 'object',
  list: ({ objects }) => objects,
  blank: (id) => ({ id, keywords: [], name: id, type: 'container', values: NO_VALUES, portable: true }),
};

export const readObjects = records({ ...OBJECT, read: readObject });
