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
import { acceptEntry, keepEntry, keepInlineProgram } from '../entries.ts';
import { byPrefix, flagNames, hyphenated, nameOf, type Names } from '../names.ts';
import type { Scanner } from '../scanner.ts';
import { records, type RecordKind } from '../sections.ts';
import {
  ATTACKS,
  LID_FLAGS,
  LIQUIDS,
  MOBILE_FLAGS,
  OBJECT_FLAGS,
  OBJECT_TYPES,
  SHIELDS,
  SPELL_SLOTS,
  STATS,
  WEAPON_CLASSES,
  WEAR_FLAGS,
} from './tables.ts';
import { choiceOf, materialOf, readNames } from './things.ts';

/** A value that is a name: a word in #OBJECTS, and a number in #OBJOLD. */
interface NamedValue {
  readonly ofWord: (word: string) => string | null;
  readonly ofNumber: (number: number) => string | null;
  /** What it is called and what it can be, where any other word gives way to the usual one. */
  readonly among?: readonly [string, Names];
}

const WEAPON_CLASS: NamedValue = {
  ofWord: (word) => byPrefix(word, WEAPON_CLASSES) ?? 'exotic',
  ofNumber: (number) => WEAPON_CLASSES[number] ?? 'exotic',
  among: ['class of weapon', WEAPON_CLASSES],
};
const ATTACK: NamedValue = {
  ofWord: (word) => byPrefix(word, ATTACKS) ?? 'none',
  ofNumber: (number) => ATTACKS[number] ?? 'none',
  among: ['attack', ATTACKS],
};
const LIQUID: NamedValue = {
  ofWord: (word) => byPrefix(word, LIQUIDS) ?? (hyphenated(word) || 'water'),
  ofNumber: (number) => LIQUIDS[number] ?? (number > 0 ? `liquid-${number}` : 'water'),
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

const POUND = 10;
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

function readGrant(draft: Draft): ModifierDef {
  const { scanner } = draft;
  const start = scanner.start();
  const letter = scanner.letter('the set of flags');
  const modifier = readModifier(scanner);
  const bits = scanner.flags('the flags it grants');
  if (letter === 'S') return { ...modifier, grants: { set: 'affects', flags: flagNames(bits, SHIELDS) } };
  const set = GRANTED_SETS[letter];
  if (set) return { ...modifier, grants: { set, flags: flagNames(bits, MOBILE_FLAGS[set]) } };
  draft.keep(start, 'entries', 'F', scanner.text.slice(start, scanner.position));
  return modifier;
}

export function readEntries(draft: Draft): Pick<ObjectDef, 'modifiers' | 'details'> {
  const { scanner } = draft;
  const modifiers: ModifierDef[] = [];
  const details: DetailDef[] = [];
  for (;;) {
    if (acceptEntry(draft, 'A')) modifiers.push(draft.line('an A entry', () => readModifier(scanner)));
    else if (acceptEntry(draft, 'F')) modifiers.push(draft.line('an F entry', () => readGrant(draft)));
    else if (acceptEntry(draft, 'E')) details.push(draft.detail());
    else if (!keepInlineProgram(draft) && !keepEntry(draft))
      return { ...(modifiers.length > 0 && { modifiers }), ...(details.length > 0 && { details }) };
  }
}

/** ROM 2.3 has numbers where 2.4 has words: for the type, and among the values. */
function readType(draft: Draft): { type: string; isNumbered: boolean } {
  const start = draft.scanner.start();
  const word = draft.scanner.word('the type');
  if (/^\d+$/.test(word)) return { type: nameOf(Number(word), OBJECT_TYPES, 'type'), isNumbered: true };
  const type = byPrefix(word, OBJECT_TYPES);
  if (!type) draft.unknown(start, 'object types', word);
  return { type: type ?? (hyphenated(word) || 'trash'), isNumbered: false };
}

function readValue(draft: Draft, what: string, named: NamedValue | undefined): Value {
  if (!named) return draft.scanner.match(/''/y) ? 0 : draft.scanner.flags(what);
  const word = draft.scanner.word(what);
  if (named.among) choiceOf(draft, named.among[0], word, named.among[1]);
  return /^-?\d{1,9}$/.test(word) ? named.ofNumber(Number(word)) : named.ofWord(word);
}

/** ROM takes any character that it does not know for perfect. */
function readCondition(draft: Draft): number {
  const { scanner } = draft;
  const start = scanner.start();
  const written = scanner.match(/\d+(?=[ \t]*\n)/y)?.[0] ?? scanner.letter('the condition');
  if (!(written in CONDITIONS)) draft.keep(start, 'conditions', 'condition', written);
  return CONDITIONS[written] ?? 100;
}

function readObject(draft: Draft, id: DefId): ObjectDef {
  const { scanner } = draft;
  const start = { ...readNames(draft, id), ...materialOf(draft.plainName('the material')) };
  const { isNumbered, ...kind } = draft.line('the wear flags', () => ({ ...readType(draft), ...readFlags(scanner) }));
  const values = draft.line('the values', () =>
    valuesOf(kind.type, (index, named) => readValue(draft, `value ${index}`, named)),
  );
  return {
    ...start,
    ...kind,
    ...values,
    ...lidOf(kind.type, values.values),
    ...draft.line('the condition', () => ({
      level: scanner.number('the level'),
      weight: scanner.number('the weight') * (isNumbered ? POUND : 1),
      cost: scanner.number('the cost'),
      condition: readCondition(draft),
    })),
    ...readEntries(draft),
  };
}

export const OBJECT: Omit<RecordKind<ObjectDef>, 'read'> = {
  noun: 'object',
  list: ({ objects }) => objects,
  blank: (id) => ({ id, keywords: [], name: id, type: 'container', values: NO_VALUES, portable: true }),
};

export const readObjects = records({ ...OBJECT, read: readObject });
