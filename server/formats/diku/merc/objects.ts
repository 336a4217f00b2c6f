import type { DefId, DetailDef, ModifierDef, ObjectDef } from '../../../engine/definitions.ts';
import type { Draft } from '../draft.ts';
import { acceptEntry, keepEntry } from '../entries.ts';
import { hyphenated, nameOf } from '../names.ts';
import { lidOf, OBJECT, readEntries, readFlags, readModifier, SPELL, valuesOf } from '../rom/objects.ts';
import { OBJECT_FLAGS, OBJECT_TYPES, SPELL_SLOTS, WEAPON_CLASSES } from '../rom/tables.ts';
import { readNames } from '../rom/things.ts';
import { Scanner } from '../scanner.ts';
import { records, type Section } from '../sections.ts';
import { isNumberNext, keepRestOfLine, readNumbers, unused } from './numbers.ts';
import { SPELL_NAMES, type Tables } from './tables.ts';

const POUND = 10;
const VALUES = [0, 1, 2, 3];
const AT_TILDE_VALUE = /(?=[^~\n]{0,60}~)/y;
const WHOLE_NUMBER = /^[+-]?\d{1,10}(?:\|\d{1,10})*$/;
const POWER_MESSAGES = 6;
/** The types whose values `strengthen` replaces. */
const REWORKED = new Set(['weapon', 'armor', 'wand', 'staff', 'money', 'fountain', 'furniture']);

const CLASS_OF_ATTACK: Readonly<Record<string, string>> = {
  slice: 'sword',
  slash: 'sword',
  stab: 'dagger',
  pierce: 'dagger',
  whip: 'whip',
  pound: 'mace',
  crush: 'mace',
  chop: 'axe',
};

/** Envy ends each value with a tilde, so that a spell can be given by name. */
function readValues({ scanner }: Draft): (number | string)[] {
  if (!scanner.match(AT_TILDE_VALUE)) return VALUES.map((index) => scanner.flags(`value ${index}`));
  return VALUES.map((index) => {
    const written = scanner.string(`value ${index}`).trim();
    return WHOLE_NUMBER.test(written) ? new Scanner(written).flags(`value ${index}`) : written || 0;
  });
}

function spellOf(written: number | string, slots: Tables['spells']): string | null {
  if (typeof written === 'string') return SPELL_NAMES.get(hyphenated(written)) ?? SPELL.ofWord(written);
  return written > 0 ? (slots.get(written) ?? `spell-${written}`) : null;
}

interface Body {
  readonly def: ObjectDef;
  readonly written: readonly (number | string)[];
}

/** Everything up to the entries, with the numbers as they are written. */
function readBody(draft: Draft, id: DefId, tables: Pick<Tables, 'types' | 'objectFlags' | 'spells'>): Body {
  const { scanner } = draft;
  const names = readNames(draft, id);
  const action = scanner.string('the action description').trim();
  if (action !== '') draft.kept.push({ name: 'action', text: action });
  const start = scanner.start();
  const { written, ...numbers } = readNumbers(draft, (endLine) => {
    const type = nameOf(scanner.number('the type'), tables.types, 'type');
    const flags = readFlags(scanner, tables.objectFlags);
    endLine();
    const values = readValues(draft);
    endLine();
    const [weight, cost] = [scanner.number('the weight'), scanner.number('the cost'), scanner.number('the rent')];
    endLine();
    return { type, ...flags, written: values, weight, cost };
  });
  const values = valuesOf(numbers.type, (index, named) => {
    const value = written[index] ?? 0;
    if (named === SPELL) return spellOf(value, tables.spells);
    if (typeof value === 'number') return named ? named.ofNumber(value) : value;
    if (named) return named.ofWord(value);
    draft.keep(start, 'words among the values', `value-${index}`, value);
    return 0;
  });
  return { def: { ...names, ...numbers, ...values, ...lidOf(numbers.type, values.values) }, written };
}

/** GodWars gives an object a power: six messages and two numbers. */
function keepPower(draft: Draft, start: number): void {
  const { scanner } = draft;
  const from = scanner.start();
  for (let message = 0; message < POWER_MESSAGES; message++) scanner.string("a power's message");
  for (const what of ["the power's kind", "the power's strength"]) scanner.number(what);
  draft.keep(start, 'object entries', 'Q', scanner.text.slice(from, scanner.position));
}

function readMercEntries(draft: Draft, { stats }: Tables): Pick<ObjectDef, 'modifiers' | 'details'> {
  const { scanner } = draft;
  const modifiers: ModifierDef[] = [];
  const details: DetailDef[] = [];
  for (;;) {
    const start = scanner.start();
    if (acceptEntry(draft, 'A')) modifiers.push(readModifier(scanner, stats));
    else if (acceptEntry(draft, 'E')) details.push(draft.detail());
    else if (scanner.match(/Q(?=\s+[^~]*~)/y)) keepPower(draft, start);
    else if (isNumberNext(draft)) keepRestOfLine(draft);
    else if (!keepEntry(draft))
      return { ...(modifiers.length > 0 && { modifiers }), ...(details.length > 0 && { details }) };
  }
}

/** Merc has no classes of weapon, and our skills need one. It goes by what the weapon is called, or else by its blow. */
function weaponNames({ def: { keywords }, written }: Body, { attacks }: Tables): Pick<ObjectDef, 'valueNames'> {
  const attack = attacks[Number(written[3])] ?? 'none';
  const called = WEAPON_CLASSES.find((name) => name && keywords.some((word) => word.endsWith(name)));
  return { valueNames: [called ?? CLASS_OF_ATTACK[attack] ?? 'exotic', null, null, attack, null] };
}

/** Such an object has no level until `strengthen` gives it one. */
export function objectsBy(tables: Tables): Section {
  return records({
    ...OBJECT,
    read(draft, id): ObjectDef {
      const body = readBody(draft, id, tables);
      const { def, written } = body;
      return {
        ...def,
        weight: (def.weight ?? 0) * POUND,
        ...(def.type === 'weapon' && weaponNames(body, tables)),
        ...unused([...(REWORKED.has(def.type) ? written : []), def.cost].join(' ')),
        ...readMercEntries(draft, tables),
      };
    },
  });
}

/** ROM's #OBJOLD. Such an object takes its level from where it is placed, so the definition has none. */
export const readOldObjects = records({
  ...OBJECT,
  read: (draft, id): ObjectDef => ({
    ...readBody(draft, id, { types: OBJECT_TYPES, objectFlags: OBJECT_FLAGS, spells: SPELL_SLOTS }).def,
    ...readEntries(draft),
  }),
});
