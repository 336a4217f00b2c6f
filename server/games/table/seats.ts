import { z } from 'zod';
import { state, type Entity, type Refusal, type World } from '../../engine/index.ts';
import { earn, spend } from '../../features/purse/index.ts';
import type { Seat } from './game.ts';
import { seatedAt, tableRecord } from './records.ts';
import type { Table } from './table.ts';

/** On a seated player who is away: the pulse at which they lose the seat. */
export const heldUntil = state('table.held', z.number());

/** On a seated player: coins that have left their purse, and are not yet won or lost. */
export const stake = state('table.stake', z.number());

export function takeSeat(table: Table, player: Entity, seat: Seat): void {
  table.update({ seats: table.record.seats.map((id) => (id === player.id ? null : id)).with(seat, player.id) });
  table.world.set(seatedAt, player, table.board.id);
}

export function placeStake(world: World, player: Entity, amount: number): Refusal | void {
  return spend(world, player, amount) ?? world.set(stake, player, amount);
}

/** Closes the player's stake, if they have one, by paying them that much. */
export function settleStake(world: World, player: Entity, payout: number): void {
  if (world.get(stake, player) === undefined) return;
  world.set(stake, player, undefined);
  if (payout > 0) earn(world, player, payout);
}

/** Works on the records alone, as the board may no longer be one. However a seat is lost, its stake goes back. */
export function vacate(world: World, player: Entity): void {
  const board = world.get(seatedAt, player);
  const record = board === undefined ? undefined : world.get(tableRecord, board);
  if (board !== undefined && record) {
    const seats = record.seats.map((id) => (id === player.id ? null : id));
    // The next players should not find a stranger's choices waiting for them.
    const choices = seats.every((id) => id === null) && { computer: undefined, clock: undefined };
    world.set(tableRecord, board, { ...record, seats, ...choices });
  }
  settleStake(world, player, world.get(stake, player) ?? 0);
  world.set(seatedAt, player, undefined);
  world.set(heldUntil, player, undefined);
}
