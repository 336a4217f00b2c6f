import { minutes, notify, timer, type Entity, type World } from '../../engine/index.ts';
import { tableClock } from './clock.ts';
import { seatedAt, tableRecord } from './records.ts';
import { heldUntil, stake, vacate } from './seats.ts';
import { announce, refreshPanels, showBoard } from './showing.ts';
import { ownTable, tableOf, TOPIC, type Table } from './table.ts';

const HOLD_MINUTES = 5;

export function standUp(table: Table, actor: Entity): void {
  if (table.world.get(stake, actor) !== undefined)
    table.world.reply(actor, '{Actor} {take} back {actor:their} bet.', {}, TOPIC);
  vacate(table.world, actor);
  announce(table, '{Actor} {give} up {actor:their} seat{where}.', { actor });
  if (!table.startIfReady()) refreshPanels(table);
}

/** Takes away the seat of a player who is not coming back. */
export function forfeit(world: World, player: Entity): void {
  const table = ownTable(world, player);
  const seat = table?.seatOf(player);
  if (!table || seat === undefined) return;
  if (table.isPlaying) table.lapse(seat);
  else standUp(table, player);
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
  world.cancel(tableClock, boardId);
}

/** A reload can change what an object is for, and a restart can take a game away. */
export function dissolveIfChanged(world: World, boardId: number): void {
  if (tableOf(world, world.entity(boardId))?.game.name !== world.get(tableRecord, boardId)?.game)
    dissolve(world, boardId);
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
  world.reply(
    actor,
    "{Actor's} seat is held for {count} minutes. {cost}",
    { ...slots, cost: table.costOfAbsence },
    TOPIC,
  );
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
    if (!table.startIfReady() && table.isPlaying && cause !== 'restart') showBoard(table, actor);
  }
}
