import { z } from 'zod';
import {
  areaIdOf,
  state,
  trait,
  written,
  type AreaDef,
  type DefId,
  type ObjectDef,
  type Entity,
  type RoomDef,
  type World,
} from '../../engine/index.ts';
import { checkerFor, lookUp, own, STORY_REALM } from '../triggers/index.ts';

export const findsTrait = trait({
  name: 'finds',
  on: ['room'],
  schema: z
    .array(written.reference)
    .describe('In a story: the objects of which each player finds their own copy here.'),
  check(refs, site) {
    if (site.area.realm !== STORY_REALM)
      site.report('error', [], `"finds" needs "realm: ${STORY_REALM}" at the top of the file.`);
    refs.forEach((ref, index) => checkerFor(site).references(['object'], ref, [index]));
  },
});

const runSchema = z.object({ visited: z.array(z.string()), found: z.array(z.string()) });
type Run = z.infer<typeof runSchema>;

/** On a player, by area. */
const runs = state('story.runs', z.record(z.string(), runSchema));

export function runOf(world: World, player: Entity, area: AreaDef): Run {
  return own(world.get(runs, player), area.id) ?? { visited: [], found: [] };
}

const keyOf = (def: DefId, room: string): string => `${def} in ${room}`;

function findsIn(world: World, area: AreaDef, room: RoomDef): ObjectDef[] {
  return (findsTrait.of(room) ?? []).flatMap((ref) => lookUp(world.atlas.objects, area, ref) ?? []);
}

/** A builder may have moved a find since the player had their copy of it. */
function hasHadAll(world: World, area: AreaDef, found: readonly string[], def: ObjectDef): boolean {
  const had = found.filter((key) => key.startsWith(keyOf(def.id, ''))).length;
  return (
    had > 0 && had >= area.rooms.flatMap((room) => findsIn(world, area, room)).filter((each) => each === def).length
  );
}

/** A find that a reload takes away before its player has picked it up is still to be had. */
export function forgetLostFind(world: World, { def, place, privateTo }: Entity): void {
  if (privateTo === undefined || typeof place !== 'string') return;
  if (world.atlas.rooms.get(place) && world.atlas.objects.get(def)) return;
  const all = world.get(runs, privateTo);
  const run = own(all, areaIdOf(place));
  if (!run) return;
  const found = run.found.filter((key) => key !== keyOf(def, place));
  world.set(runs, privateTo, { ...all, [areaIdOf(place)]: { ...run, found } });
}

/** Notes the visit, and lays out whatever the player has not yet had a copy of here. */
export function visit(world: World, player: Entity, area: AreaDef, room: RoomDef): void {
  const { visited, found } = runOf(world, player, area);
  const fresh = findsIn(world, area, room)
    .map((def) => ({ def, key: keyOf(def.id, room.id) }))
    .filter(({ def, key }) => !found.includes(key) && !hasHadAll(world, area, found, def));
  if (fresh.length === 0 && visited.includes(room.id)) return;
  for (const { def } of fresh) world.createObject(def, room, { privateTo: player });
  const run = { visited: [...new Set(visited).add(room.id)], found: [...found, ...fresh.map(({ key }) => key)] };
  world.set(runs, player, { ...world.get(runs, player), [area.id]: run });
}

/** Takes away all that was the player's alone in the area, so that they can begin again. */
export function endRun(world: World, player: Entity, area: AreaDef): void {
  const held = world.atlas.areaOf(String(player.place)) === area ? world.contents(player) : [];
  const lying = runOf(world, player, area).visited.flatMap((room) => world.contents(room));
  for (const thing of [...held, ...lying]) if (thing.privateTo === player.id) world.remove(thing);
  const others = Object.entries(world.get(runs, player) ?? {}).filter(([id]) => id !== area.id);
  world.set(runs, player, Object.fromEntries(others));
}

export function endAllRuns(world: World, player: Entity): void {
  for (const id of Object.keys(world.get(runs, player) ?? {})) {
    const area = world.atlas.areas.get(id);
    if (area) endRun(world, player, area);
  }
}
