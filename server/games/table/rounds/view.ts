import { refOf } from '../../../engine/index.ts';
import type { Action } from '../../../protocol/board-view.ts';
import type { TabletopRow, TabletopView } from '../../../protocol/tabletop-view.ts';
import { capitalise, plain } from '../../../protocol/text.ts';
import type { Seat } from '../game.ts';
import { TOPIC, type Standpoint } from '../table.ts';
import type { Rounds } from './rounds.ts';

function rowsOf(table: Rounds, own: Seat | undefined): TabletopRow[] {
  const { game, record, isPlaying, seatOnTurn } = table;
  // The last round stays on show until someone bets on the next.
  const round = isPlaying || table.seats.every((seat) => table.stakeIn(seat) === undefined) ? table.round : undefined;
  const house = round && game.hand(round.state, 'house');
  const seats = table.seats.flatMap((seat): TabletopRow[] => {
    const hand = round && game.hand(round.state, seat);
    const [sitter, staked] = [table.nameIn(seat), table.stakeIn(seat)];
    const label = hand ? record.score?.names[seat] : sitter;
    if (label === undefined) return [];
    const waiting = { tokens: [], note: staked === undefined ? 'no bet' : `bet ${staked}` };
    return [{ label, ...(hand ?? waiting), onTurn: seat === seatOnTurn, yours: seat === own && label === sitter }];
  });
  return house ? [{ label: 'Dealer', ...house }, ...seats] : seats;
}

function statusOf(table: Rounds, seat: Seat | undefined): string {
  const { seatOnTurn, game } = table;
  if (table.isCarried) return 'Put it down to play on it.';
  if (seatOnTurn !== undefined) {
    if (seatOnTurn === seat) return `Your turn: type ${table.words} within ${game.patience.seconds} seconds.`;
    return `${table.nameIn(seatOnTurn) ?? table.sideOf(seatOnTurn)} is to play.`;
  }
  const closed = table.whyClosed();
  if (closed) return plain(closed.refused);
  if (seat !== undefined && table.stakeIn(seat) !== undefined) return 'Waiting for the others to bet.';
  return `Type "bet ${game.usualBets[0]}", or another amount, to play a round.`;
}

function actionsFor(table: Rounds, { seat, watching }: Standpoint): Action[] {
  const { game, record, seatOnTurn } = table;
  const ref = refOf(table.board);
  if (seatOnTurn !== undefined && seatOnTurn === seat) {
    return game.moves.map(({ word }) => ({
      label: capitalise(word),
      command: `move ${word} turn ${record.turn} on ${ref}`,
    }));
  }
  if (table.isCarried || table.whyClosed()) return [];
  const hasBet = seat !== undefined && table.stakeIn(seat) !== undefined;
  const bets =
    table.isPlaying || hasBet
      ? []
      : game.usualBets.map((amount) => ({ label: `Bet ${amount}`, command: `bet ${amount} on ${ref}` }));
  if (seat !== undefined)
    return table.isPlaying && hasBet ? [] : [...bets, { label: 'Stand up', command: `stand ${ref}` }];
  return [
    ...bets,
    watching ? { label: 'Stop watching', command: `unwatch ${ref}` } : { label: 'Watch', command: `watch ${ref}` },
  ];
}

export function tabletopView(table: Rounds, standpoint: Standpoint): TabletopView {
  return {
    kind: 'tabletop',
    topic: TOPIC,
    ref: refOf(table.board),
    game: table.game.name,
    title: table.heading,
    rows: rowsOf(table, standpoint.seat),
    status: statusOf(table, standpoint.seat),
    actions: actionsFor(table, standpoint),
  };
}
