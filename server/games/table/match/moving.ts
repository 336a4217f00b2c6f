import { isRefusal, refuse, type Entity, type Refusal } from '../../../engine/index.ts';
import { TOPIC } from '../table.ts';
import { makeMove } from './course.ts';
import type { Match } from './match.ts';

export function whyNotOnTurn(table: Match, actor: Entity, state: unknown): Refusal | undefined {
  if (table.mode === 'free') return undefined;
  const seat = table.seatOf(actor);
  if (!table.record.playing) {
    if (seat !== undefined) return refuse('The game has not started. It starts when all the seats are taken.');
    return refuse('No game is being played. Type "sit" to take a seat.');
  }
  if (seat === undefined) return refuse('Only the players can move. Type "watch" to follow the game.');
  const turn = table.game.turn(state);
  if (seat === turn) return undefined;
  return refuse("It is not {actor's} turn. {Name} is to move, as {side}.", {
    name: table.nameIn(turn) ?? 'Someone',
    side: table.sideOf(turn),
  });
}

export function tryMove(table: Match, actor: Entity, text: string): Refusal | void {
  return table.withPosition((state) => {
    const reading = whyNotOnTurn(table, actor, state) ?? table.rules.parseMove(state, text, table.record.pending);
    if (isRefusal(reading)) return reading;
    if ('move' in reading) return makeMove(table, actor, state, reading.move);
    table.update({ pending: reading.pending });
    table.world.reply(actor, '{advice}', { advice: reading.advice }, TOPIC);
  });
}

export function listMoves(table: Match, actor: Entity): Refusal | void {
  return table.withPosition((state) => {
    const { world, game, record } = table;
    const isFree = table.mode === 'free';
    if (!isFree && record.result !== undefined)
      return refuse('That game is over. The next starts when all the seats are taken.');
    const list = table.rules.moves(state).map((each) => game.notation(state, each));
    const slots = { side: isFree ? 'Anyone' : table.sideOf(game.turn(state)), list: list.join(', ') };
    world.reply(actor, list.length > 0 ? '{side} can play {list}.' : '{side} has no move.', slots, TOPIC);
  });
}
