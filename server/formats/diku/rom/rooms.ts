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
import { acceptEntry, keepEntry, keepInlineProgram } from '../entries.ts';
import { flagNames, nameOf, type Names } from '../names.ts';
import { Misreading, type Scanner } from '../scanner.ts';
import { records, type Section } from '../sections.ts';
import { DOOR_BITS, ROOM_FLAGS, SECTORS } from './tables.ts';

const USUAL_DIRECTIONS = 6;
const ADDED_EXIT = /^D(?:[6-9]|1\d)[ \t]*$/gm;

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

const addsExits = new WeakMap<Draft, boolean>();

/** A number past ROM's six is a slip where it stands alone, and a server's own direction where there are more. */
function readDirectionNumber(draft: Draft): number {
  const { scanner } = draft;
  const start = scanner.start();
  const number = scanner.number('the direction');
  if (number >= 0 && number < USUAL_DIRECTIONS) return number;
  if (!addsExits.has(draft)) addsExits.set(draft, (scanner.text.match(ADDED_EXIT)?.length ?? 0) > 1);
  if (number < 0 || !addsExits.get(draft)) {
    throw new Misreading(`a direction is from 0 (north) to 5 (down), not ${number}.`, start);
  }
  const guess = DIRECTIONS[number];
  if (guess) draft.tally(start, 'servers differ on directions past 5, so check these', `${number} is ${guess}`);
  return number;
}

export function readDirection(draft: Draft): Direction {
  const number = readDirectionNumber(draft);
  const direction = DIRECTIONS[number];
  if (!direction) throw new Misreading(`there is no direction ${number}.`, draft.scanner.position);
  return direction;
}

/** Some servers write a door's flags as letters, in place of the lock's number. */
function readDoor(draft: Draft, { doorOf }: RoomLayout): Omit<DoorDef, 'key'> | undefined {
  const { scanner } = draft;
  const start = scanner.start();
  if (!/[A-Z]/.test(scanner.peek())) {
    const lock = scanner.number("the exit's lock");
    const door = doorOf(lock);
    if (!door && lock > 0) draft.keep(start, 'locks', `lock ${lock}`, String(lock));
    return door;
  }
  const flags = flagNames(scanner.flags("the exit's lock"), DOOR_BITS);
  if (!flags.includes('door')) {
    draft.keep(start, 'locks', 'lock', scanner.text.slice(start, scanner.position));
    return undefined;
  }
  const shut = flags.includes('locked') ? 'locked' : 'closed';
  return {
    starts: flags.includes('closed') ? shut : 'open',
    flags: flags.filter((flag) => !['door', 'closed', 'locked'].includes(flag)),
  };
}

function readWay(draft: Draft, layout: RoomLayout): Omit<ExitDef, 'direction'> {
  const { scanner } = draft;
  draft.keepAddedNumbers("an exit's direction");
  const description = draft.text("the exit's description");
  const keywords = draft.keywords("the exit's keywords");
  return draft.line("an exit's room", () => {
    const door = readDoor(draft, layout);
    const key = scanner.number("the exit's key");
    const to = scanner.number('the room that the exit leads to');
    return {
      ...(to > 0 && { to: String(to) }),
      ...(description !== '' && { description }),
      ...(keywords.length > 0 && { keywords }),
      ...(door && { door: { ...door, ...(key > 0 && { key: String(key) }) } }),
    };
  });
}

/** One in a direction that we lack is kept as text. */
function readExit(draft: Draft, layout: RoomLayout): ExitDef | undefined {
  const { scanner } = draft;
  const number = readDirectionNumber(draft);
  const [start, direction] = [scanner.position, DIRECTIONS[number]];
  const way = draft.keeping(() => readWay(draft, layout));
  if (direction) return draft.from(scanner.position - 1, { direction, ...way });
  draft.keep(start, 'directions', 'exit', `D${number}${scanner.text.slice(start, scanner.position)}`);
  return undefined;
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
  };
  draft.line('the sector', () => {
    room.flags = readFlags(scanner, Number(labelOf(id)), layout.flags);
    room.terrain = nameOf(scanner.number('the sector'), layout.sectors, 'sector');
  });
  const exits = new Map<Direction, ExitDef>();
  const details: DetailDef[] = [];
  while (!acceptEntry(draft, 'S')) {
    const start = scanner.start();
    if (layout.ownEntry?.(draft)) continue;
    if (acceptEntry(draft, 'D')) {
      const exit = readExit(draft, layout);
      if (!exit) continue;
      if (exits.has(exit.direction))
        draft.report('warning', start, `this ${exit.direction} exit replaces an earlier one.`);
      exits.set(exit.direction, exit);
    } else if (acceptEntry(draft, 'E')) details.push(draft.detail());
    else if (acceptEntry(draft, 'H')) room.healRate = scanner.number('the healing rate');
    else if (acceptEntry(draft, 'M')) room.manaRate = scanner.number('the mana rate');
    else if (acceptEntry(draft, 'C')) room.clan = scanner.onOneLine(() => draft.plainName('the clan'));
    else if (acceptEntry(draft, 'O')) room.owner = scanner.onOneLine(() => draft.plainName('the owner'));
    else if (!keepInlineProgram(draft) && !keepEntry(draft))
      throw scanner.unexpected('D, E, H, M, C, O or the S that ends the room');
  }
  while (keepEntry(draft));
  const inOrder = DIRECTIONS.flatMap((direction) => exits.get(direction) ?? []);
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
