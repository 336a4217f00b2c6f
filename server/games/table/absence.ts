import { minutes, notify, timer, type Entity, type World } from '../../engine/index.ts';
import { finish, startIfReady } from './course.ts';
import type { Outcome, Seat } from './game.ts';
import { seatedAt, tableRecord } from './records.ts';
import { heldUntil, vacate } from './seats.ts';
import { announce, refreshPanels } from './showing.ts';
import { gameOf, ownTable, type Table } from './table.ts';
import { TOPIC } from './view.ts';

const HOLD_MINUTES = 5;

/** The next seat wins. */
export function lossFor(table: Table, seat: Seat, deed: string): Outcome {
  return { winner: (seat + 1) % table.seats.length, reason: `${table.sideOf(seat)} ${deed}` };
}

export function standUp(table: Table, actor: Entity): void {
  vacate(table.world, actor);
  announce(table, '{Actor} {give} up {actor:their} seat{where}.', { actor });
  refreshPanels(table);
}

/** Takes away the seat of a player who is not coming back. */
export function forfeit(world: World, player: Entity): void {
  const table = ownTable(world, player);
  const seat = table?.seatOf(player);
  if (!table || seat === undefined) return;
  if (!table.record.playing) return standUp(table, player);
  // When all were cut off together, as by a restart, none has outlasted the others.
  const allLapsed = table.players.every((other) => (world.get(heldUntil, other) ?? Infinity) <= world.now);
  finish(
    table,
    allLapsed ? { reason: 'nobody came back to it' } : lossFor(table, seat, 'was away too long, and forfeits'),
  );
}

export const holdTimer = timer('table.hold', (world, owner) => {
  const player = world.entity(owner);
  if (player && world.get(heldUntil, player) !== undefined) forfeit(world, player);
});

/** Frees the players of a board that is gone, or is no longer for their game. */
export function dissolve(world: World, boardId: number): void {
  const record = world.get(tableRecord, boardId);
  if (!record) return;
  for (const player of record.seats.flatMap((id) => (id === null ? [] : (world.entity(id) ?? [])))) {
    vacate(world, player);
    notify(world, player, `The ${record.game} board is gone, so your seat at it is too. Nobody wins or loses.`);
  }
  world.set(tableRecord, boardId, undefined);
}

/** A reload can change what an object is for, and a restart can take a game away. */
export function dissolveIfChanged(world: World, boardId: number): void {
  const board = world.entity(boardId);
  if ((board && gameOf(world, board))?.name !== world.get(tableRecord, boardId)?.game) dissolve(world, boardId);
}

/** `cut-off` is a dropped link. `restart` is the server's doing, so nothing is said of it. */
export type Cause = 'chosen' | 'cut-off' | 'restart';

function hold(table: Table, actor: Entity, cause: Cause): void {
  const { world } = table;
  // With no game to come back to, a seat is not kept from others for someone who chose to go.
  if (cause === 'chosen' && !table.record.playing) {
    world.reply(actor, '{Actor} {give} up {actor:their} seat at {board}.', { board: table.board }, TOPIC);
    return standUp(table, actor);
  }
  world.set(heldUntil, actor, world.now + minutes(HOLD_MINUTES));
  world.after(minutes(HOLD_MINUTES), holdTimer, actor);
  if (cause === 'restart') return;
  const slots = { actor, count: HOLD_MINUTES };
  announce(table, "{Actor's} seat{where} is held for {count} minutes.", slots);
  world.reply(actor, "{Actor's} seat is held for {count} minutes. After that, the game is lost.", slots, TOPIC);
}

/** Starts or stops the hold on a player's seat, after they have come or gone in any way. */
export function reviewSeat(world: World, actor: Entity, cause: Cause): void {
  const boardId = world.get(seatedAt, actor);
  if (boardId === undefined) return;
  dissolveIfChanged(world, boardId);
  const table = ownTable(world, actor);
  if (!table) return;
  const isHeld = world.get(heldUntil, actor) !== undefined;
  if (!table.isPresent(actor)) {
    if (!isHeld) hold(table, actor, cause);
  } else if (isHeld) {
    world.set(heldUntil, actor, undefined);
    world.cancel(holdTimer, actor);
    if (cause !== 'restart') announce(table, '{Actor} {are} back in {actor:their} seat{where}.', { actor });
    startIfReady(table);
  }
}
