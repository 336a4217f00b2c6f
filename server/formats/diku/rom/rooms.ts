import {
  DIRECTIONS,
  labelOf,
  type DefId,
  type DetailDef,
  type Direction,
  type DoorDef,
  type ExitDef,
  type RoomDef,
} from '../../../engine/definitions.ts';
import type { Draft, Writable } from '../draft.ts';
import { flagNames, nameOf, type Names } from '../names.ts';
import { Misreading, type Scanner } from '../scanner.ts';
import { records, type Section } from '../sections.ts';
import { ROOM_FLAGS, SECTORS } from './tables.ts';

export const ROM_DIRECTIONS = DIRECTIONS.slice(0, 6);

/** A door's flags by lock number. Any other number means that there is no door. */
const LOCKS = [undefined, [], ['pickproof'], ['no-pass'], ['pickproof', 'no-pass']];

/** ROM puts the town with these vnums under the law, whatever its file says. */
const LAWFUL = { from: 3000, to: 3399 };

/** What differs among the dialects that lay a room out as ROM does. */
export interface RoomLayout {
  readonly flags: Names;
  readonly sectors: Names;
  readonly doorOf: (lock: number) => Omit<DoorDef, 'key'> | undefined;
  /** Reads an entry that ROM lacks, if one comes next. */
  readonly ownEntry?: (draft: Draft) => boolean;
}

export function readDirection(scanner: Scanner): Direction {
  const start = scanner.start();
  const number = scanner.number('the direction');
  const direction = ROM_DIRECTIONS[number];
  if (!direction) throw new Misreading(`a direction is from 0 (north) to 5 (down), not ${number}.`, start);
  return direction;
}

function readExit(draft: Draft, { doorOf }: RoomLayout): ExitDef {
  const { scanner } = draft;
  const direction = readDirection(scanner);
  const description = draft.text("the exit's description");
  const keywords = draft.keywords("the exit's keywords");
  const start = scanner.start();
  const door = doorOf(scanner.number("the exit's lock"));
  const key = scanner.number("the exit's key");
  const to = scanner.number('the room that the exit leads to');
  return draft.from(start, {
    direction,
    ...(to > 0 && { to: String(to) }),
    ...(description !== '' && { description }),
    ...(keywords.length > 0 && { keywords }),
    ...(door && { door: { ...door, ...(key > 0 && { key: String(key) }) } }),
  });
}

function readFlags(scanner: Scanner, vnum: number, known: Names): string[] {
  scanner.number('the area number');
  const flags = flagNames(scanner.flags('the room flags'), known);
  if (!known.includes('law')) return flags;
  return vnum >= LAWFUL.from && vnum <= LAWFUL.to && !flags.includes('law') ? [...flags, 'law'] : flags;
}

function readRoom(draft: Draft, id: DefId, layout: RoomLayout): RoomDef {
  const { scanner } = draft;
  const room: Writable<Omit<RoomDef, 'exits'>> = {
    id,
    name: draft.name('the name'),
    description: draft.text('the description'),
    flags: readFlags(scanner, Number(labelOf(id)), layout.flags),
    terrain: nameOf(scanner.number('the sector'), layout.sectors, 'sector'),
  };
  const exits = new Map<Direction, ExitDef>();
  const details: DetailDef[] = [];
  while (!scanner.accept('S')) {
    const start = scanner.start();
    if (layout.ownEntry?.(draft)) continue;
    if (scanner.accept('D')) {
      const exit = readExit(draft, layout);
      if (exits.has(exit.direction))
        draft.report('warning', start, `this ${exit.direction} exit replaces an earlier one.`);
      exits.set(exit.direction, exit);
    } else if (scanner.accept('E')) details.push(draft.detail());
    else if (scanner.accept('H')) room.healRate = scanner.number('the healing rate');
    else if (scanner.accept('M')) room.manaRate = scanner.number('the mana rate');
    else if (scanner.accept('C')) room.clan = draft.plainName('the clan');
    else if (scanner.accept('O')) room.owner = draft.plainName('the owner');
    else throw scanner.unexpected('D, E, H, M, C, O or the S that ends the room');
  }
  const inOrder = ROM_DIRECTIONS.flatMap((direction) => exits.get(direction) ?? []);
  return { ...room, exits: inOrder, ...(details.length > 0 && { details }) };
}

export function roomsBy(layout: RoomLayout): Section {
  return records<RoomDef>({
    noun: 'room',
    list: ({ rooms }) => rooms,
    read: (draft, id) => readRoom(draft, id, layout),
    blank: (id) => ({ id, name: id, description: '', exits: [] }),
  });
}

export const readRooms = roomsBy({
  flags: ROOM_FLAGS,
  sectors: SECTORS,
  doorOf(lock) {
    const flags = LOCKS[lock];
    return flags && { starts: 'open', flags };
  },
});
