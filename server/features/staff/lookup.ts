import {
  areaIdOf,
  closest,
  didYouMean,
  here,
  labelOf,
  refuse,
  type AreaDef,
  type Call,
  type Refusal,
} from '../../engine/index.ts';
import { listInWords } from '../../protocol/text.ts';

// A world can have a million rooms, and a slip of the finger must not hold up everyone else.
const MOST_COMPARED = 5000;
const MOST_LISTED = 10;

type DefsOf = (area: AreaDef) => readonly { readonly id: string }[];

/** The first few thousand ids, starting with those of one area. */
function* likelyIds({ world }: Call, first: AreaDef | undefined, defsOf: DefsOf): Generator<string> {
  let left = MOST_COMPARED;
  const others = [...world.atlas.areas.values()].filter((area) => area !== first);
  for (const area of first ? [first, ...others] : others) {
    for (const { id } of defsOf(area)) {
      if (left-- === 0) return;
      yield id;
    }
  }
}

/** "Did you mean" for an id or a bare label. `also` are further names that would have been understood. */
export function idHint(call: Call, typed: string, defsOf: DefsOf, also: readonly string[]): string {
  const { atlas } = call.world;
  if (!typed.includes(':')) {
    const ids = [...likelyIds(call, atlas.areaOf(here(call.world, call.actor).id), defsOf), ...also];
    return didYouMean(typed, ids.map(labelOf));
  }
  const named = areaIdOf(typed);
  const area = atlas.areas.get(named) ?? atlas.areas.get(closest(named, atlas.areas.keys()) ?? '');
  return didYouMean(typed, [...likelyIds(call, area, defsOf), ...also]);
}

/** Offers the commands that would each have been clear. */
export function unclear(typed: string, commands: readonly string[]): Refusal {
  const listed = commands.slice(0, MOST_LISTED).map((line) => `"${line}"`);
  if (commands.length > MOST_LISTED) listed.push(`one of ${commands.length - MOST_LISTED} more`);
  return refuse('More than one is called "{typed}". Type {ways}.', { typed, ways: listInWords(listed, 'or') });
}
