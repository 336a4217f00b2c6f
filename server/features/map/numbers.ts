import { labelOf, perEdition, type AreaDef, type Atlas, type DefId, type RoomDef } from '../../engine/index.ts';

/** Numbers below this are vnums. The rest, up to twice this, come from ids. */
const FIRST_HASHED = 2 ** 30;

/** FNV-1a. Clients keep maps by these numbers, so it must never change. */
function hashed(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return FIRST_HASHED + (hash >>> 2);
}

function usualNumber(area: AreaDef | undefined, id: DefId): number {
  const isVnum = area?.numbered && /^[1-9]\d{0,8}$/.test(labelOf(id));
  return isVnum ? Number(labelOf(id)) : hashed(id);
}

/** Which rooms would have each number. It follows a reload by looking only at the areas that have changed. */
class Claims {
  readonly #areas = new Set<AreaDef>();
  readonly #sole = new Map<number, DefId>();
  readonly shared = new Map<number, Set<DefId>>();

  has(number: number): boolean {
    return this.#sole.has(number) || this.shared.has(number);
  }

  follow({ areas }: Atlas): void {
    for (const area of this.#areas) {
      if (areas.get(area.id) === area) continue;
      this.#areas.delete(area);
      for (const { id } of area.rooms) this.#drop(usualNumber(area, id), id);
    }
    for (const area of areas.values()) {
      if (this.#areas.has(area)) continue;
      this.#areas.add(area);
      for (const { id } of area.rooms) this.#add(usualNumber(area, id), id);
    }
  }

  #add(number: number, id: DefId): void {
    const rival = this.#sole.get(number);
    if (rival !== undefined) {
      this.#sole.delete(number);
      this.shared.set(number, new Set([rival, id]));
    } else if (!this.shared.get(number)?.add(id)) this.#sole.set(number, id);
  }

  #drop(number: number, id: DefId): void {
    const rivals = this.shared.get(number);
    this.#sole.delete(number);
    rivals?.delete(id);
    if (rivals?.size === 0) this.shared.delete(number);
  }
}

const claimsIn = new WeakMap<Atlas, Claims>();

/** Of rooms that would share a number, the first by id keeps it. Only the others are remembered. */
const displaced = perEdition((atlas) => {
  const claims = claimsIn.get(atlas) ?? new Claims();
  claimsIn.set(atlas, claims);
  claims.follow(atlas);
  const losers = [...claims.shared.values()].flatMap((rivals) => [...rivals].toSorted().slice(1));
  const numbers = new Map<DefId, number>();
  const given = new Set<number>();
  for (const id of losers.toSorted()) {
    let attempt = 0;
    let number: number;
    do number = hashed(`${++attempt} ${id}`);
    while (given.has(number) || claims.has(number));
    given.add(number);
    numbers.set(id, number);
  }
  return numbers;
});

/** The number by which clients know a room: its vnum if it has one. No two rooms have the same. */
export function roomNumber(atlas: Atlas, room: RoomDef): number {
  return displaced(atlas).get(room.id) ?? usualNumber(atlas.areaOf(room.id), room.id);
}
