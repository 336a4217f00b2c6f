import { isRefusal, refuse, type Refusal } from '../../../../engine/index.ts';
import { atOwnTable, atTable, type BoardCall } from '../../choosing.ts';
import type { Seat } from '../../game.ts';
import type { Table } from '../../table.ts';
import { Match } from '../match.ts';

export const NOT_STARTED = 'The game has not started. Type "stand" to give up the seat.';

function notForThisGame({ game }: Table): Refusal {
  return refuse('That is for board games, not for {game}.', { game: game.name });
}

export function atMatch(
  call: BoardCall,
  line: string,
  rule: (table: Match) => Refusal | void,
  suits: (table: Match) => boolean = () => true,
): Refusal | void {
  return atTable(
    call,
    line,
    (table) => (table instanceof Match ? rule(table) : notForThisGame(table)),
    (table) => table instanceof Match && suits(table),
  );
}

export function atOwnMatch(call: BoardCall, rule: (table: Match, seat: Seat) => Refusal | void): Refusal | void {
  return atOwnTable(call, (table, seat) => (table instanceof Match ? rule(table, seat) : notForThisGame(table)));
}

/** A game whose board has stopped making sense cannot go on, so it is not protected. */
export function whyNotIdle(table: Match): Refusal | undefined {
  if (!table.isPlaying || isRefusal(table.position())) return undefined;
  return refuse('A game is being played on that board. Wait until it is over.');
}
