import { z } from 'zod';
import { isRefusal, job, type Entity, type Job } from '../../../engine/index.ts';
import { LEVELS, type Game } from '../game.ts';
import { packedSchema } from '../records.ts';
import { tableOf, TOPIC } from '../table.ts';
import { makeMove } from './course.ts';
import { Match } from './match.ts';
import { historyOf, unpacked } from './scores.ts';

const questionSchema = z.object({
  board: z.number(),
  turn: z.number(),
  start: packedSchema.optional(),
  moves: z.array(z.string()),
  present: packedSchema,
  level: z.enum(LEVELS),
  seed: z.number(),
});
export type Question = z.infer<typeof questionSchema>;

function search(game: Game, { start, moves, present, level, seed }: Question): string {
  const state = unpacked(game, present);
  if (isRefusal(state) || !game.computerMove)
    throw new Error(`The computer cannot play this position in ${game.name}.`);
  return game.notation(state, game.computerMove(historyOf(game, start, moves, state), level, seed));
}

/** If the search failed, the first legal move keeps the game going. */
function play(table: Match, notation: string | undefined): void {
  table.withPosition((state) => {
    const reading = notation === undefined ? undefined : table.game.parseMove(state, notation);
    makeMove(table, undefined, state, reading && 'move' in reading ? reading.move : table.game.moves(state)[0]);
  });
}

function advise({ world }: Match, asker: Entity, notation: string | undefined): void {
  if (notation === undefined) world.reply(asker, 'The computer has no hint to give.', {}, TOPIC);
  else world.reply(asker, 'Hint: try "{move}".', { move: [{ text: `move ${notation}`, role: 'command' }] }, TOPIC);
}

/** Its owner is the board when the computer is to move, and the player who asked for a hint. */
export function thinkingJob(game: Game): Job<Question> {
  return job({
    name: `table.${game.name}`,
    input: questionSchema,
    output: z.string(),
    work: (question) => search(game, question),
    finish(world, owner, { board, turn }, notation) {
      const [table, asker] = [tableOf(world, world.entity(board)), world.entity(owner)];
      if (!(table instanceof Match) || table.record.turn !== turn || !asker) return;
      if (owner !== board) advise(table, asker, notation);
      else if (table.isPlaying) play(table, notation);
    },
  });
}
