import { OPPOSITE, type Direction, type RoomDef } from '../../engine/index.ts';
import { STEPS } from '../../features/map/index.ts';
import type { Way, Ways } from './ways.ts';

export interface Cell {
  readonly column: number;
  readonly row: number;
}

/** Where a line meets a box: on a wall or a corner. An exit has the middle, and arrivals are `shift` to its side. */
export interface End {
  readonly room: RoomDef;
  readonly cell: Cell;
  readonly side: Direction;
  readonly shift: number;
}

/** An exit, with the one that leads back if there is one. */
export interface Line {
  readonly way: Way;
  readonly back: Way | undefined;
  readonly from: End;
  readonly to: End;
  readonly isStraight: boolean;
}

/** In cells. An eye cannot follow a bent line much further. */
const LONGEST_BEND = 6;
/** Lines among rooms with more bends than this would be a tangle. */
const MOST_BENDS = 2;
const WALLS = ['north', 'south', 'east', 'west'] as const;

export const isLevel = ({ direction }: Way): boolean => STEPS[direction].z === 0;
export const keyOf = ({ column, row }: Cell): string => `${column},${row}`;

function isClearRun(from: Cell, to: Cell, direction: Direction, taken: ReadonlySet<string>): boolean {
  const { x, y } = STEPS[direction];
  const length = Math.max(Math.abs(to.column - from.column), Math.abs(to.row - from.row));
  const cellAt = (reach: number): string => keyOf({ column: from.column + x * reach, row: from.row - y * reach });
  if (cellAt(length) !== keyOf(to) || (x !== 0 && y !== 0 && length > 1)) return false;
  for (let reach = 1; reach < length; reach++) if (taken.has(cellAt(reach))) return false;
  return true;
}

/** Which exits among the rooms of one level are drawn as lines. Each is in one line at most. */
export function linesAmong(cells: ReadonlyMap<RoomDef, Cell>, ways: Ways): Line[] {
  const taken = new Set([...cells.values()].map(keyOf));
  const open = new Map<Way, readonly [End, End]>();
  for (const [room, cell] of cells) {
    for (const way of ways.from(room).filter(isLevel)) {
      const beyond = way.to && cells.get(way.to);
      if (!way.to || !beyond || way.to === room) continue;
      open.set(way, [
        { room, cell, side: way.direction, shift: 0 },
        { room: way.to, cell: beyond, side: OPPOSITE[way.direction], shift: 0 },
      ]);
    }
  }

  const lines: Line[] = [];
  const runsClear = ([from, to]: readonly [End, End]): boolean => isClearRun(from.cell, to.cell, from.side, taken);
  for (const mustBeOpposite of [true, false]) {
    for (const [way, [from, to]] of open) {
      const back = ways
        .from(to.room)
        .find((other) => open.has(other) && other.to === from.room && (!mustBeOpposite || other.direction === to.side));
      if (!back) continue;
      open.delete(way);
      open.delete(back);
      const isStraight = mustBeOpposite && runsClear([from, to]);
      lines.push({ way, back, from, to: { ...to, side: back.direction }, isStraight });
    }
  }

  const landings = new Set<string>();
  const isFree = ({ room, side, shift }: End): boolean =>
    !landings.has(`${room.id} ${side} ${shift}`) &&
    (shift !== 0 || !ways.from(room).some(({ direction }) => direction === side));
  for (const [way, [from, to]] of [...open].toSorted(([, a], [, b]) => Number(runsClear(b)) - Number(runsClear(a)))) {
    const isStraight = runsClear([from, to]) && isFree(to);
    const towards = (side: Direction): number =>
      STEPS[side].x * (from.cell.column - to.cell.column) - STEPS[side].y * (from.cell.row - to.cell.row);
    const facing = WALLS.toSorted((a, b) => towards(b) - towards(a));
    const choices = facing.flatMap((side) => [0, 1, -1].map((shift) => ({ ...to, side, shift })));
    const landing = isStraight ? to : choices.find(isFree);
    if (!landing) continue;
    landings.add(`${landing.room.id} ${landing.side} ${landing.shift}`);
    lines.push({ way, back: undefined, from, to: landing, isStraight });
  }
  return withoutTangles(lines);
}

function withoutTangles(lines: readonly Line[]): Line[] {
  const bends = new Map<RoomDef, number>();
  for (const { from, to } of lines.filter(({ isStraight }) => !isStraight)) {
    for (const { room } of [from, to]) bends.set(room, (bends.get(room) ?? 0) + 1);
  }
  const isCalm = ({ room }: End): boolean => (bends.get(room) ?? 0) <= MOST_BENDS;
  return lines.filter(({ from, to, isStraight }) => {
    const length = Math.abs(from.cell.column - to.cell.column) + Math.abs(from.cell.row - to.cell.row);
    return isStraight || (length <= LONGEST_BEND && isCalm(from) && isCalm(to));
  });
}
