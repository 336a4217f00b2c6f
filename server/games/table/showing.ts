import { canSee, isRefusal, timer, type Entity, type Refusal, type Slots, type World } from '../../engine/index.ts';
import { BOARDS, levelOfTopic } from '../../features/listening/index.ts';
import { roomView } from '../../features/looking/index.ts';
import { flippedGames, watching } from './records.ts';
import { tablesIn, TOPIC, type Standpoint, type Table } from './table.ts';

export function standpointOf(table: Table, viewer: Entity): Standpoint {
  const { world, board, game } = table;
  return {
    seat: table.seatOf(viewer),
    flipped: world.get(flippedGames, viewer)?.includes(game.name) ?? false,
    watching: world.get(watching, viewer)?.includes(board.id) ?? false,
  };
}

export function showBoard(table: Table, viewer: Entity, form: { readonly aside?: boolean } = {}): Refusal | void {
  const view = table.view(standpointOf(table, viewer));
  return isRefusal(view) ? view : table.world.show(viewer, { ...view, ...form });
}

export function showPanels(world: World, viewer: Entity): void {
  for (const table of tablesIn(world, viewer.place)) {
    if (canSee(world, viewer, table.board)) showBoard(table, viewer, { aside: true });
  }
}

/** On a room where a board has come or gone. It waits a pulse, so that many such changes cost one refresh. */
export const panelTimer = timer('table.panels', (world, id) => {
  const room = world.atlas.rooms.get(String(id));
  if (!room) return;
  for (const viewer of world.playersIn(room)) {
    world.show(viewer, { ...roomView(world, viewer, room), aside: true });
    showPanels(world, viewer);
  }
});

/** One view goes to all who see the same thing. */
function showToRoom(table: Table, isInFull: (viewer: Entity, standpoint: Standpoint) => boolean): void {
  const { world, board } = table;
  const groups = new Map<string, { standpoint: Standpoint; aside: boolean; brief: boolean; viewers: Entity[] }>();
  for (const viewer of world.contents(board.place)) {
    if (viewer.kind !== 'player' || !canSee(world, viewer, board)) continue;
    const standpoint = standpointOf(table, viewer);
    const aside = !isInFull(viewer, standpoint);
    const brief = !aside && levelOfTopic(world, viewer, BOARDS.name) === 'short';
    const key = `${standpoint.seat} ${standpoint.flipped} ${standpoint.watching} ${aside} ${brief}`;
    const group = groups.get(key);
    if (group) group.viewers.push(viewer);
    else groups.set(key, { standpoint, aside, brief, viewers: [viewer] });
  }
  for (const { standpoint, aside, brief, viewers } of groups.values()) {
    const view = table.view(standpoint);
    if (isRefusal(view)) continue;
    const status = brief && view.kind === 'board' ? view.status : undefined;
    world.show(viewers, aside || status !== undefined ? { ...view, aside: true } : view);
    if (status !== undefined) world.show(viewers, { kind: 'sentence', topic: TOPIC, text: status });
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

export function startWatching(table: Table, actor: Entity): Refusal | void {
  const { world, board } = table;
  world.set(watching, actor, [...new Set(world.get(watching, actor)).add(board.id)]);
  world.reply(actor, '{Actor} {are} now watching {board}.', { board }, TOPIC);
  return showBoard(table, actor);
}
