import { isDeepStrictEqual } from 'node:util';
import type {
  AreaDef,
  DetailDef,
  DiceDef,
  HelpDef,
  KeptDef,
  ObjectDef,
  SocialDef,
  SocialScene,
  Traits,
} from '../../engine/definitions.ts';
import { markupOf } from '../../engine/markup.ts';
import { splitWords } from '../../engine/written.ts';
import type { Text } from '../../protocol/text.ts';
import { USUAL_RESET_MINUTES } from './area.ts';
import { saysNothing } from './essence.ts';
import { faultsOfNames, namesOfValues, valuesFromNames } from './values.ts';

// The written form of those parts of an area that refer to no others.

export type Fields = Record<string, unknown>;

const LONGEST_DETAIL_KEY = 60;

// The order of keys is the writer's own, so that a file does not depend on how its area was read.
export const AREA_ORDER =
  orderOf(`name draft credits builders security numbered vnums realm start startsWorld resetMinutes
  restocksUnseen * rooms objects creatures resets shops specials programs help socials kept`);
export const PART_ORDER =
  orderOf(`id name keywords roomLine description type race sex size level alignment terrain flags wear
  portable values valueNames lid weight cost condition material hitPoints mana damage hitroll attack armour wealth group
  startPosition defaultPosition affects offence immune resist vulnerable form parts without * modifiers exits entrances
  details objects creatures programs code kept`);
const SOCIAL_ORDER = orderOf('name alone atTarget atSelf notFound *');
export const STEP_ORDER = orderOf(
  'kind creature object container room slot direction state count roomLimit worldLimit text *',
);

/** Ranks keys. Those that are not listed go where the `*` is. */
function orderOf(keys: string): (a: string, b: string) => number {
  const ranks = new Map(keys.split(/\s+/).map((key, rank) => [key, rank]));
  const rankOf = (key: string): number => ranks.get(key) ?? ranks.get('*') ?? 0;
  return (a, b) => rankOf(a) - rankOf(b) || (a < b ? -1 : 1);
}

function keysSaid(fields: Fields): string[] {
  return Object.keys(fields).filter((key) => !saysNothing(fields, key));
}

export function said(fields: Fields): Fields {
  return Object.fromEntries(keysSaid(fields).map((key) => [key, fields[key]]));
}

export function ordered(fields: Fields, order: typeof PART_ORDER): Fields {
  return Object.fromEntries(
    keysSaid(fields)
      .sort(order)
      .map((key) => [key, fields[key]]),
  );
}

/** A key to a line. Traits come last, as their builder wrote them. */
export function block(fields: Fields, traits: Traits = {}, order = PART_ORDER): Map<string, unknown> {
  const own = keysSaid(fields)
    .sort(order)
    .map((key) => [key, fields[key]] as const);
  return new Map([...own, ...Object.entries(traits).sort(([a], [b]) => order(a, b))]);
}

export const unless = <Value>(value: Value, usual: Value): Value | undefined => (value === usual ? undefined : value);
export const textOf = (text: Text | undefined): string | undefined => (text === undefined ? undefined : markupOf(text));

/** A vnum needs no quotes. */
export function bare(label: string): string | number {
  return /^(?:0|-?[1-9]\d{0,14})$/.test(label) ? Number(label) : label;
}

export function diceOf(dice: DiceDef | undefined): string | undefined {
  return dice && `${dice.count}d${dice.sides}${dice.bonus > 0 ? '+' : ''}${dice.bonus || ''}`;
}

export function detailsOf(details: readonly DetailDef[] = []): unknown {
  const byKeywords = new Map(details.map(({ keywords, text }) => [keywords.join(' '), markupOf(text)]));
  const makesKey = ({ keywords }: DetailDef): boolean => {
    const key = keywords.join(' ');
    return /^\p{L}/u.test(key) && key.length <= LONGEST_DETAIL_KEY && isDeepStrictEqual(splitWords(key), keywords);
  };
  if (details.length > 0 && byKeywords.size === details.length && details.every(makesKey)) return byKeywords;
  return details.map(({ keywords, text }) => ({ keywords, text: markupOf(text) }));
}

export function valuesOf(object: ObjectDef): Fields {
  const { type, values, valueNames, lid } = object;
  const named = namesOfValues(object);
  if (named && faultsOfNames(type, named).length === 0) {
    const back = valuesFromNames(type, named, lid);
    const names = valueNames?.some((name) => name !== null) ? valueNames : undefined;
    const isSame = back.values.every((value, at) => value === values[at]) && isDeepStrictEqual(back.valueNames, names);
    if (isSame && Object.keys(named).length > 0) return { values: named, valueNames: undefined };
  }
  return { values: values.slice(0, values.findLastIndex((value) => value !== 0) + 1), valueNames };
}

function sceneOf(scene: SocialScene | undefined, viewers: readonly (keyof SocialScene)[]): unknown {
  if (!scene) return undefined;
  const lines = { actor: textOf(scene.actor), target: textOf(scene.target), others: textOf(scene.others) };
  const isShared = Object.keys(said(lines)).length === viewers.length && viewers.every((v) => lines[v] === lines.actor);
  return isShared ? lines.actor : lines;
}

export function socialOf({ name, alone, atTarget, atSelf, notFound }: SocialDef): Map<string, unknown> {
  const scenes = {
    alone: sceneOf(alone, ['actor', 'others']),
    atTarget: sceneOf(atTarget, ['actor', 'target', 'others']),
    atSelf: sceneOf(atSelf, ['actor', 'others']),
  };
  return block({ name, ...scenes, notFound: textOf(notFound) }, {}, SOCIAL_ORDER);
}

export function helpOf({ keywords, level, untitled, text }: HelpDef): Map<string, unknown> {
  return new Map(Object.entries({ keywords, level, untitled, text: markupOf(text) }));
}

export function keptOf(kept: readonly KeptDef[] = []): Fields[] {
  return kept.map(({ name, text }) => ({ name, text: unless(text, '') }));
}

export function resetMinutesOf({ resetMinutes: minutes }: AreaDef): unknown {
  if (!minutes) return 'never';
  if (isDeepStrictEqual(minutes, USUAL_RESET_MINUTES)) return undefined;
  return minutes.empty === minutes.occupied ? minutes.empty : { empty: minutes.empty, occupied: minutes.occupied };
}
