import { z } from 'zod';
import { state, trait, written, type AreaDef, type Entity, type RoomDef, type World } from '../../engine/index.ts';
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

/** Notes the visit, and lays out whatever the player has not yet had a copy of here. */
export function visit(world: World, player: Entity, area: AreaDef, room: RoomDef): void {
  const { visited, found } = runOf(world, player, area);
  const fresh = (findsTrait.of(room) ?? [])
    .map((ref) => lookUp(world.atlas.objects, area, ref))
    .filter((def) => def !== undefined)
    .map((def) => ({ def, key: `${def.id} in ${room.id}` }))
    .filter(({ key }) => !found.includes(key));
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
