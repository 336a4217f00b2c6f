import { z } from 'zod';
import { state, type Entity, type World } from '../../engine/index.ts';
import type { Seat } from './game.ts';
import { seatedAt, tableRecord } from './records.ts';
import type { Table } from './table.ts';

/** On a seated player who is away: the pulse at which they lose the seat. */
export const heldUntil = state('table.held', z.number());

export function takeSeat(table: Table, player: Entity, seat: Seat): void {
  table.update({ seats: table.record.seats.with(seat, player.id) });
  table.world.set(seatedAt, player, table.board.id);
}

/** Works on the records alone, as the board may no longer be one. */
export function vacate(world: World, player: Entity): void {
  const board = world.get(seatedAt, player);
  const record = board === undefined ? undefined : world.get(tableRecord, board);
  if (board !== undefined && record) {
    world.set(tableRecord, board, { ...record, seats: record.seats.map((id) => (id === player.id ? null : id)) });
  }
  world.set(seatedAt, player, undefined);
  world.set(heldUntil, player, undefined);
}
