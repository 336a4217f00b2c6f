import {
  DIRECTIONS,
  labelOf,
  type DefId,
  type DetailDef,
  type Direction,
  type ExitDef,
  type RoomDef,
} from '../../../engine/definitions.ts';
import type { Draft, Writable } from '../draft.ts';
import { flagNames, nameOf } from '../names.ts';
import { Misreading, type Scanner } from '../scanner.ts';
import { records } from '../sections.ts';
import { ROOM_FLAGS, SECTORS } from './tables.ts';

export const ROM_DIRECTIONS = DIRECTIONS.slice(0, 6);

/** A door's flags by lock number. Any other number means that there is no door. */
const LOCKS = [undefined, [], ['pickproof'], ['no-pass'], ['pickproof', 'no-pass']];

/** ROM puts the town with these vnums under the law, whatever its file says. */
const LAWFUL = { from: 3000, to: 3399 };

export function readDirection(scanner: Scanner): Direction {
  const start = scanner.start();
  const number = scanner.number('the direction');
  const direction = ROM_DIRECTIONS[number];
  if (!direction) throw new Misreading(`a direction is from 0 (north) to 5 (down), not ${number}.`, start);
  return direction;
}

function readExit(draft: Draft): ExitDef {
  const { scanner } = draft;
  const direction = readDirection(scanner);
  const description = draft.text("the exit's description");
  const keywords = draft.keywords("the exit's keywords");
  const start = scanner.start();
  const flags = LOCKS[scanner.number("the exit's lock")];
  const key = scanner.number("the exit's key");
  const to = scanner.number('the room that the exit leads to');
  return draft.from(start, {
    direction,
    ...(to > 0 && { to: String(to) }),
    ...(description !== '' && { description }),
    ...(keywords.length > 0 && { keywords }),
    ...(flags && { door: { starts: 'open', ...(key > 0 && { key: String(key) }), flags } }),
  });
}

function readFlags(scanner: Scanner, vnum: number): string[] {
  scanner.number('the area number');
  const flags = flagNames(scanner.flags('the room flags'), ROOM_FLAGS);
  return vnum >= LAWFUL.from && vnum <= LAWFUL.to && !flags.includes('law') ? [...flags, 'law'] : flags;
}

function readRoom(draft: Draft, id: DefId): RoomDef {
  const { scanner } = draft;
  const room: Writable<Omit<RoomDef, 'exits'>> = {
    id,
    name: draft.name('the name'),
    description: draft.text('the description'),
    flags: readFlags(scanner, Number(labelOf(id))),
    terrain: nameOf(scanner.number('the sector'), SECTORS, 'sector'),
  };
  const exits = new Map<Direction, ExitDef>();
  const details: DetailDef[] = [];
  while (!scanner.accept('S')) {
    const start = scanner.start();
    if (scanner.accept('D')) {
      const exit = readExit(draft);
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

export const readRooms = records<RoomDef>({
  noun: 'room',
  list: ({ rooms }) => rooms,
  read: readRoom,
  blank: (id) => ({ id, name: id, description: '', exits: [] }),
});
