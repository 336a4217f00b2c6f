import {
  areaIdOf,
  labelOf,
  type AreaDef,
  type Atlas,
  type ObjectDef,
  type Ref,
  type RoomDef,
} from '../../engine/index.ts';
import { counted, plain } from '../../protocol/text.ts';
import { lookUpFrom, nameIn, type Finding } from './finding.ts';
import { referenceIn } from './keys.ts';
import { namedBy, namedOutsideRooms } from './naming.ts';

const PORTAL_TARGET = 3;

/** The vnums that an area declares, or else those that its rooms span. */
function rangeOf({ vnums, rooms }: AreaDef): readonly [number, number] {
  if (vnums && vnums[1] > vnums[0]) return vnums;
  const numbers = rooms.map(({ id }) => Number(labelOf(id)));
  return [numbers.reduce((a, b) => Math.min(a, b), Infinity), numbers.reduce((a, b) => Math.max(a, b), -Infinity)];
}

/** The rooms that players can get to. Locks are taken to open. */
class Reach {
  readonly rooms = new Set<RoomDef>();
  readonly #atlas: Atlas;

  constructor(atlas: Atlas) {
    this.#atlas = atlas;
  }

  spreadFrom(start: RoomDef | undefined): void {
    const waiting = [start];
    while (waiting.length > 0) {
      const room = waiting.pop();
      if (!room || this.rooms.has(room)) continue;
      this.rooms.add(room);
      for (const next of this.#nextTo(room)) waiting.push(next);
    }
  }

  /** Portals, code, and the borders with areas that are not loaded, from which a player is taken to come in. */
  enterByOtherWays(area: AreaDef, provided: ReadonlySet<ObjectDef>): void {
    for (const ref of namedOutsideRooms(area, 'moves')) this.spreadFrom(this.#named(area, ref));
    for (const portal of area.objects.filter((object) => object.type === 'portal' && provided.has(object))) {
      this.spreadFrom(this.#named(area, referenceIn(portal, PORTAL_TARGET)));
    }
    const [low, high] = rangeOf(area);
    const isAbroad = (to: Ref): boolean =>
      to.includes(':') ? !this.#atlas.areas.has(areaIdOf(to)) : !(Number(to) >= low && Number(to) <= high);
    for (const room of area.rooms) {
      if (room.exits.some(({ to }) => to !== undefined && isAbroad(to) && !this.#atlas.rooms.resolve(to))) {
        this.spreadFrom(room);
      }
    }
  }

  #named(area: AreaDef, ref: Ref): RoomDef | undefined {
    const other = ref === area.id ? undefined : this.#atlas.areas.get(ref);
    return lookUpFrom(area, this.#atlas.rooms, ref) ?? (other && this.#atlas.startOf(other));
  }

  *#nextTo(room: RoomDef): Generator<RoomDef | undefined> {
    const atlas = this.#atlas;
    for (const { to } of room.exits) if (to !== undefined) yield atlas.rooms.resolve(to);
    for (const { to } of room.entrances ?? []) yield atlas.destination(to);
    if (room.teleport) yield atlas.rooms.resolve(room.teleport.to);
    const area = atlas.areaOf(room.id);
    if (!area || area.realm === 'tiles') return;
    for (const ref of namedBy(room, 'moves')) yield this.#named(area, ref);
  }
}

/** Nobody is meant to enter the room in which a pet shop keeps its stock. */
function isKennel({ rooms }: AreaDef, index: number): boolean {
  return rooms[index - 1]?.flags?.includes('pet-shop') ?? false;
}

/** Colon files and tile maps are games in themselves, and have searches of their own. */
export function isSearchedElsewhere({ realm, source }: AreaDef): boolean {
  return realm === 'tiles' || source.format === 'colon';
}

export function* lintReach(atlas: Atlas, start: RoomDef, provided: ReadonlySet<ObjectDef>): Generator<Finding> {
  const reach = new Reach(atlas);
  const areas = [...atlas.areas.values()].filter((area) => area.rooms.length > 0 && !isSearchedElsewhere(area));
  reach.spreadFrom(start);
  for (const area of atlas.areas.values()) if (!isSearchedElsewhere(area)) reach.enterByOtherWays(area, provided);

  const cutOff = areas.filter(({ rooms }) => !rooms.some((room) => reach.rooms.has(room)));
  for (const area of cutOff) {
    const from = `the start, room ${nameIn(area, atlas, start.id)}`;
    const message = `this area (${counted(area.rooms.length, 'room')}) is unreachable: no route leads into it from ${from}.`;
    yield { kind: 'unreachable', area, path: ['rooms', 0], message };
    reach.spreadFrom(atlas.startOf(area));
  }
  for (const area of areas) {
    for (const [index, room] of area.rooms.entries()) {
      if (reach.rooms.has(room) || isKennel(area, index)) continue;
      const name = `${nameIn(area, atlas, room.id)} (${plain(room.name)})`;
      const message = `room ${name} is unreachable: no exit, entrance, portal or program leads there from the start.`;
      yield { kind: 'unreachable', area, path: ['rooms', index], message };
    }
  }
}
