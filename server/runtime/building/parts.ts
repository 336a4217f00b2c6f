import {
  areaIdOf,
  here,
  isRefusal,
  labelOf,
  refuse,
  type AreaDef,
  type Call,
  type Catalogue,
  type DefId,
  type Refusal,
  type RoomDef,
  type ThingDef,
  type World,
} from '../../engine/index.ts';
import { idHint } from '../../features/staff/lookup.ts';
import type { PartKind } from '../../protocol/building.ts';
import { listInWords } from '../../protocol/text.ts';

export type Part = RoomDef | ThingDef;
export type ThingKind = Exclude<PartKind, 'room'>;

export interface Found<Kind extends PartKind = PartKind> {
  readonly kind: Kind;
  readonly part: Part;
}

export const THING_KINDS = ['object', 'creature'] as const;
export const KINDS = ['room', ...THING_KINDS] as const;
/** For a command's syntax. Builders who know ROM say "obj" and "mob". */
export const WORDS = { room: 'room', object: 'object|obj', creature: 'creature|mobile|mob' } as const;

const MOST_LISTED = 10;

export const forBuilding = { group: 'Building', role: 'builder', spelledOut: true } as const;

export function partsOf(area: AreaDef, kind: PartKind): readonly Part[] {
  return { room: area.rooms, object: area.objects, creature: area.mobiles }[kind];
}

export function catalogueOf({ atlas }: World, kind: PartKind): Catalogue<Part> {
  return { room: atlas.rooms, object: atlas.objects, creature: atlas.mobiles }[kind];
}

export function areaHere({ world, actor }: Call): string {
  return areaIdOf(here(world, actor).id);
}

/** What an edit needs to know of an id. */
export function addressOf(id: DefId): { area: string; label: string } {
  return { area: areaIdOf(id), label: labelOf(id) };
}

/** A bare label is one of the area that the builder stands in. */
export function idHere(call: Call, typed: string): DefId {
  return typed.includes(':') ? typed.toLowerCase() : `${areaHere(call)}:${typed.toLowerCase()}`;
}

/** All that was perhaps meant. A label of the area that the builder stands in hides those of other areas. */
function partsCalled<Kind extends PartKind>(call: Call, kinds: readonly Kind[], typed: string): Found<Kind>[] {
  const matching = (ref: string): Found<Kind>[] =>
    kinds.flatMap((kind) =>
      catalogueOf(call.world, kind)
        .candidates(ref)
        .map((part) => ({ kind, part })),
    );
  const local = matching(idHere(call, typed));
  return local.length > 0 ? local : matching(typed.toLowerCase());
}

export function onePartCalled<Kind extends PartKind>(
  call: Call,
  kinds: readonly Kind[],
  typed: string,
): Found<Kind> | Refusal {
  const found = partsCalled(call, kinds, typed);
  if (found.length > 1) {
    const ways = found
      .slice(0, MOST_LISTED)
      .map(({ kind, part }) => `"${kinds.length > 1 ? `${kind} ` : ''}${part.id}"`);
    return refuse('More than one is called "{typed}". Say {ways}.', { typed, ways: listInWords(ways, 'or') });
  }
  if (found[0]) return found[0];
  const hint = idHint(call, typed.toLowerCase(), (area) => kinds.flatMap((kind) => partsOf(area, kind)), []);
  return refuse('No {kind} has the id "{typed}".{hint}', {
    kind: listInWords(kinds, 'or'),
    typed,
    hint: hint || ' "find" looks for ids.',
  });
}

/** A part to be changed. A bare label never reaches into another area, where a slip would go unseen. */
export function partToChange(call: Call, kind: PartKind, typed: string): Part | Refusal {
  const found = onePartCalled(call, [kind], typed);
  if (isRefusal(found)) return found;
  const { id } = found.part;
  if (!call.world.atlas.areaOf(id)) return refuse('{id} is built in, and cannot be changed.', { id });
  if (id === idHere(call, typed)) return found.part;
  return refuse('This area has no {kind} "{typed}". If you mean {id}, type that in full.', { kind, typed, id });
}

/** For a command that has named a thing of this area, and left out what kind of thing it is. */
export function kindOfLabel(call: Call, typed: string): ThingKind | undefined {
  return THING_KINDS.find((kind) => catalogueOf(call.world, kind).get(idHere(call, typed)));
}

/** "dig north The Big Hall" has left out the label, and would make a room known as "the". */
export function whyNoLabel(start: string, label: string, name: string | undefined): Refusal | undefined {
  if (name === undefined || !/^(?:an?|the)$/i.test(label) || /^(?:an?|the) /i.test(name)) return undefined;
  const word = /[a-z\d]+(?=[^a-z\d]*$)/i.exec(name)?.[0].toLowerCase() ?? 'LABEL';
  return refuse('Put a one-word label before the name, for other commands to use: "{line}".', {
    line: `${start} ${word} ${label} ${name}`,
  });
}

/** "old-mill" becomes the room "Old Mill", or the object "an old mill". */
export function nameFor(kind: PartKind, label: string): string {
  const words = label.replaceAll(/[-_]+/g, ' ').trim() || label;
  if (kind === 'room') return words.replaceAll(/(?<=^| )\p{L}/gu, (letter) => letter.toUpperCase());
  return `${/^[aeiou]/.test(words) ? 'an' : 'a'} ${words}`;
}
