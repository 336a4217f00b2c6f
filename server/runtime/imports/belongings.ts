import { isDeepStrictEqual } from 'node:util';
import { alter, type Alterations, type Entity, type ObjectDef, type Values, type World } from '../../engine/index.ts';
import { decayIn } from '../../features/decay/index.ts';
import { setLidState } from '../../features/doors/state.ts';
import { makePet } from '../../features/groups/index.ts';
import { byVnum } from '../../features/newcomers/kit.ts';
import { equipped, putOn } from '../../features/sheet/index.ts';
import { flagNames, hyphenated, nameOf } from '../../formats/diku/names.ts';
import { keywordsIn, tidy, type Markup } from '../../formats/diku/prose.ts';
import {
  ATTACKS,
  LID_FLAGS,
  LIQUIDS,
  OBJECT_FLAGS,
  OBJECT_TYPES,
  SLOTS,
  WEAPON_CLASSES,
  WEAR_FLAGS,
} from '../../formats/diku/rom/tables.ts';
import type { KeyedRecord, SavedObject, SavedPlayer } from '../../formats/players/index.ts';
import { counted } from '../../protocol/text.ts';
import { affectsIn, type SavedAffect } from './affects.ts';

/** The places of the values that stand for names. A spell's number differs by server, so it is saved by name too. */
const NUMBERED_NAMES = new Map<string, Readonly<Record<number, readonly (string | undefined)[]>>>([
  ['weapon', { 0: WEAPON_CLASSES, 3: ATTACKS }],
  ['drink', { 2: LIQUIDS }],
  ['fountain', { 2: LIQUIDS }],
]);
const SPELL_PLACES = new Map([
  ...['wand', 'staff'].map((type): [string, number[]] => [type, [3]]),
  ...['scroll', 'potion', 'pill'].map((type): [string, number[]] => [type, [1, 2, 3, 4]]),
]);

function ifSaved<Saved, Result>(saved: Saved | undefined, convert: (saved: Saved) => Result): Result | undefined {
  return saved === undefined ? undefined : convert(saved);
}

function namesIn(record: KeyedRecord, markup: Markup): Alterations {
  return {
    keywords: ifSaved(record.text('Name'), keywordsIn),
    name: ifSaved(record.text('ShD'), (text) => markup(text.trim().replace(/\s+/g, ' '))),
  };
}

/** The bits that spells have lent for a while. They would otherwise stay for good. */
function lentBits(record: KeyedRecord, to: SavedAffect['target']): number {
  return affectsIn(record).reduce(
    (all, { target, hours, bits }) => (target === to && hours >= 0 ? all | bits : all),
    0,
  );
}

function valuesIn(record: KeyedRecord, def: ObjectDef, type: string): Values {
  const saved = record.numbers('Val') ?? def.values;
  const isName = (at: number): boolean =>
    Boolean(NUMBERED_NAMES.get(type)?.[at] ?? SPELL_PLACES.get(type)?.includes(at));
  const [a = 0, b = 0, c = 0, d = 0, e = 0] = saved.map((value, at) => (isName(at) ? 0 : value | 0));
  return [a, b, c, d, e & ~lentBits(record, 'weapon')];
}

function valueNamesIn(record: KeyedRecord, def: ObjectDef, type: string): ObjectDef['valueNames'] {
  if (!NUMBERED_NAMES.has(type) && !SPELL_PLACES.has(type)) return undefined;
  return def.values.map((_, at) => {
    const spell = record.all('Spell').findLast(({ numbers }) => numbers[0] === at)?.texts[0];
    const numbered = NUMBERED_NAMES.get(type)?.[at]?.[record.numbers('Val')?.[at] ?? -1];
    return ifSaved(spell, hyphenated) ?? numbered ?? def.valueNames?.[at] ?? null;
  });
}

/** Only what differs, so that the rest goes on following the area's file. */
function alterationsIn(record: KeyedRecord, def: ObjectDef, markup: Markup): Alterations {
  const type = ifSaved(record.number('Ityp'), (number) => nameOf(number, OBJECT_TYPES, 'type')) ?? def.type;
  const wear = ifSaved(record.number('WeaF'), (bits) => flagNames(bits, WEAR_FLAGS));
  const lasting = affectsIn(record).flatMap(({ hours, modifiers }) => (hours < 0 ? modifiers : []));
  // An enchanted object's list includes what its definition gave it.
  const inherited = record.all('Enchanted').length > 0 ? [] : (def.modifiers ?? []);
  const details = record
    .all('ExDe')
    .map(({ texts: [keywords = '', text = ''] }) => ({ keywords: keywordsIn(keywords), text: markup(tidy(text)) }));
  const saved: Alterations = {
    ...namesIn(record, markup),
    roomLine: ifSaved(record.text('Desc'), (text) => markup(tidy(text))),
    type,
    flags: ifSaved(record.number('ExtF'), (bits) => flagNames(bits & ~lentBits(record, 'object'), OBJECT_FLAGS)),
    wear: wear?.filter((flag) => flag !== 'take'),
    portable: wear?.includes('take'),
    level: record.number('Lev'),
    weight: record.number('Wt'),
    cost: record.number('Cost'),
    // ROM writes 0 for anything whose condition was never set.
    condition: record.number('Cond') || undefined,
    valueNames: valueNamesIn(record, def, type),
    modifiers: def.modifiers || lasting.length > 0 ? [...inherited, ...lasting] : undefined,
    details: details.length > 0 ? [...details, ...(def.details ?? [])] : undefined,
  };
  const defined = new Map<string, unknown>(Object.entries(def));
  return Object.fromEntries(
    Object.entries(saved).filter(([key, value]) => !isDeepStrictEqual(value, defined.get(key))),
  );
}

function makeObject(world: World, record: KeyedRecord, def: ObjectDef, holder: Entity, markup: Markup): Entity {
  const object = world.createObject(def, holder);
  const alterations = alterationsIn(record, def, markup);
  alter(world, object, alterations);
  world.setValues(object, valuesIn(record, def, alterations.type ?? def.type));
  if (def.lid && record.numbers('Val')) {
    const flags = flagNames(object.values[1], LID_FLAGS);
    const shut = flags.includes('locked') ? 'locked' : 'closed';
    setLidState(world, object, flags.includes('closed') ? shut : 'open');
  }
  const hours = record.number('Time') ?? 0;
  if (hours > 0) decayIn(world, object, hours);
  return object;
}

/** Gives the player the saved objects, and says what could not come. A lost container's contents stay. */
export function giveBelongings(world: World, player: Entity, { belongings, markup }: SavedPlayer): string[] {
  const lost: string[] = [];
  const faded = new Set<string>();
  function give(objects: readonly SavedObject[], holder: Entity): void {
    for (const { record, contents } of objects) {
      const vnum = String(record.number('Vnum'));
      const def = byVnum(world, world.atlas.objects, vnum);
      const object = def && makeObject(world, record, def, holder, markup);
      const slot = SLOTS[record.number('Wear') ?? -1];
      if (!object) lost.push(vnum);
      else if (slot && holder === player && !equipped(world, player, slot)) putOn(world, player, object, slot);
      for (const { spell, hours } of affectsIn(record)) if (hours >= 0) faded.add(spell);
      give(contents, object ?? holder);
    }
  }
  give(belongings, player);
  return [
    lost.length > 0 &&
      `${counted(lost.length, 'object')} that no loaded area defines (${[...new Set(lost)].join(', ')})`,
    faded.size > 0 && `passing spells on objects (${[...faded].join(', ')})`,
  ].filter((note) => note !== false);
}

export function givePet(world: World, player: Entity, { pet, markup }: SavedPlayer): string[] {
  if (!pet) return [];
  const vnum = String(pet.number('Vnum'));
  const [def, room] = [byVnum(world, world.atlas.mobiles, vnum), world.roomOf(player)];
  if (!def || !room) return [`a pet that no loaded area defines (${vnum})`];
  const creature = world.createMobile(def, room);
  alter(world, creature, namesIn(pet, markup));
  makePet(world, creature, player);
  return [];
}
