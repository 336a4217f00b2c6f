import {
  areaIdOf,
  DEFAULT_REALM,
  Hook,
  seconds,
  timer,
  type AreaDef,
  type Entity,
  type World,
} from '../../engine/index.ts';
import { isOccupied } from '../resets/occupancy.ts';

export const TURN = seconds(4);
const MOST_ROOMS_TO_WALK = 2000;

/** A creature may act. Answer true once it has, which ends its turn. */
export const creatureTurn = new Hook<{ readonly creature: Entity }, true>();

/** A very large area is not walked: there, only its own kinds of creature take turns. */
function creaturesIn(world: World, area: AreaDef): Entity[] {
  if (area.rooms.length > MOST_ROOMS_TO_WALK) {
    const found = area.mobiles.flatMap(({ id }) => [...world.entities.instances(id)]);
    return found.filter(({ kind }) => kind === 'mobile').toSorted((a, b) => a.id - b.id);
  }
  const creatures: Entity[] = [];
  for (const room of area.rooms) {
    for (const entity of world.contents(room)) if (entity.kind === 'mobile') creatures.push(entity);
  }
  return creatures;
}

/** On an area's id, for as long as a player is in it. */
export const turnTimer = timer('sheet.turn', (world, id) => {
  const area = world.atlas.areas.get(String(id));
  if (!area || !isOccupied(world, area)) return;
  world.after(TURN, turnTimer, id);
  for (const creature of creaturesIn(world, area)) {
    if (world.entity(creature.id)) world.attempt(() => void world.ask(creatureTurn, { creature }));
  }
});

export function wakeAreaOf(world: World, player: Entity): void {
  const id = areaIdOf(String(player.place));
  if (world.atlas.areas.get(id)?.realm === DEFAULT_REALM && world.remaining(turnTimer, id) === undefined)
    world.after(TURN, turnTimer, id);
}
