import { z } from 'zod';
import { isRefusal, job, textSchema, type Entity, type Job } from '../../../engine/index.ts';
import { counted } from '../../../protocol/text.ts';
import type { Game } from '../game.ts';
import { lastMoveSchema, packedSchema, scoreSchema } from '../records.ts';
import { announce, showPosition } from '../showing.ts';
import { tableOf, TOPIC } from '../table.ts';
import { lastMoveOf, layOut } from './course.ts';
import { Match } from './match.ts';
import { packed, replay, unpacked } from './scores.ts';

const requestSchema = z.object({ board: z.number(), turn: z.number(), text: z.string() });
export type LoadRequest = z.infer<typeof requestSchema>;

const readingSchema = z.union([
  z.object({ refused: textSchema, slots: z.record(z.string(), z.union([textSchema, z.number()])) }),
  z.object({
    present: packedSchema,
    start: packedSchema,
    moves: z.array(z.string()),
    lastMove: lastMoveSchema.optional(),
    score: scoreSchema,
  }),
]);
type Reading = z.infer<typeof readingSchema>;

function read(game: Game, text: string): Reading {
  const score = game.scoreFormat?.read?.(text);
  if (!score || isRefusal(score)) return readingSchema.parse(score);
  const { states, moves } = replay(game, score.start, score.moves);
  return {
    present: packed(game, states.at(-1)),
    start: packed(game, score.start),
    moves: score.moves.slice(0, moves.length),
    lastMove: moves.length > 0 ? lastMoveOf(game, states.at(-2), moves.at(-1)) : undefined,
    score: { names: [...score.names], date: score.date, result: score.result },
  };
}

function layOutReading(table: Match, actor: Entity, reading: Reading | undefined): void {
  if (!reading) return table.world.reply(actor, 'That record could not be read.', {}, TOPIC);
  if ('refused' in reading) return table.world.reply(actor, reading.refused, reading.slots, 'refusal');
  const { present, ...history } = reading;
  layOut(table, unpacked(table.game, present));
  table.update(history);
  announce(table, '{Actor} {play} out a recorded game of {count}{where}.', {
    actor,
    count: counted(history.moves.length, 'move'),
  });
  if (!table.startIfReady()) showPosition(table, [actor]);
}

/** Checking a long game move by move is too slow for the loop. The job's owner is the player who gave the record. */
export function loadingJob(game: Game): Job<LoadRequest> {
  return job({
    name: `table.${game.name}.load`,
    input: requestSchema,
    output: readingSchema,
    work: ({ text }) => read(game, text),
    finish(world, owner, { board, turn }, reading) {
      const [table, actor] = [tableOf(world, world.entity(board)), world.entity(owner)];
      if (!actor) return;
      if (table instanceof Match && table.record.turn === turn) layOutReading(table, actor, reading);
      else world.reply(actor, 'The board changed while the record was being read, so it was left alone.', {}, TOPIC);
    },
  });
}
