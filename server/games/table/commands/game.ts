import { command, form, isRefusal, type Entity, type Refusal } from '../../../engine/index.ts';
import { atTable, type BoardCall } from '../choosing.ts';
import { gameCalled } from '../events.ts';
import { reset } from '../match/commands/arranging.ts';
import { Match } from '../match/match.ts';
import { showBoard } from '../showing.ts';
import type { Table } from '../table.ts';

function gameMove(table: Table, actor: Entity, typed: string): Refusal | void {
  if (!(table instanceof Match)) return table.move(actor, typed);
  if (typed.toLowerCase() === 'reset') return reset(table, actor);
  const text = table.game.fromGameCommand?.(typed) ?? typed;
  return isRefusal(text) ? text : table.move(actor, text);
}

function playGame(call: BoardCall & { readonly name: string; readonly move?: string }): Refusal | void {
  const { world, actor, name, move, board } = call;
  const rest = board === undefined ? move : `${move} on ${board}`;
  const answer = world.ask(gameCalled, { actor, name: name.toLowerCase(), rest });
  if (answer) return answer === true ? undefined : answer;
  const named = { ...call, board: board ?? name };
  if (move === undefined) return atTable(named, 'board', (table) => showBoard(table, actor));
  return atTable(named, `game ${name} ${move} on`, (table) => gameMove(table, actor, move));
}

export const game = command({
  syntax: 'game <name:word> <move:words> on <board:words>',
  group: 'Games',
  role: 'player',
  // Or "g" would stop meaning "get" wherever there is a board.
  spelledOut: true,
  help: 'Play a game by its name: "game slots", "game highdice 10", or "game checkers 33-44" by column and row. "game checkers reset" lays out the opening position.',
  run: playGame,
  also: [form('game <name:word> <move:text?>', playGame)],
});
