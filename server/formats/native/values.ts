import { labelOf, type DoorDef, type ObjectDef, type Values } from '../../engine/definitions.ts';
import { didYouMean } from '../../engine/suggest.ts';
import { splitWords } from '../../engine/written.ts';
import { listInWords } from '../../protocol/text.ts';
import { flagNames, names, type Names } from '../diku/names.ts';
import { DOOR_BITS, LID_FLAGS } from '../diku/rom/tables.ts';
import { quoted } from '../problems.ts';

/** An object's five values by name, such as `{ dice: 2, sides: 6, flags: [sharp] }`. */
export type NamedValues = Readonly<Record<string, string | number | readonly string[]>>;

interface Slot {
  readonly key: string;
  /** It takes a word, such as a spell, as well as a number. */
  readonly takesName?: boolean;
  readonly bits?: Names;
}

const named = (key: string): Slot => ({ key, takesName: true });

const WEAPON_BITS = names('flaming frost vampiric sharp vorpal two-handed shocking poison');
const POSTURE_BITS = names(`stand-at stand-on stand-in sit-at sit-on sit-in rest-at rest-on rest-in sleep-at sleep-on
  sleep-in put-at put-on put-in put-inside`);
const GATE_BITS = names('normal-exit no-curse go-with buggy random');

const VESSEL = ['capacity', 'amount', named('liquid'), 'poisoned'];
const ROD = ['level', 'fullCharges', 'charges', named('spell')];
const DOSE = ['level', ...['spell', 'spell2', 'spell3', 'spell4'].map(named)];

const MEANINGS = new Map<string, readonly (Slot | string | undefined)[]>(
  Object.entries({
    weapon: [named('class'), 'dice', 'sides', named('attack'), { key: 'flags', bits: WEAPON_BITS }],
    armor: ['pierce', 'bash', 'slash', 'exotic'],
    container: ['capacity', { key: 'flags', bits: LID_FLAGS }, 'key', 'heaviest', 'weightPercent'],
    drink: VESSEL,
    fountain: VESSEL,
    wand: ROD,
    staff: ROD,
    scroll: DOSE,
    potion: DOSE,
    pill: DOSE,
    light: [undefined, undefined, 'hours'],
    food: ['fullness', 'nourishment', undefined, 'poisoned'],
    money: ['silver', 'gold'],
    furniture: ['seats', 'weightLimit', { key: 'postures', bits: POSTURE_BITS }, 'healRate', 'manaRate'],
    portal: ['uses', { key: 'door', bits: DOOR_BITS }, { key: 'flags', bits: GATE_BITS }, named('to'), named('key')],
  }),
);

const POSITIONS = [0, 1, 2, 3, 4] as const;

function slotsOf(type: string): Slot[] {
  return POSITIONS.map((at) => {
    const slot = MEANINGS.get(type)?.[at] ?? `value${at}`;
    return typeof slot === 'string' ? { key: slot } : slot;
  });
}

const keysOf = (type: string): string[] => slotsOf(type).map(({ key }) => key);

export const VALUE_HINTS = [...MEANINGS.keys()].map((type) => `${type}: ${keysOf(type).join(', ')}.`).join(' ');

export function fiveOf([a = 0, b = 0, c = 0, d = 0, e = 0]: readonly number[]): Values {
  return [a, b, c, d, e];
}

function bitOf(flag: string, bits: Names): number {
  const bit = Number(/^bit-(\d+)$/.exec(flag)?.[1] ?? bits.indexOf(flag));
  return bit < 32 ? bit : -1;
}

const flagsIn = (value: string | readonly string[]): readonly string[] =>
  typeof value === 'string' ? splitWords(value) : value;

function numberIn(value: NamedValues[string]): number | undefined {
  const number = typeof value !== 'object' && /^[-+]?\d+$/.test(String(value)) ? Number(value) : NaN;
  return number >= -(2 ** 31) && number < 2 ** 32 ? number : undefined;
}

/** A container's values repeat what its lid says, so that need not be written twice. */
function impliedValues(type: string, lid: DoorDef | undefined): Values {
  if (type !== 'container' || !lid) return fiveOf([]);
  const shut = { open: [], closed: ['closed'], locked: ['closed', 'locked'] }[lid.starts];
  const flags = ['closable', ...shut, ...lid.flags.filter((flag) => flag === 'pickproof')];
  return fiveOf([0, sumOf(flags, LID_FLAGS), numberIn(labelOf(lid.key ?? '')) ?? 0]);
}

function sumOf(flags: readonly string[], bits: Names): number {
  return flags.reduce((sum, flag) => sum | (1 << bitOf(flag, bits)), 0);
}

export function valuesFromNames(
  type: string,
  written: NamedValues,
  lid: DoorDef | undefined,
): Pick<ObjectDef, 'values' | 'valueNames'> {
  const implied = impliedValues(type, lid);
  const found = slotsOf(type).map(({ key, bits }, at) => {
    const value = written[key] ?? implied[at] ?? 0;
    if (typeof value === 'number') return value;
    return numberIn(value) ?? (bits ? sumOf(flagsIn(value), bits) : String(value).trim().toLowerCase());
  });
  const valueNames = found.map((value) => (typeof value === 'string' ? value : null));
  return {
    values: fiveOf(found.map((value) => (typeof value === 'number' ? value : 0))),
    ...(valueNames.some((name) => name !== null) && { valueNames }),
  };
}

export function faultsOfNames(type: string, written: NamedValues): { key: string; message: string }[] {
  const faultOf = (key: string, value: NamedValues[string]): string | undefined => {
    const slot = slotsOf(type).find((each) => each.key === key);
    const choices = (word: string, known: string[]): string =>
      didYouMean(word, known) || ` Use ${listInWords(known, 'or')}.`;
    if (!slot) return `an object of the type ${quoted(type)} has no value ${quoted(key)}.${choices(key, keysOf(type))}`;
    if (numberIn(value) !== undefined || (slot.takesName && typeof value === 'string')) return undefined;
    const { bits } = slot;
    if (!bits || typeof value === 'number')
      return `${quoted(key)} must be ${slot.takesName ? 'one name' : 'a whole number of 32 bits'}.`;
    const unknown = flagsIn(value).find((flag) => bitOf(flag, bits) < 0);
    const known = bits.filter((flag) => flag !== undefined);
    return unknown === undefined ? undefined : `${quoted(unknown)} is not a flag here.${choices(unknown, known)}`;
  };
  return Object.entries(written).flatMap(([key, value]) => {
    const message = faultOf(key, value);
    return message === undefined ? [] : { key, message };
  });
}

/** The values of an object by name, where its type gives them meanings. */
export function namesOfValues({ type, values, valueNames, lid }: ObjectDef): NamedValues | undefined {
  if (!MEANINGS.has(type)) return undefined;
  const implied = impliedValues(type, lid);
  const entries = slotsOf(type).flatMap(({ key, bits }, at) => {
    const [name, number = 0] = [valueNames?.[at], values[at]];
    if (!name && number === implied[at]) return [];
    return [[key, name || (bits && number > 0 ? flagNames(number, bits) : number)] as const];
  });
  return Object.fromEntries(entries);
}
