import { DIRECTIONS, type ExitDef, type RoomDef } from '../../engine/definitions.ts';
import { listInWords } from '../../protocol/text.ts';
import { shortName } from '../short-name.ts';
import { isFilled, type Report } from './cells.ts';
import type { Grid } from './grid.ts';
import { caseSlip, pairsOf, TYPES, type Pair } from './pairs.ts';

const UNDESCRIBED = 'open ground';

export interface Tile {
  readonly pairs: readonly Pair[];
  readonly isOpen: boolean;
  /** What stands in the way, unless the cell is just empty. */
  readonly obstacle?: string;
}

export function tilesOf(grid: Grid, report: Report): Tile[] {
  return grid.cells.map(({ text, line }, index) => {
    const say = (severity: 'error' | 'warning', fault: string): void =>
      report(severity, line, `cell ${grid.shownAs(index)} ${fault}`);
    if (!isFilled(text)) {
      say('warning', 'is empty, so it is blocked. To say what is in the way, write a tile such as "a cliff,99".');
      return { pairs: [], isOpen: false };
    }
    const pairs = pairsOf(text);
    if (typeof pairs === 'string') {
      say('error', pairs);
      return { pairs: [], isOpen: true };
    }
    for (const slip of pairs.map(caseSlip)) if (slip !== undefined) say('warning', slip);
    const obstacle = pairs.find(({ type }) => type === TYPES.blocked)?.text;
    return { pairs, isOpen: obstacle === undefined, obstacle };
  });
}

/** Labelled as the spreadsheet shows it, so that whatever speaks of a room names a cell that its writer can find. */
export function roomId(area: string, grid: Grid, index: number): string {
  return `${area}:${grid.address(index).toLowerCase()}`;
}

/** A room for each tile that can be entered. */
export function roomsOf(area: string, grid: Grid, tiles: readonly Tile[]): RoomDef[] {
  const ids = tiles.map(({ isOpen }, index) => (isOpen ? roomId(area, grid, index) : undefined));
  return tiles.flatMap(({ pairs }, index) => {
    const id = ids[index];
    if (id === undefined) return [];
    const exits: ExitDef[] = [];
    let blocked: Record<string, string> | undefined;
    grid.neighbours(index).forEach((next, side) => {
      if (next < 0) return;
      const [direction = 'north', to, obstacle] = [DIRECTIONS[side], ids[next], tiles[next]?.obstacle];
      if (to !== undefined) exits.push({ direction, to });
      else if (obstacle !== undefined) (blocked ??= {})[direction] = obstacle;
    });
    const prose = pairs.filter(({ type }) => type === TYPES.description).map(({ text }) => text);
    const things = pairs.filter(({ type }) => type !== TYPES.description);
    const { column, row } = grid.position(index);
    return {
      id,
      name: shortName(prose[0] ?? UNDESCRIBED),
      description: listInWords(prose) || UNDESCRIBED,
      exits,
      traits: { tile: blocked ? { column, row, things, blocked } : { column, row, things } },
    };
  });
}
