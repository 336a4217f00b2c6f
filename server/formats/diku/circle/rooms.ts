import { DIRECTIONS, type DetailDef, type Direction, type ExitDef, type RoomDef } from '../../../engine/definitions.ts';
import { plain } from '../../../protocol/text.ts';
import { nameOf } from '../names.ts';
import type { Page } from './page.ts';
import type { Row } from './row.ts';
import { DIRECTIONS_BY_NUMBER, ROOM_FLAGS, SECTORS } from './tables.ts';

const ENTRY = /^(?:D\s*\d+|E|S)$/;
const NOTHING = 65_535;
/** The stock server binds its pet shop to this room. */
const PET_SHOP = 3031;
const LOCKS = [
  {},
  { door: [] },
  { door: ['pickproof'] },
  { door: [], flags: ['hidden'] },
  { door: ['pickproof'], flags: ['hidden'] },
];

export function directionOf(number: number, row: Row): Direction {
  const direction = DIRECTIONS_BY_NUMBER[number];
  if (!direction) throw row.fault(`a direction is from 0 (north) to 9 (southwest), not ${number}.`);
  return direction;
}

function readExit(page: Page, direction: Direction): ExitDef {
  const description = page.text("the exit's description");
  const keywords = page.keywords("the exit's keywords");
  return page.values("the exit's numbers", (row) => {
    const [lock, key] = [row.number("the exit's lock"), row.number("the exit's key")];
    const to = row.number('the room that the exit leads to');
    if (!LOCKS[lock]) page.draft.keep(row.start, 'kinds of door', `lock ${lock}`, String(lock));
    const { door, flags } = LOCKS[lock] ?? {};
    const hasKey = key > 0 && key !== NOTHING;
    return {
      direction,
      ...(to >= (page.isTba ? 1 : 0) && to !== NOTHING && { to: String(to) }),
      ...(description !== '' && { description }),
      ...(keywords.length > 0 && { keywords }),
      ...(door && { door: { starts: 'open', ...(hasKey && { key: String(key) }), flags: door } }),
      ...(flags && { flags }),
    };
  });
}

function readRoom(page: Page, vnum: number): RoomDef {
  const { draft } = page;
  const [name, description] = [page.name('the name'), page.text('the description')];
  const { flags, terrain } = page.values("the room's flags", (row) => {
    row.number('the zone');
    return {
      flags: row.flags('the room flags', ROOM_FLAGS, row.fields.length >= 6 ? 4 : 1),
      terrain: nameOf(row.number('the sector'), SECTORS, 'sector'),
    };
  });
  if (vnum === PET_SHOP && /\bpet/i.test(plain(name))) flags.push('pet-shop');
  const exits = new Map<Direction, ExitDef>();
  const details: DetailDef[] = [];
  for (;;) {
    const row = page.row('the S that ends the room');
    if (/^[#$]/.test(row.text)) throw row.fault('the room before this line should end with "S".');
    if (row.fields[0] === 'S') break;
    if (!ENTRY.test(row.text)) page.keepEntry(row, ENTRY);
    else if (row.text === 'E') details.push(page.detail());
    else {
      const direction = directionOf(Number(row.text.slice(1)), row);
      if (exits.has(direction)) draft.report('warning', row.start, `this ${direction} exit replaces an earlier one.`);
      const exit = draft.keeping(() => readExit(page, direction));
      exits.set(direction, draft.from(draft.scanner.position - 1, exit));
    }
  }
  while (!page.isAtRecordEnd) page.keepEntry(page.row('a trigger'), /^$/);
  const inOrder = DIRECTIONS.flatMap((direction) => exits.get(direction) ?? []);
  return {
    id: draft.idOf(vnum),
    name,
    description,
    flags,
    terrain,
    exits: inOrder,
    ...(details.length > 0 && { details }),
  };
}

export function readRooms(page: Page): void {
  page.records(
    'room',
    (vnum) => readRoom(page, vnum),
    (room) => page.draft.parts.rooms.push(room),
  );
}
