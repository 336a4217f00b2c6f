import { areaIdOf, type AreaDef, type World } from '../../engine/index.ts';

/** Whether an online player is in it. It looks at the area's rooms or at the players, whichever are fewer. */
export function isOccupied(world: World, area: AreaDef): boolean {
  const { online } = world.entities;
  if (area.rooms.length < online.size) return area.rooms.some((room) => world.playersIn(room).length > 0);
  return [...online].some(({ place }) => areaIdOf(String(place)) === area.id);
}
