import type { DetailDef, ModifierDef, ObjectDef } from '../../../engine/definitions.ts';
import { plain } from '../../../protocol/text.ts';
import { nameOf } from '../names.ts';
import { lidOf } from '../rom/objects.ts';
import { LIQUIDS, WEAR_FLAGS } from '../rom/tables.ts';
import type { Page } from './page.ts';
import type { Row } from './row.ts';
import { BLOWS, OBJECT_FLAGS, OBJECT_TYPES, SPELLS, STATS } from './tables.ts';
import { readAffects, readNames } from './things.ts';

const TENTHS = 10;
const ENTRY = /^[AE]$/;
/** The bits for standing, sitting, resting and sleeping on it. */
const ANY_POSTURE = 0b10010010010;
/** The liquids that all dialects number alike, but that the last is clear water here. */
const DRINKS = LIQUIDS.slice(0, 16).with(15, 'water');

type Written = readonly [number, number, number, number];

const spell = (number: number): string | null => (number > 0 ? (SPELLS.get(number) ?? `spell-${number}`) : null);

/** By type, the values for which our rules have no place. */
const UNUSED: ReadonlyMap<string, readonly number[]> = new Map([
  ['weapon', [0]],
  ['armor', [1, 2, 3]],
  ['food', [1, 2]],
  ['money', [1, 2, 3]],
  ['furniture', [1, 2, 3]],
]);

/** Lays the four values out as our rules expect them. */
function valuesOf(type: string, [a, b, c, d]: Written): Pick<ObjectDef, 'values' | 'valueNames'> {
  switch (type) {
    case 'weapon': {
      const [attack, weaponClass] = BLOWS[d] ?? [`attack-${d}`, 'exotic'];
      return { values: [0, b, c, 0, 0], valueNames: [weaponClass, null, null, attack, null] };
    }
    case 'scroll':
    case 'potion':
      return { values: [a, 0, 0, 0, 0], valueNames: [null, spell(b), spell(c), spell(d), null] };
    case 'wand':
    case 'staff':
      return { values: [a, b, c, 0, 0], valueNames: [null, null, null, spell(d), null] };
    case 'drink':
    case 'fountain': {
      const valueNames = [null, null, nameOf(c, DRINKS, 'liquid'), null, null];
      return { values: a < 0 || b < 0 ? [0, 1, 0, d, 0] : [a, b, 0, d, 0], valueNames };
    }
    case 'armor':
      return { values: [a, a, a, a, 0] };
    case 'food':
      return { values: [a, a, 0, d, 0] };
    case 'money':
      return { values: [a, 0, 0, 0, 0] };
    case 'container':
      return { values: [a, b, c === 65_535 ? -1 : c, a, 100] };
    case 'furniture':
      return { values: [a, 0, ANY_POSTURE, 100, 100] };
    default:
      return { values: [a, b, c, d, 0] };
  }
}

function readKind(row: Row): Pick<ObjectDef, 'type' | 'flags' | 'wear' | 'portable'> & { affects: string[] } {
  const sets = row.fields.length >= 9 ? 4 : 1;
  const type = nameOf(row.number('the type'), OBJECT_TYPES, 'type');
  const flags = row.flags('the extra flags', OBJECT_FLAGS, sets);
  const wear = row.flags('the wear flags', WEAR_FLAGS.slice(0, 15), sets);
  const affects = row.fields.length > 3 * sets ? readAffects(row, sets) : [];
  return { type, flags, wear: wear.filter((flag) => flag !== 'take'), portable: wear.includes('take'), affects };
}

function readWorth(page: Page, row: Row): Pick<ObjectDef, 'weight' | 'cost' | 'level'> {
  const [weight, cost] = [row.number('the weight') * TENTHS, row.number('the cost')];
  page.setAside('rent', row.number('the rent'));
  const level = page.isTba && row.hasNumber ? row.number('the level') : 0;
  if (page.isTba && row.hasNumber) page.setAside('timer', row.number('the timer'));
  return { weight, cost, level };
}

function readModifier(row: Row): ModifierDef {
  return { stat: nameOf(row.number('what it changes'), STATS, 'stat'), amount: row.number('the change') };
}

function readObject(page: Page, vnum: number): ObjectDef {
  const names = readNames(page, vnum);
  const action = page.text('the action description');
  const { affects, ...kind } = page.values("the object's flags", readKind);
  const written = page.values('the four values', (row): Written => {
    return [row.number('value 0'), row.number('value 1'), row.number('value 2'), row.number('value 3')];
  });
  const values = valuesOf(kind.type, written);
  for (const index of UNUSED.get(kind.type) ?? []) page.setAside(`value ${index}`, written[index] ?? 0);
  const worth = page.values('the weight and cost', (row) => readWorth(page, row));
  const modifiers: ModifierDef[] =
    affects.length > 0 ? [{ stat: 'none', amount: 0, grants: { set: 'affects', flags: affects } }] : [];
  const details: DetailDef[] = [];
  while (!page.isAtRecordEnd) {
    const row = page.row('an entry');
    if (row.text === 'E') details.push(page.detail());
    else if (row.text === 'A') modifiers.push(page.values('a modifier', readModifier));
    else page.keepEntry(row, ENTRY);
  }
  // On a note, the action description is what is written.
  if (kind.type !== 'note') page.setAside('action description', plain(action));
  return {
    ...names,
    ...(kind.type === 'note' && action !== '' && { description: action }),
    ...kind,
    ...values,
    ...lidOf(kind.type, values.values),
    ...worth,
    ...(modifiers.length > 0 && { modifiers }),
    ...(details.length > 0 && { details }),
  };
}

export function readObjects(page: Page): void {
  page.records(
    'object',
    (vnum) => readObject(page, vnum),
    (object) => page.draft.parts.objects.push(object),
  );
}
