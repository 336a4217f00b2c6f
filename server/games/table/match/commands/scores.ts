import { form, isRefusal, refuse, type Entity, type Form, type Refusal } from '../../../../engine/index.ts';
import { counted } from '../../../../protocol/text.ts';
import type { BoardCall } from '../../choosing.ts';
import { announce, showPosition } from '../../showing.ts';
import { TOPIC } from '../../table.ts';
import { lastMoveOf, layOut } from '../course.ts';
import type { Match } from '../match.ts';
import { packed, replay, unpacked } from '../scores.ts';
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
  const { game } = table;
  const score = whyNotIdle(table) ?? game.scoreFormat?.read?.(text) ?? noFormat(table);
  if (isRefusal(score)) return score;
  const { states, moves } = replay(game, score.start, score.moves);
  layOut(table, states.at(-1));
  table.update({
    start: packed(game, score.start),
    moves: score.moves.slice(0, moves.length),
    lastMove: moves.length > 0 ? lastMoveOf(table, states.at(-2), moves.at(-1)) : undefined,
    score: { names: [...score.names], date: score.date, result: score.result },
  });
  announce(table, '{Actor} {play} out a recorded game of {count}{where}.', {
    actor,
    count: counted(moves.length, 'move'),
  });
  if (!table.startIfReady()) showPosition(table, [actor]);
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
  form('board load <record:text>', load),
];
