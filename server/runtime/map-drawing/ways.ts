import {
  areaIdOf,
  labelOf,
  type AreaDef,
  type Atlas,
  type Direction,
  type ExitDef,
  type RoomDef,
} from '../../engine/index.ts';
import { isSecret } from '../../features/doors/index.ts';
import { tileTrait } from '../../games/tiles/grid.ts';
import { lineOf } from './svg.ts';
import type { Mark } from './symbols.ts';

/** An exit that leads somewhere. */
export interface Way {
  readonly from: RoomDef;
  readonly direction: Direction;
  /** Absent if no loaded area has the room. */
  readonly to: RoomDef | undefined;
  readonly leavesArea: boolean;
  readonly isOneWay: boolean;
  readonly door: 'door' | 'locked' | undefined;
  readonly isHidden: boolean;
  /** Where it leads, in words. */
  readonly goal: string;
}

/** A line at the foot of a room's box, for what no line on the map can show. */
export interface Note {
  readonly mark: Mark;
  readonly text: string;
}

export function nameOf(room: RoomDef): string {
  return lineOf(room.name) || '(no name)';
}

export function nameOfArea(area: AreaDef): string {
  return lineOf(area.name) || lineOf(area.id);
}

/** "one way, locked door" */
export function remarksOn({ isOneWay, door, isHidden }: Way): string {
  const remarks = [isOneWay && 'one way', isHidden && 'hidden', door && (door === 'locked' ? 'locked door' : 'door')];
  return remarks.filter(Boolean).join(', ');
}

/** Where the rooms of one area lead. */
export class Ways {
  readonly #atlas: Atlas;
  readonly #area: AreaDef;
  readonly #byRoom: ReadonlyMap<RoomDef, readonly Way[]>;
  readonly #namesakes = new Map<string, number>();
  readonly #shuffled = new Set<RoomDef | undefined>();
  /** What resets make of doors, by room and direction. */
  readonly #isLocked = new Map<string, boolean>();

  constructor(atlas: Atlas, area: AreaDef) {
    this.#atlas = atlas;
    this.#area = area;
    for (const name of area.rooms.map(nameOf)) this.#namesakes.set(name, (this.#namesakes.get(name) ?? 0) + 1);
    for (const reset of area.resets) {
      if (reset.kind === 'shuffle') this.#shuffled.add(atlas.rooms.resolve(reset.room));
      if (reset.kind !== 'door') continue;
      this.#isLocked.set(`${atlas.rooms.resolve(reset.room)?.id} ${reset.direction}`, reset.state === 'locked');
    }
    this.#byRoom = new Map(area.rooms.map((room) => [room, room.exits.flatMap((exit) => this.#wayOf(room, exit))]));
  }

  from(room: RoomDef): readonly Way[] {
    return this.#byRoom.get(room) ?? [];
  }

  /** All that there is to say of a room besides its exits. */
  notesOn(room: RoomDef): Note[] {
    const notes = (room.entrances ?? []).map(({ name, to }): Note => {
      const beyond = this.#atlas.destination(to);
      return { mark: 'named', text: `enter ${lineOf(name)}: ${this.#goal(to, beyond)}` };
    });
    if (room.teleport) {
      const { to } = room.teleport;
      notes.push({ mark: 'teleport', text: `teleport: ${this.#goal(to, this.#atlas.rooms.resolve(to))}` });
    }
    if (this.#shuffled.has(room)) notes.push({ mark: 'shuffled', text: 'exits are shuffled' });
    for (const { text } of tileTrait.of(room)?.things ?? []) notes.push({ mark: 'thing', text: lineOf(text) });
    return notes;
  }

  #wayOf(from: RoomDef, exit: ExitDef): Way[] {
    if (exit.to === undefined) return [];
    const { rooms } = this.#atlas;
    const { direction, door } = exit;
    const to = rooms.resolve(exit.to);
    const leadsBack = (other: { readonly to?: string }): boolean =>
      other.to !== undefined && rooms.resolve(other.to) === from;
    const isLocked = this.#isLocked.get(`${from.id} ${direction}`) ?? door?.starts === 'locked';
    return [
      {
        from,
        direction,
        to,
        leavesArea: !to || areaIdOf(to.id) !== this.#area.id,
        isOneWay: to !== undefined && !to.exits.some(leadsBack),
        door: door && (isLocked ? 'locked' : 'door'),
        isHidden: isSecret(exit),
        goal: this.#goalFrom(from, exit.to, to),
      },
    ];
  }

  /** In a maze of rooms that are all alike, the label says it all. */
  #goalFrom(from: RoomDef, ref: string, to: RoomDef | undefined): string {
    if (to === from) return 'back here';
    const isAlike = to !== undefined && areaIdOf(to.id) === this.#area.id && nameOf(to) === nameOf(from);
    return isAlike ? lineOf(labelOf(to.id)) : this.#goal(ref, to);
  }

  /** The label comes first where it is needed, since a long name may be cut short. */
  #goal(ref: string, room: RoomDef | undefined): string {
    if (!room) return `${lineOf(ref)} (not loaded)`;
    const area = this.#atlas.areaOf(room.id);
    if (area && area !== this.#area) return `${nameOfArea(area)}, ${nameOf(room)}`;
    const needsLabel = area?.numbered === true || this.#namesakes.get(nameOf(room)) !== 1;
    return needsLabel ? `${lineOf(labelOf(room.id))} ${nameOf(room)}` : nameOf(room);
  }
}
