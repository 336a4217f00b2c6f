import { z } from 'zod';
import { labelOf, state, type AreaDef, type Atlas, type RoomDef } from '../../engine/index.ts';

/** On a creature that a pet shop has for sale. */
export const petStock = state('resets.pet', z.literal(true));

const kennels = new WeakMap<AreaDef, ReadonlySet<RoomDef>>();

function isPetShop(room: RoomDef | undefined): boolean {
  return room?.flags?.includes('pet-shop') ?? false;
}

/** Whether it is the room after a pet shop: by number in a numbered area, and otherwise in the file. */
export function isKennel(atlas: Atlas, room: RoomDef): boolean {
  const area = atlas.areaOf(room.id);
  if (!area) return false;
  if (area.numbered) return isPetShop(atlas.rooms.resolve(String(Number(labelOf(room.id)) - 1)));
  const found = kennels.get(area) ?? new Set(area.rooms.filter((_, index) => isPetShop(area.rooms[index - 1])));
  kennels.set(area, found);
  return found.has(room);
}
