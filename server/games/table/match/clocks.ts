import { minutes, seconds } from '../../../engine/index.ts';
import { clockReading } from '../../../protocol/board-view.ts';
import { counted } from '../../../protocol/text.ts';
import { tableClock } from '../clock.ts';
import type { Seat } from '../game.ts';
import type { TimeControl } from '../records.ts';
import type { Table } from '../table.ts';

export function describeControl({ minutes: each, increment }: TimeControl): string {
  return `${counted(each, 'minute')} each${increment > 0 ? `, and ${counted(increment, 'second')} more a move` : ''}`;
}

/** In pulses. The running clock is the table's timer, and the others stand in the record. */
function timeLeft({ world, board, record }: Table, seat: Seat): number {
  const running = record.timing?.running === seat ? world.remaining(tableClock, board) : undefined;
  return running ?? record.timing?.left[seat] ?? 0;
}

export function secondsLeft(table: Table, seat: Seat): number | undefined {
  return table.record.timing && Math.ceil(timeLeft(table, seat) / seconds(1));
}

/** "Black 4:32, White 5:00", in a game with clocks. */
export function readClocks(table: Table): string | undefined {
  return (
    table.record.timing &&
    table.seats.map((seat) => `${table.sideOf(seat)} ${clockReading(secondsLeft(table, seat) ?? 0)}`).join(', ')
  );
}

/** Stops the clock that runs, adds a bonus in seconds to it, and starts that of the seat. */
export function switchClock(table: Table, running: Seat, bonus = 0): void {
  const { clock, timing } = table.record;
  if (!clock) return;
  const left = table.seats.map((seat) =>
    timing ? timeLeft(table, seat) + (seat === timing.running ? seconds(bonus) : 0) : minutes(clock.minutes),
  );
  table.update({ timing: { running, left } });
  table.world.after(left[running] ?? 0, tableClock, table.board);
}

export function stopClocks(table: Table): void {
  table.world.cancel(tableClock, table.board);
  table.update({ timing: undefined });
}
