import {
  OPPOSITE,
  type AreaDef,
  type Atlas,
  type DoorDef,
  type DoorState,
  type ExitDef,
  type RoomDef,
} from '../../engine/index.ts';
import { nameIn, type Finding } from './finding.ts';
import { namedBy } from './naming.ts';

interface Side {
  readonly room: RoomDef;
  readonly exit: ExitDef;
}

/** Compares each exit with the way back. */
export class ExitLint {
  readonly #atlas: Atlas;
  readonly #statesAfterReset = new Map<ExitDef, DoorState>();
  readonly #mazeRooms = new Set<RoomDef>();
  /** The far sides of the doors that have been compared, so that a pair is reported once. */
  readonly #compared = new Set<ExitDef>();

  constructor(atlas: Atlas) {
    this.#atlas = atlas;
    for (const reset of [...atlas.areas.values()].flatMap(({ resets }) => resets)) {
      if (reset.kind !== 'door' && reset.kind !== 'shuffle') continue;
      const room = atlas.rooms.resolve(reset.room);
      if (room && reset.kind === 'shuffle') this.#mazeRooms.add(room);
      if (reset.kind !== 'door') continue;
      const exit = room?.exits.find(({ direction }) => direction === reset.direction);
      if (exit) this.#statesAfterReset.set(exit, reset.state);
    }
  }

  *findings(area: AreaDef): Generator<Finding> {
    for (const [index, room] of area.rooms.entries()) {
      for (const [at, exit] of room.exits.entries()) {
        const fault = this.#faultOf(area, { room, exit });
        if (!fault) continue;
        const start = `the ${exit.direction} exit of room ${nameIn(area, this.#atlas, room.id)}`;
        yield { kind: fault.kind, area, path: ['rooms', index, 'exits', at], message: `${start} ${fault.message}` };
      }
    }
  }

  #target({ to }: ExitDef): RoomDef | undefined {
    return to === undefined ? undefined : this.#atlas.rooms.resolve(to);
  }

  #faultOf(area: AreaDef, near: Side): Pick<Finding, 'kind' | 'message'> | undefined {
    const { room, exit } = near;
    if (exit.to === undefined && !exit.description && !exit.kept) {
      return { kind: 'nowhere', message: 'leads nowhere, and has no description to look at.' };
    }
    const far = this.#target(exit);
    if (!far || far === room) return undefined;
    const ways = far.exits.filter((each) => this.#target(each) === room);
    const back = ways.find(({ direction }) => direction === OPPOSITE[exit.direction]);
    if (back) {
      const message = this.#disagreement(area, near, { room: far, exit: back });
      return message === undefined ? undefined : { kind: 'doors', message };
    }
    if (ways.length > 0 || exit.flags?.includes('one-way') || this.#isMeantOneWay(room, far)) return undefined;
    const instead = far.exits.find(({ direction }) => direction === OPPOSITE[exit.direction]);
    const elsewhere = instead && this.#target(instead);
    const name = ({ id }: RoomDef): string => nameIn(area, this.#atlas, id);
    const hint = elsewhere ? `: its ${instead.direction} exit leads to ${name(elsewhere)}` : '';
    return { kind: 'one-way', message: `is one-way. Room ${name(far)} has no exit back${hint}.` };
  }

  /** A maze, a death trap, or a room with some other way back. */
  #isMeantOneWay(room: RoomDef, far: RoomDef): boolean {
    if (this.#mazeRooms.has(room) || this.#mazeRooms.has(far) || far.flags?.includes('death')) return true;
    if (far.teleport) return true;
    if (far.entrances?.some(({ to }) => this.#atlas.destination(to) === room)) return true;
    const area = this.#atlas.areaOf(far.id);
    return [...namedBy(far, 'moves')].some((ref) => ref === room.id || `${area?.id}:${ref}` === room.id);
  }

  #disagreement(area: AreaDef, near: Side, far: Side): string | undefined {
    const [door, farDoor] = [near.exit.door, far.exit.door];
    if (!door || this.#compared.has(near.exit)) return undefined;
    const other = `the ${far.exit.direction} exit of room ${nameIn(area, this.#atlas, far.room.id)}`;
    if (!farDoor) return `has a door, but ${other} has none.`;
    this.#compared.add(far.exit);
    const state = this.#statesAfterReset.get(near.exit) ?? door.starts;
    const farState = this.#statesAfterReset.get(far.exit) ?? farDoor.starts;
    const [key, farKey] = [this.#keyOf(area, door), this.#keyOf(area, farDoor)];
    const differences = [
      ...(state === farState ? [] : [[`starts ${state}`, `starts ${farState}`]]),
      ...(key === farKey ? [] : [[`has ${key}`, `has ${farKey}`]]),
    ];
    if (differences.length === 0) return undefined;
    const side = (which: 0 | 1): string => differences.map((pair) => pair[which]).join(' and ');
    return `is a door that ${side(0)}, but ${other} ${side(1)}.`;
  }

  #keyOf(area: AreaDef, { key }: DoorDef): string {
    if (key === undefined) return 'no key';
    const id = this.#atlas.objects.resolve(key)?.id;
    return `the key ${id === undefined ? key : nameIn(area, this.#atlas, id)}`;
  }
}
