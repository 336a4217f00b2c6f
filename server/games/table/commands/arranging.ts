import {
  command,
  didYouMean,
  form,
  isRefusal,
  refuse,
  type Call,
  type Entity,
  type Refusal,
} from '../../../engine/index.ts';
import { atTable, tablesInSight, tablesNamed, withPosition } from '../choosing.ts';
import { layOut, startIfReady } from '../course.ts';
import { TABLE_MODES } from '../records.ts';
import { announce, showBoard, showPosition } from '../showing.ts';
import type { Table } from '../table.ts';
import { TOPIC } from '../view.ts';
import { tryMove } from './playing.ts';

type BoardCall = Call & { readonly board?: string };

/** A game whose board has stopped making sense cannot go on, so it is not protected. */
function whyNotIdle(table: Table): Refusal | undefined {
  if (!table.record.playing || isRefusal(table.position())) return undefined;
  return refuse('A game is being played on that board. Wait until it is over.');
}

function noFen({ game }: Table): Refusal {
  return refuse('A position in {game} cannot be written as FEN.', { game: game.name });
}

function showOrStart(table: Table, actor: Entity): void {
  if (!startIfReady(table)) showPosition(table, [actor]);
}

function reset(table: Table, actor: Entity): Refusal | void {
  const refusal = whyNotIdle(table);
  if (refusal) return refusal;
  layOut(table, table.game.start);
  announce(table, '{Actor} {reset} the board{where} for a new game.', { actor });
  showOrStart(table, actor);
}

function setUp(call: BoardCall & { readonly fen: string }): Refusal | void {
  return atTable(call, `board setup ${call.fen} on`, (table) => {
    const { fen } = table.game;
    const state = whyNotIdle(table) ?? (fen ? fen.read(call.fen) : noFen(table));
    if (isRefusal(state)) return state;
    layOut(table, state);
    announce(table, '{Actor} {set} up a position{where}.', { actor: call.actor });
    showOrStart(table, call.actor);
  });
}

function setMode(table: Table, actor: Entity, word: string | undefined): Refusal | void {
  const mode = TABLE_MODES.find((known) => known === word?.toLowerCase());
  const slots = { mode: table.mode, game: table.game.name };
  if (!mode) return refuse('The table is in {mode} mode. Type "board mode rules" or "board mode free".', slots);
  if (mode === 'free' && !table.game.free) return refuse('There is no free mode in {game}.', slots);
  const refusal = whyNotIdle(table) ?? table.position();
  if (isRefusal(refusal)) return refusal;
  table.update({ mode, turn: table.record.turn + 1 });
  const meaning = mode === 'free' ? 'anyone may move any piece' : 'only legal moves are allowed';
  announce(table, '{Actor} {set} the board{where} to {mode} mode: {meaning}.', { actor, mode, meaning });
  showOrStart(table, actor);
}

function tellFen(table: Table, actor: Entity): Refusal | void {
  const { fen } = table.game;
  if (!fen) return noFen(table);
  return withPosition(table, (state) => table.world.reply(actor, '{fen}', { fen: fen.write(state) }, TOPIC));
}

function show(call: BoardCall): Refusal | void {
  const { board: name } = call;
  if (name !== undefined && tablesInSight(call).length > 0 && tablesNamed(call, name).length === 0) {
    return refuse(
      'After "board" comes numbers, fen, reset, setup and a FEN, mode, or the name of a board that is here.{hint}',
      { hint: didYouMean(name, ['numbers', 'fen', 'reset', 'setup', 'mode']) },
    );
  }
  return atTable(call, 'board', (table) => showBoard(table, call.actor));
}

export const board = command({
  syntax: 'board numbers [on] <board:words?>',
  group: 'Games',
  help:
    'Show a game\'s board, or arrange it. "numbers" shows what the squares are called, and "fen" gives the position ' +
    'as a line of text. Between games, "setup" lays out such a line and "reset" the opening position. "mode free" ' +
    'lets anyone move any piece, and "mode rules" brings the referee back.',
  run: (call) => atTable(call, 'board numbers', (table) => showBoard(table, call.actor, { showNames: true })),
  also: [
    form('board fen [on] <board:words?>', (call) => atTable(call, 'board fen', (table) => tellFen(table, call.actor))),
    form('board reset [on] <board:words?>', (call) =>
      atTable(call, 'board reset', (table) => reset(table, call.actor)),
    ),
    form('board mode <mode:word?> [on] <board:words?>', (call) =>
      atTable(call, `board mode ${call.mode ?? 'which'}`, (table) => setMode(table, call.actor, call.mode)),
    ),
    form('board setup <fen:words> on <board:words>', setUp),
    form('board setup <fen:text>', setUp),
    form('board <board:words?>', show),
  ],
});

function gameMove(table: Table, actor: Entity, typed: string): Refusal | void {
  if (typed.toLowerCase() === 'reset') return reset(table, actor);
  const text = table.game.fromGameCommand?.(typed) ?? typed;
  return isRefusal(text) ? text : tryMove(table, actor, text);
}

function playGame(
  call: Call & { readonly name: string; readonly move?: string; readonly board?: string },
): Refusal | void {
  const { actor, name, move, board: chosen = name } = call;
  if (move === undefined) return atTable({ ...call, board: chosen }, 'board', (table) => showBoard(table, actor));
  return atTable({ ...call, board: chosen }, `game ${name} ${move} on`, (table) => gameMove(table, actor, move));
}

export const game = command({
  syntax: 'game <name:word> <move:words> on <board:words>',
  group: 'Games',
  // Or "g" would stop meaning "get" wherever there is a board.
  spelledOut: true,
  help: 'Move by column and row, as in "game checkers 33-44". "game checkers reset" lays out the opening position.',
  run: playGame,
  also: [form('game <name:word> <move:text?>', playGame)],
});
