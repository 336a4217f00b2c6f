import { isDeepStrictEqual } from 'node:util';
import { counted, listInWords } from '../protocol/text.ts';
import type { Atlas } from './atlas.ts';
import { labelOf, type AreaDef, type DefId } from './definitions.ts';

interface Difference {
  readonly added: readonly DefId[];
  readonly changed: readonly DefId[];
  readonly removed: readonly DefId[];
}

export interface AreaChange {
  readonly id: string;
  /** Absent for a new area. */
  readonly before: AreaDef | undefined;
  /** Absent for an area that is going. */
  readonly after: AreaDef | undefined;
  readonly rooms: Difference;
  readonly objects: Difference;
  readonly mobiles: Difference;
}

export type ReloadPlan = readonly AreaChange[];

function difference<Def extends { readonly id: DefId }>(
  before: readonly Def[] = [],
  after: readonly Def[] = [],
): Difference {
  const left = new Map(before.map((def) => [def.id, def]));
  const added: DefId[] = [];
  const changed: DefId[] = [];
  for (const def of after) {
    const old = left.get(def.id);
    if (!old) added.push(def.id);
    else if (!isDeepStrictEqual(old, def)) changed.push(def.id);
    left.delete(def.id);
  }
  return { added, changed, removed: [...left.keys()] };
}

/** What it would take to put these areas in place and drop those. It changes nothing. */
export function planReload(atlas: Atlas, areas: readonly AreaDef[], removed: readonly string[] = []): ReloadPlan {
  const change = (id: string, after?: AreaDef): AreaChange => {
    const before = atlas.areas.get(id);
    return {
      id,
      before,
      after,
      rooms: difference(before?.rooms, after?.rooms),
      objects: difference(before?.objects, after?.objects),
      mobiles: difference(before?.mobiles, after?.mobiles),
    };
  };
  return [...areas.map((area) => change(area.id, area)), ...removed.map((id) => change(id))];
}

const OTHER_PARTS = {
  resets: 'placements',
  shops: 'shops',
  specials: 'specials',
  programs: 'programs',
  helps: 'help pages',
  socials: 'socials',
} as const;

function describeDifference(noun: string, { added, changed, removed }: Difference): string[] {
  return Object.entries({ added, changed, removed })
    .filter(([, ids]) => ids.length > 0)
    .map(([what, ids]) => `${counted(ids.length, noun)} ${what}`);
}

function describeRest(before: AreaDef, after: AreaDef): string[] {
  const lists = new Map<string, string>(Object.entries(OTHER_PARTS));
  const [old, fresh] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
  const names = [...new Set([...old.keys(), ...fresh.keys()])]
    .filter((key) => !['source', 'codeLines', 'rooms', 'objects', 'mobiles'].includes(key))
    .filter((key) => !isDeepStrictEqual(old.get(key), fresh.get(key)))
    .map((key) => lists.get(key) ?? 'settings');
  return names.length > 0 ? [`${listInWords([...new Set(names)])} changed`] : [];
}

const MOST_NAMED = 8;
const MOST_AREAS = 20;
/** A plan of more areas than this only counts their parts. */
const MOST_AREAS_IN_DETAIL = 3;

/** "a, b and 7 more". */
export function someOf<Item>(items: readonly Item[], nameOf: (item: Item) => string): string {
  const rest = items.length - MOST_NAMED;
  return listInWords([...items.slice(0, MOST_NAMED).map(nameOf), ...(rest > 0 ? [counted(rest, 'more', 'more')] : [])]);
}

export function firstLines(lines: readonly string[], most: number, rest: (count: number) => string): string[] {
  return lines.length > most ? [...lines.slice(0, most), rest(lines.length - most)] : [...lines];
}

function summarise({ id, before, after, rooms, objects, mobiles }: AreaChange): string {
  const parts = [
    ...(before ? [] : ['new area']),
    ...(after ? [] : ['area removed']),
    ...describeDifference('room', rooms),
    ...describeDifference('object', objects),
    ...describeDifference('creature', mobiles),
    ...(before && after ? describeRest(before, after) : []),
  ];
  return `${id}: ${parts.join(', ') || 'no changes'}.`;
}

function nameParts({ rooms, objects, mobiles }: AreaChange): string[] {
  return Object.entries({ Rooms: rooms, Objects: objects, Creatures: mobiles }).flatMap(([nouns, parts]) =>
    (['added', 'changed', 'removed'] as const)
      .filter((what) => parts[what].length > 0)
      .map((what) => `  ${nouns} ${what}: ${someOf(parts[what], labelOf)}.`),
  );
}

/** A line for each area, and below it the labels of what is added, changed and removed. */
export function describePlan(plan: ReloadPlan): string[] {
  if (plan.length <= MOST_AREAS_IN_DETAIL) return plan.flatMap((change) => [summarise(change), ...nameParts(change)]);
  // What takes something away comes first, as a long list is cut off.
  const lines = plan.toSorted((a, b) => b.rooms.removed.length - a.rooms.removed.length).map(summarise);
  return firstLines(lines, MOST_AREAS, (count) => `And ${counted(count, 'more area')}.`);
}
