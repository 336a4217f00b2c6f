import { command, didYouMean, form, isRefusal, refuse, type Entity, type Refusal } from '../../../../engine/index.ts';
import { atTable, tablesInSight, tablesNamed, type BoardCall } from '../../choosing.ts';
import { TABLE_MODES } from '../../records.ts';
import { announce, showBoard, showPosition } from '../../showing.ts';
import { TOPIC } from '../../table.ts';
import { layOut, startIfReady } from '../course.ts';
import type { Match } from '../match.ts';
import { atMatch, whyNotIdle } from './choosing.ts';
import { showNames } from './questions.ts';
import { scoreForms } from './scores.ts';

function noFen({ game }: Match): Refusal {
  return refuse('A position in {game} cannot be written as FEN.', { game: game.name });
}

function showOrStart(table: Match, actor: Entity): void {
  if (!startIfReady(table)) showPosition(table, [actor]);
}

export function reset(table: Match, actor: Entity): Refusal | void {
  const refusal = whyNotIdle(table);
  if (refusal) return refusal;
  layOut(table, table.game.start);
  announce(table, '{Actor} {reset} the board{where} for a new game.', { actor });
  showOrStart(table, actor);
}

function setUp(call: BoardCall & { readonly fen: string }): Refusal | void {
  return atMatch(call, `board setup ${call.fen} on`, (table) => {
    const { fen } = table.game;
    const state = whyNotIdle(table) ?? (fen ? fen.read(call.fen) : noFen(table));
    if (isRefusal(state)) return state;
    layOut(table, state);
    announce(table, '{Actor} {set} up a position{where}.', { actor: call.actor });
    showOrStart(table, call.actor);
  });
}

function setMode(table: Match, actor: Entity, word: string | undefined): Refusal | void {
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

function tellFen(table: Match, actor: Entity): Refusal | void {
  const { fen } = table.game;
  if (!fen) return noFen(table);
  return table.withPosition((state) => table.world.reply(actor, '{fen}', { fen: fen.write(state) }, TOPIC));
}

function show(call: BoardCall): Refusal | void {
  const { board: name } = call;
  if (name !== undefined && tablesInSight(call).length > 0 && tablesNamed(call, name).length === 0) {
    return refuse(
      'After "board" comes numbers, fen, pdn, pgn, reset, setup and a FEN, load, mode, or the name of a board that is here.{hint}',
      { hint: didYouMean(name, ['numbers', 'fen', 'pdn', 'pgn', 'reset', 'setup', 'load', 'mode']) },
    );
  }
  return atTable(call, 'board', (table) => showBoard(table, call.actor));
}

export const board = command({
  syntax: 'board numbers [on] <board:words?>',
  freeText: 'speech',
  group: 'Games',
  role: 'player',
  help:
    'Show a game\'s board, or arrange it. "numbers" shows what the squares are called, and "fen" gives the position ' +
    'as a line of text. Between games, "setup" lays out such a line and "reset" the opening position. "mode free" ' +
    'lets anyone move any piece, and "mode rules" brings the referee back. "pdn" or "pgn" writes out the game, and "load" reads one in.',
  run: (call) => atMatch(call, 'board numbers', (table) => showNames(table, call.actor)),
  also: [
    form('board fen [on] <board:words?>', (call) => atMatch(call, 'board fen', (table) => tellFen(table, call.actor))),
    form('board reset [on] <board:words?>', (call) =>
      atMatch(call, 'board reset', (table) => reset(table, call.actor)),
    ),
    form('board mode <mode:word?> [on] <board:words?>', (call) =>
      atMatch(call, `board mode ${call.mode ?? 'which'}`, (table) => setMode(table, call.actor, call.mode)),
    ),
    form('board setup <fen:words> on <board:words>', setUp),
    form('board setup <fen:text>', setUp),
    ...scoreForms,
    form('board <board:words?>', show),
  ],
});
