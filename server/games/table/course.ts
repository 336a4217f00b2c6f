import { isRefusal, notify, type Entity } from '../../engine/index.ts';
import { capitalise } from '../../protocol/text.ts';
import type { Outcome } from './game.ts';
import { vacate } from './seats.ts';
import { announce, showPosition } from './showing.ts';
import type { Table } from './table.ts';

/** Sets out a position with no game behind it. */
export function layOut(table: Table, state: unknown): void {
  table.setPosition(state, { playing: false, start: undefined, moves: [], lastMove: undefined, drawOffers: [] });
}

/** Ends the game and frees its seats. The final position stays on show. */
export function finish(table: Table, { winner, reason }: Outcome): void {
  const { players, world, game } = table;
  const verdict =
    winner === undefined
      ? 'The game is a draw'
      : `${table.nameIn(winner) ?? 'Someone'} wins as ${table.sideOf(winner)}`;
  const result = `${verdict}: ${reason}.`;
  announce(table, '{verdict}{where}: {reason}.', { verdict, reason });
  for (const player of players) {
    if (!table.isPresent(player)) notify(world, player, `Your game of ${game.name} is over. ${result}`);
    vacate(world, player);
  }
  table.update({ playing: false, result, pending: undefined, drawOffers: [] });
  showPosition(table, players);
}

function showOrFinish(table: Table, state: unknown): void {
  const outcome = table.game.outcome(state);
  if (outcome) finish(table, outcome);
  else showPosition(table);
}

/** Starts a game if a refereed table has all of its players at it, and says whether it did. */
export function startIfReady(table: Table): boolean {
  const { game, record, players } = table;
  if (record.playing || table.mode === 'free') return false;
  if (players.length < game.sides.length || !players.every((player) => table.isPresent(player))) return false;
  const position = record.result === undefined ? table.position() : { state: game.start };
  if (isRefusal(position)) return false;
  layOut(table, position.state);
  table.update({ playing: true, start: table.board.values });
  const pairing = table.seats.map((seat) => `${table.nameIn(seat)} as ${table.sideOf(seat)}`).join(' against ');
  announce(table, 'A game of {game} begins{where}: {pairing}.', { game: game.name, pairing });
  showOrFinish(table, position.state);
  return true;
}

/** Makes a move that the table's rules have accepted. */
export function makeMove(table: Table, actor: Entity, state: unknown, move: unknown): void {
  const { game, record } = table;
  const notation = game.notation(state, move);
  const next = game.play(state, move);
  table.setPosition(next, {
    lastMove: { cells: [...game.path(move)], words: capitalise(game.narrate?.(state, move) ?? notation) },
    moves: record.playing ? [...record.moves, notation] : [],
    // To play on is to decline the others' offers.
    drawOffers: record.drawOffers.filter((seat) => seat === table.seatOf(actor)),
  });
  announce(table, '{Actor} {play} {notation}{where}.', { actor, notation });
  if (record.playing) showOrFinish(table, next);
  else showPosition(table, [actor]);
}

/** The states of the game so far, found by playing its moves again. The board has the last word on the present. */
export function historyOf(table: Table, present: unknown): unknown[] {
  const { game, record } = table;
  const start = table.position(record.start);
  if (isRefusal(start)) return [present];
  const earlier: unknown[] = [];
  let { state } = start;
  for (const notation of record.moves) {
    const reading = game.parseMove(state, notation);
    if (!('move' in reading)) return [present];
    earlier.push(state);
    state = game.play(state, reading.move);
  }
  return [...earlier, present];
}
