import { form, isRefusal, refuse, type Entity, type Form, type Refusal } from '../../../../engine/index.ts';
import { whyMuted } from '../../../../features/speech/index.ts';
import type { BoardCall } from '../../choosing.ts';
import { TOPIC } from '../../table.ts';
import type { Match } from '../match.ts';
import { unpacked } from '../scores.ts';
import { atMatch, whyNotIdle } from './choosing.ts';

function noFormat({ game }: Match): Refusal {
  return refuse('A game of {game} cannot be written down or read in.', { game: game.name });
}

function writeOut(table: Match, actor: Entity): Refusal | void {
  const { world, game, record } = table;
  const { scoreFormat } = game;
  if (!scoreFormat) return noFormat(table);
  return table.withPosition((present) => {
    const start = record.start ? unpacked(game, record.start) : present;
    if (isRefusal(start)) return start;
    const score = record.score ?? { names: table.seats.map((seat) => table.nameIn(seat) ?? '?'), result: 'unfinished' };
    world.show(actor, {
      kind: 'page',
      topic: TOPIC,
      text: scoreFormat.write({ ...score, start, moves: record.moves }).trimEnd(),
    });
  });
}

function readIn(table: Match, actor: Entity, text: string): Refusal | void {
  const { world, board, game, record } = table;
  if (!game.scoreFormat?.read) return noFormat(table);
  return whyNotIdle(table) ?? table.jobs.loading.start(world, actor, { board: board.id, turn: record.turn, text });
}

function load(call: BoardCall & { readonly record: string }): Refusal | void {
  // The record is free text, so only a board's ref can follow it.
  const [, text = call.record, board] = /^(.*) on (#\d+)$/.exec(call.record) ?? [];
  return atMatch({ ...call, board }, `board load ${text} on`, (table) => readIn(table, call.actor, text));
}

export const scoreForms: readonly Form[] = [
  ...(['pdn', 'pgn'] as const).map((name) =>
    form(`board ${name} [on] <board:words?>`, (call) =>
      atMatch(
        call,
        `board ${name}`,
        (table) => writeOut(table, call.actor),
        ({ game }) => game.scoreFormat?.name === name,
      ),
    ),
  ),
  // A record names its players, in any words.
  form('board load <record:text>', (call) => whyMuted(call.world, call.actor) ?? load(call)),
];
