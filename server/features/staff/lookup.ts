import {
  areaIdOf,
  closest,
  didYouMean,
  here,
  inScope,
  labelOf,
  nameOf,
  refOf,
  refuse,
  type AreaDef,
  type Call,
  type Entity,
  type Refusal,
  type RoomDef,
} from '../../engine/index.ts';
import { listInWords, plain } from '../../protocol/text.ts';

export const forBuilders = { group: 'Staff', role: 'builder' } as const;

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

/** Those who are online, by their names in lower case. */
export function playersByName({ world, actor }: Call): ReadonlyMap<string, Entity> {
  const players = inScope({ world, actor, scope: 'player' });
  return new Map(players.map((player) => [plain(nameOf(world, player)).toLowerCase(), player]));
}

/** A room by its id, an area's start, or where a player is. `lineFor` words the command again with an exact id. */
export function placeCalled(call: Call, name: string, lineFor: (id: string) => string): RoomDef | Refusal {
  const { world } = call;
  const typed = name.toLowerCase();
  const area = world.atlas.areas.get(typed);
  const start = area && world.atlas.startOf(area);
  const rooms = start ? [start] : world.atlas.rooms.candidates(typed);
  if (rooms.length > 1)
    return unclear(
      typed,
      rooms.map(({ id }) => lineFor(id)),
    );
  const players = playersByName(call);
  const player = players.get(typed);
  const to = rooms[0] ?? (player && here(world, player));
  if (!to) {
    const hint = idHint(call, typed, (each) => each.rooms, [...world.atlas.areas.keys(), ...players.keys()]);
    return refuse('No room, area or player is called "{typed}".{hint}', { typed, hint });
  }
  return to;
}

/** A guard for a form whose first slot is an online player, by their whole name or by a ref such as `#12`. */
export function namesPlayer(call: Call, typed: string): boolean {
  const [first = ''] = typed.toLowerCase().split(/\s/);
  const players = playersByName(call);
  return players.has(first) || [...players.values()].some((player) => refOf(player) === first);
}
