import type { PlannedRoom } from '../../../../../server/protocol/building.ts';
import { WAYS, type Way } from './compass.ts';

export interface PlannedExit {
  readonly way: Way;
  /** Absent when it leads out of the area. */
  readonly room: PlannedRoom | undefined;
  readonly id: string;
}

/** An area's rooms, and the ways between them. */
export class Plan {
  readonly rooms: readonly PlannedRoom[];
  readonly #byId: ReadonlyMap<string, PlannedRoom>;

  constructor(rooms: readonly PlannedRoom[]) {
    this.rooms = rooms;
    this.#byId = new Map(rooms.map((room) => [room.id, room]));
  }

  exitsOf({ leadsTo }: PlannedRoom): PlannedExit[] {
    return WAYS.flatMap((way) => {
      const id = leadsTo[way.name];
      return id === undefined ? [] : { way, id, room: this.#byId.get(id) };
    });
  }

  freeWays(room: PlannedRoom): Way[] {
    const taken = this.exitsOf(room).map(({ way }) => way);
    return WAYS.filter((way) => !taken.includes(way));
  }
}
