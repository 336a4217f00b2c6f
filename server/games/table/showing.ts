import { canSee, isRefusal, type Entity, type Refusal, type Slots } from '../../engine/index.ts';
import type { BoardView } from '../../protocol/board-view.ts';
import { flippedGames, watching } from './records.ts';
import type { Table } from './table.ts';
import { boardView, TOPIC, type Standpoint } from './view.ts';

function standpointOf(table: Table, viewer: Entity): Standpoint {
  const { world, board, game } = table;
  return {
    seat: table.seatOf(viewer),
    flipped: world.get(flippedGames, viewer)?.includes(game.name) ?? false,
    watching: world.get(watching, viewer)?.includes(board.id) ?? false,
  };
}

/** Where each square is, for those who cannot see the names drawn. */
function namesByRow({ rowLabels, columnLabels, cells }: BoardView): string[] {
  return rowLabels.map((row, index) => {
    const squares = columnLabels.flatMap((column, across) => {
      const name = cells[index * columnLabels.length + across]?.name;
      return name === undefined ? [] : `${name} in column ${column}`;
    });
    return `Row ${row}: ${squares.join(', ')}.`;
  });
}

export function showBoard(
  table: Table,
  viewer: Entity,
  form: Pick<BoardView, 'aside' | 'showNames'> = {},
): Refusal | void {
  const position = table.position();
  if (isRefusal(position)) return position;
  const view = boardView(table, position.state, standpointOf(table, viewer));
  table.world.show(viewer, { ...view, ...form, ...(form.showNames && { spoken: namesByRow(view) }) });
}

/** One view goes to all who see the same thing. */
function showToRoom(table: Table, isInFull: (viewer: Entity, standpoint: Standpoint) => boolean): void {
  const { world, board } = table;
  const position = table.position();
  if (isRefusal(position)) return;
  const groups = new Map<string, { standpoint: Standpoint; aside: boolean; viewers: Entity[] }>();
  for (const viewer of world.contents(board.place)) {
    if (viewer.kind !== 'player' || !canSee(world, viewer, board)) continue;
    const standpoint = standpointOf(table, viewer);
    const aside = !isInFull(viewer, standpoint);
    const key = `${standpoint.seat} ${standpoint.flipped} ${standpoint.watching} ${aside}`;
    const group = groups.get(key);
    if (group) group.viewers.push(viewer);
    else groups.set(key, { standpoint, aside, viewers: [viewer] });
  }
  for (const { standpoint, aside, viewers } of groups.values()) {
    world.show(viewers, { ...boardView(table, position.state, standpoint), ...(aside && { aside }) });
  }
}

/** Shows the board to its players, its watchers and those named. For the rest of the room it only refreshes a panel. */
export function showPosition(table: Table, others: readonly Entity[] = []): void {
  showToRoom(table, (viewer, { seat, watching }) => seat !== undefined || watching || others.includes(viewer));
}

/** For a change of seats or offers, which leaves the pieces where they are. */
export function refreshPanels(table: Table): void {
  showToRoom(table, () => false);
}

/** Tells the board's room. The slot `where` is " at table 2" in a room with several boards, and otherwise empty. */
export function announce(table: Table, template: string, slots: Slots = {}): void {
  const { world, board, number } = table;
  const where = number === undefined ? '' : ` at table ${number}`;
  world.tell(template, { ...slots, where }, { to: world.contents(board.place), topic: TOPIC });
}
