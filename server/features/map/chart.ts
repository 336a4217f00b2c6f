import { DEFAULT_REALM, perEdition, type AreaDef, type Atlas, type ExitDef, type RoomDef } from '../../engine/index.ts';
import type { ChartedArea, ChartedRoom } from '../../protocol/panels.ts';
import { plain } from '../../protocol/text.ts';
import { isSecret } from '../doors/index.ts';
import { layOutArea, ORIGIN, type Point } from './layout.ts';
import { roomNumber } from './numbers.ts';

// A layout depends on its own area alone, so it outlives the reload of any other.
const layouts = new WeakMap<AreaDef, ReadonlyMap<string, Point>>();

export function pointOf(atlas: Atlas, room: RoomDef): Point {
  const area = atlas.areaOf(room.id);
  if (!area) return ORIGIN;
  if (!layouts.has(area)) layouts.set(area, layOutArea(area.rooms));
  return layouts.get(area)?.get(room.id) ?? ORIGIN;
}

const nameCounts = perEdition((atlas) => {
  const counts = new Map<string, number>();
  for (const { name } of atlas.areas.values()) counts.set(plain(name), (counts.get(plain(name)) ?? 0) + 1);
  return counts;
});

/** The area's name, with its id where another area has that name too. */
export function chartedName(atlas: Atlas, area: AreaDef): string {
  const name = plain(area.name);
  return nameCounts(atlas).get(name) === 1 ? name : `${name} (${area.id})`;
}

function leadsToDraft(atlas: Atlas, { to }: ExitDef): boolean {
  const beyond = to === undefined ? undefined : atlas.rooms.resolve(to);
  return beyond !== undefined && atlas.areaOf(beyond.id)?.draft === true;
}

export function chartRoom(
  atlas: Atlas,
  room: RoomDef,
  ways: readonly ExitDef[] = room.exits.filter((exit) => !isSecret(exit) && !leadsToDraft(atlas, exit)),
): ChartedRoom {
  const exits: Record<string, number> = {};
  for (const { direction, to } of ways) {
    const beyond = to === undefined ? undefined : atlas.rooms.resolve(to);
    if (beyond) exits[direction] = roomNumber(atlas, beyond);
  }
  const environment = room.terrain ?? 'inside';
  return { num: roomNumber(atlas, room), name: plain(room.name), environment, ...pointOf(atlas, room), exits };
}

/** The ready-made map for clients. Drafts are left out, and so are games and stories: finding the way is their point. */
export function chartWorld(atlas: Atlas): ChartedArea[] {
  return [...atlas.areas.values()]
    .filter(({ realm, rooms, draft }) => realm === DEFAULT_REALM && !draft && rooms.length > 0)
    .map((area) => ({ name: chartedName(atlas, area), rooms: area.rooms.map((room) => chartRoom(atlas, room)) }));
}
