import { isDeepStrictEqual } from 'node:util';
import { isRefusal, notify, refuse, today, type Entity, type Refusal } from '../../../engine/index.ts';
import { capitalise } from '../../../protocol/text.ts';
import { gameFinished, type FinishedGame } from '../events.ts';
import type { Game, Level, Outcome, Seat } from '../game.ts';
import type { TableRecord } from '../records.ts';
import { heldUntil, vacate } from '../seats.ts';
import { announce, showPosition } from '../showing.ts';
import { COMPUTER } from '../table.ts';
import { describeControl, stopClocks, switchClock } from './clocks.ts';
import type { Match } from './match.ts';
import { packed } from './scores.ts';

const MOVES_TO_TAKE_BACK = 6;
const SEEDS = 2 ** 31;

/** Sets out a position with no game behind it. */
export function layOut(table: Match, state: unknown): void {
  stopClocks(table);
  table.setPosition(state, {
    playing: false,
    start: undefined,
    moves: [],
    lastMove: undefined,
    earlier: undefined,
    drawOffers: [],
    hinted: undefined,
    score: undefined,
  });
}

/** Has the computer look for a move: for the board, to play it, or for a player, as a hint. */
export function think(table: Match, asker: Entity, level: Level): void {
  const { world, board, record } = table;
  const { turn, start, moves, notes } = record;
  const present = { values: board.values, notes };
  table.jobs.thinking.start(world, asker, {
    board: board.id,
    turn,
    start,
    moves,
    present,
    level,
    seed: world.dice.below(SEEDS),
  });
}

/** The next seat wins. */
export function lossFor(table: Match, seat: Seat, deed: string): Outcome {
  return { winner: (seat + 1) % table.seats.length, reason: `${table.sideOf(seat)} ${deed}` };
}

function finishedGame(table: Match, outcome: Outcome): FinishedGame {
  const { game, record } = table;
  const { computer, moves, hinted, start = packed(game, game.start) } = record;
  const contestants = table.seats.map((seat) => ({
    name: table.nameIn(seat) ?? 'Someone',
    player: table.playerIn(seat),
    computer: computer?.seat === seat ? computer.level : undefined,
  }));
  return {
    game,
    start,
    moves,
    contestants,
    outcome,
    isFair: !hinted && isDeepStrictEqual(start.values, game.pack(game.start)),
  };
}

/** Ends the game and frees its seats. The final position stays on show. */
export function finish(table: Match, outcome: Outcome): void {
  const { winner, reason } = outcome;
  const { players, world, game } = table;
  const { seats, computer, clock, score } = table.record;
  const finished = finishedGame(table, outcome);
  const verdict =
    winner === undefined
      ? 'The game is a draw'
      : `${capitalise(table.nameIn(winner) ?? 'Someone')} wins as ${table.sideOf(winner)}`;
  const result = `${verdict}: ${reason}.`;
  announce(table, '{verdict}{where}: {reason}.', { verdict, reason });
  for (const player of players) {
    if (!table.isPresent(player)) notify(world, player, `Your game of ${game.name} is over. ${result}`);
    vacate(world, player);
  }
  stopClocks(table);
  table.update({
    playing: false,
    result,
    pending: undefined,
    drawOffers: [],
    takeBack: undefined,
    score: score && { ...score, result: winner ?? 'draw' },
    lastPairing: { seats, computer, clock },
  });
  showPosition(table, players);
  world.emit(gameFinished, finished);
}

/** After a change of position in a game: ends it, or hands over the turn. */
export function carryOn(table: Match, state: unknown, clockBonus = 0): void {
  const { game, record } = table;
  const outcome = game.outcome(state);
  if (outcome) return finish(table, outcome);
  switchClock(table, game.turn(state), clockBonus);
  if (record.computer?.seat === game.turn(state)) think(table, table.board, record.computer.level);
  showPosition(table);
}

/** Starts a game if a refereed table has all of its players at it, and says whether it did. */
export function startIfReady(table: Match): boolean {
  const { world, game, record, players, names } = table;
  if (record.playing || table.mode === 'free') return false;
  if (table.freeSeats.length > 0 || !players.every((player) => table.isPresent(player))) return false;
  const position = record.result === undefined ? table.position() : { state: game.start };
  if (isRefusal(position)) return false;
  layOut(table, position.state);
  table.update({
    playing: true,
    start: packed(game, position.state),
    score: { names, date: today(world), result: 'unfinished' },
  });
  const pairing = table.seats.map((seat) => `${table.nameIn(seat)} as ${table.sideOf(seat)}`).join(' against ');
  announce(table, 'A game of {game} begins{where}: {pairing}.', { game: game.name, pairing });
  if (record.clock) announce(table, 'The clocks give {control}.', { control: describeControl(record.clock) });
  carryOn(table, position.state);
  return true;
}

export function lastMoveOf(game: Game, state: unknown, move: unknown): TableRecord['lastMove'] {
  return { cells: [...game.path(move)], words: capitalise(game.narrate?.(state, move) ?? game.notation(state, move)) };
}

/** Makes a move that the table's rules have accepted. With no actor, it is the computer's. */
export function makeMove(table: Match, actor: Entity | undefined, state: unknown, move: unknown): void {
  const { game, record } = table;
  const notation = game.notation(state, move);
  const next = game.play(state, move);
  const before = { seat: game.turn(state), position: packed(game, state), lastMove: record.lastMove };
  table.setPosition(next, {
    earlier: [...(record.earlier ?? []), before].slice(-MOVES_TO_TAKE_BACK),
    lastMove: lastMoveOf(game, state, move),
    ...(record.playing ? { moves: [...record.moves, notation] } : { moves: [], start: undefined, score: undefined }),
    // To play on is to decline the others' offers.
    drawOffers: record.drawOffers.filter((seat) => seat === game.turn(state)),
  });
  announce(table, '{Actor} {play} {notation}{where}.', { actor: actor ?? COMPUTER, notation });
  if (record.playing) carryOn(table, next, record.clock?.increment);
  else showPosition(table, actor && [actor]);
}

/** Lets a player go, unless that would be an escape from a game. */
export function callOff(table: Match): Refusal | void {
  const { playing, moves } = table.record;
  if (!playing) return;
  if (moves.length > 0) {
    return refuse('{Actor} {are} in the middle of a game. Type "resign" to give it up, or "draw" to offer a draw.');
  }
  stopClocks(table);
  table.update({ playing: false, pending: undefined, drawOffers: [], score: undefined });
  announce(table, 'No move was made, so the game{where} is called off.');
}

export function forfeit(table: Match, seat: Seat): void {
  const { world, players } = table;
  // When all were cut off together, as by a restart, none has outlasted the others.
  const allLapsed =
    players.length > 1 && players.every((other) => (world.get(heldUntil, other) ?? Infinity) <= world.now);
  finish(
    table,
    allLapsed ? { reason: 'nobody came back to it' } : lossFor(table, seat, 'was away too long, and forfeits'),
  );
}

export function loseOnTime(table: Match): void {
  const { game, record } = table;
  if (!record.playing || !record.timing) return;
  const { winner = 0, reason } = lossFor(table, record.timing.running, 'has run out of time');
  const position = table.position();
  const couldWin = isRefusal(position) || (game.canWin?.(position.state, winner) ?? true);
  finish(
    table,
    couldWin ? { winner, reason } : { reason: `${reason}, but ${table.sideOf(winner)} has too little left to win` },
  );
}
