import type { PlannedRoom } from '../../../../../server/protocol/building.ts';
import { WAYS, type Way } from './compass.ts';

export interface PlannedExit {
  readonly way: Way;
  /** Absent when it leads out of the area. */
  readonly room: PlannedRoom | undefined;
  readonly id: string | undefined;
}

/** An area's rooms, and the ways between them. */
export class Plan {
  readonly rooms: readonly PlannedRoom[];
  readonly #byNumber: ReadonlyMap<number, PlannedRoom>;

  constructor(rooms: readonly PlannedRoom[]) {
    this.rooms = rooms;
    this.#byNumber = new Map(rooms.map((room) => [room.num, room]));
  }

  exitsOf({ exits, leadsTo }: PlannedRoom): PlannedExit[] {
    return WAYS.filter(({ name }) => name in exits || leadsTo?.[name] !== undefined).map((way) => {
      const room = this.#byNumber.get(exits[way.name] ?? 0);
      return { way, room, id: room?.id ?? leadsTo?.[way.name] };
    });
  }

  freeWays(room: PlannedRoom): Way[] {
    const taken = this.exitsOf(room).map(({ way }) => way);
    return WAYS.filter((way) => !taken.includes(way));
  }
}
