import { z } from 'zod';
import { closeMode, isRefusal, mode, refuse, showPlace, state, type Call, type Refusal } from '../../engine/index.ts';
import { listInWords } from '../../protocol/text.ts';
import { gameNamed } from '../table/index.ts';
import { gameNumbered, type StoredGame } from './archive.ts';
import { replayTo, replayView, writtenScore } from './replay.ts';
import { TOPIC } from './topic.ts';

/** On a player. It outlasts the mode, because a page's buttons are still there after another command. */
const bookmark = state('records.bookmark', z.object({ game: z.number(), ply: z.number() }));

/** Understood in any game, so that the wrong one gets an answer. */
const COMMON_FORMATS = new Set(['pdn', 'pgn']);

type Step = () => Refusal | void;

export const stepping = mode({
  name: 'records.stepping',
  schema: z.number(),
  prompt: () => ({ text: 'Next, back or done? ' }),
  input(world, actor, number, line) {
    const stored = gameNumbered(world, number);
    const step = stored && stepFor({ world, actor }, stored, line);
    if (step) return step() ?? undefined;
    closeMode(world, actor);
    return { run: line };
  },
});

function formatOf({ world }: Call, stored: StoredGame): string | undefined {
  return world.ask(gameNamed, { name: stored.game })?.scoreFormat?.name;
}

function showMove({ world, actor }: Call, stored: StoredGame, ply: number): Refusal | void {
  const replay = replayTo(world, stored, ply);
  if (isRefusal(replay)) return replay;
  world.set(bookmark, actor, { game: stored.number, ply });
  stepping.open(world, actor, stored.number);
  return world.show(actor, replayView(replay));
}

function showScore(call: Call, stored: StoredGame, wanted: string): Refusal | void {
  const replay = replayTo(call.world, stored, stored.moves.length);
  if (isRefusal(replay)) return replay;
  const [format, text] = [formatOf(call, stored), writtenScore(replay)];
  const { game } = stored;
  if (format === undefined || text === undefined) return refuse('A game of {game} cannot be written out.', { game });
  if (wanted !== format) return refuse('Type "{format}" to write out a game of {game}.', { format, game });
  return call.world.show(call.actor, { kind: 'page', topic: TOPIC, text });
}

function leave({ world, actor }: Call): void {
  closeMode(world, actor);
  world.set(bookmark, actor, undefined);
  // The room's view also takes the old game's panel off a page.
  showPlace(world, actor);
}

/** What the line asks of that game, if it is one of the words for stepping. */
export function stepFor(call: Call, stored: StoredGame, line: string): Step | undefined {
  const word = line.toLowerCase();
  const mark = call.world.get(bookmark, call.actor);
  const ply = mark?.game === stored.number ? mark.ply : 0;
  const last = stored.moves.length;
  const goTo =
    (wanted: number, otherwise = 'Type a move number from 0 to {last}.'): Step =>
    () =>
      wanted >= 0 && wanted <= last ? showMove(call, stored, wanted) : refuse(otherwise, { last });
  if (['', 'n', 'next'].includes(word)) return goTo(ply + 1, 'That was the last move. Type "back", "first" or "done".');
  if (['b', 'back'].includes(word)) return goTo(ply - 1, 'This is the start of the game. Type "next" or "done".');
  if (word === 'first') return goTo(0);
  if (word === 'last') return goTo(last);
  if (/^-?\d+$/.test(word)) return goTo(Number(word));
  if (word === 'done') return () => leave(call);
  if (COMMON_FORMATS.has(word) || word === formatOf(call, stored)) return () => showScore(call, stored, word);
  return undefined;
}

export function stepsInWords(call: Call, stored: StoredGame): string {
  const words = ['next', 'back', 'first', 'last', formatOf(call, stored) ?? [], 'done'].flat();
  return listInWords([...words.map((word) => `"${word}"`), "a move's number"], 'or');
}

export function startStepping(call: Call, stored: StoredGame): Refusal | void {
  const steps = stepsInWords(call, stored);
  return showMove(call, stored, 0) ?? call.world.reply(call.actor, 'Type {steps}.', { steps }, TOPIC);
}
