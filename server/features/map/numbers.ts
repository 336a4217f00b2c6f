import { labelOf, perEdition, type Atlas, type RoomDef } from '../../engine/index.ts';

/** Numbers below this are vnums. The rest, up to twice this, come from ids. */
const FIRST_HASHED = 2 ** 30;

/** FNV-1a. Clients keep maps by these numbers, so it must never change. */
function hashed(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return FIRST_HASHED + (hash >>> 2);
}

function usualNumber(atlas: Atlas, { id }: RoomDef): number {
  const isVnum = atlas.areaOf(id)?.numbered && /^[1-9]\d{0,8}$/.test(labelOf(id));
  return isVnum ? Number(labelOf(id)) : hashed(id);
}

/** Of rooms that would share a number, the first by id keeps it. Only the others are remembered. */
const displaced = perEdition((atlas) => {
  const rooms = [...atlas.areas.values()].flatMap((area) => area.rooms);
  const usual = Int32Array.from(rooms, (room) => usualNumber(atlas, room));
  const shared = new Set(usual.toSorted().filter((number, index, sorted) => number === sorted[index - 1]));
  const rivals = rooms.filter((_, index) => shared.has(usual[index] ?? 0)).toSorted((a, b) => (a.id < b.id ? -1 : 1));
  const numbers = new Map<string, number>();
  const given = new Set<number>();
  for (const room of rivals) {
    let number = usualNumber(atlas, room);
    if (shared.delete(number)) continue;
    for (let attempt = 1; given.has(number) || usual.includes(number); attempt++) {
      number = hashed(`${attempt} ${room.id}`);
    }
    given.add(number);
    numbers.set(room.id, number);
  }
  return numbers;
});

/** The number by which clients know a room: its vnum if it has one. No two rooms have the same. */
export function roomNumber(atlas: Atlas, room: RoomDef): number {
  return displaced(atlas).get(room.id) ?? usualNumber(atlas, room);
}
