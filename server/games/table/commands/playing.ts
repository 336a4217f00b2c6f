import { command, form, isRefusal, refuse, type Call, type Entity, type Refusal } from '../../../engine/index.ts';
import { atOwnTable, atTable, withPosition } from '../choosing.ts';
import { makeMove } from '../course.ts';
import type { Table } from '../table.ts';
import { TOPIC } from '../view.ts';

function whyNotOnTurn(table: Table, actor: Entity, state: unknown): Refusal | undefined {
  if (table.mode === 'free') return undefined;
  const seat = table.seatOf(actor);
  if (!table.record.playing) {
    if (seat !== undefined) return refuse('The game has not started. It starts when all the seats are taken.');
    return refuse('No game is being played. Type "sit" to take a seat.');
  }
  if (seat === undefined) return refuse('Only the players can move. Type "watch" to follow the game.');
  const turn = table.game.turn(state);
  if (seat === turn) return undefined;
  return refuse("It is not {actor's} turn. {name} is to move, as {side}.", {
    name: table.nameIn(turn) ?? 'Someone',
    side: table.sideOf(turn),
  });
}

export function tryMove(table: Table, actor: Entity, text: string): Refusal | void {
  return withPosition(table, (state) => {
    const reading = whyNotOnTurn(table, actor, state) ?? table.rules.parseMove(state, text, table.record.pending);
    if (isRefusal(reading)) return reading;
    if ('move' in reading) return makeMove(table, actor, state, reading.move);
    table.update({ pending: reading.pending });
    table.world.reply(actor, '{advice}', { advice: reading.advice }, TOPIC);
  });
}

function moveAt(
  call: Call & { readonly move: string; readonly turn?: number; readonly board?: string },
): Refusal | void {
  const { actor, move: text, turn } = call;
  return atTable(call, `move ${text}${turn === undefined ? '' : ` turn ${turn}`} on`, (table) => {
    if (turn === undefined || turn === table.record.turn) return tryMove(table, actor, text);
    return refuse('That move came too late: the board has changed since. Look at it again.');
  });
}

export const move = command({
  syntax: 'move <move:words> turn <turn:number> on <board:words>',
  group: 'Games',
  help: 'Make a move in a game, as in "move 11-15". A move that names its turn is refused if the board has changed since.',
  run: moveAt,
  also: [
    form('move <move:words> on|at <board:words>', moveAt),
    form('move <move:text?>', ({ move: text, ...call }) =>
      text === undefined
        ? refuse('Say which move, as in "move 11-15". "moves" lists them.')
        : moveAt({ ...call, move: text }),
    ),
  ],
});

export const moves = command({
  syntax: 'moves [on] <board:words?>',
  group: 'Games',
  help: 'List the moves that can be played now.',
  run: (call) =>
    atTable(call, 'moves', (table) =>
      withPosition(table, (state) => {
        const { game, record } = table;
        const isFree = table.mode === 'free';
        if (!isFree && record.result !== undefined) return refuse('The game is over. Type "sit" for a new one.');
        const list = table.rules.moves(state).map((each) => game.notation(state, each));
        const slots = { side: isFree ? 'Anyone' : table.sideOf(game.turn(state)), list: list.join(', ') };
        call.world.reply(call.actor, list.length > 0 ? '{side} can play {list}.' : '{side} has no move.', slots, TOPIC);
      }),
    ),
});

export const cancel = command({
  syntax: 'cancel <board:words?>',
  group: 'Games',
  spelledOut: true,
  help: 'Forget the steps of a move that you have not finished.',
  run: (call) =>
    atOwnTable(call, (table, seat) =>
      withPosition(table, (state) => {
        if (table.record.pending === undefined || seat !== table.game.turn(state)) {
          return refuse('{Actor} {have} no unfinished move to cancel.');
        }
        table.update({ pending: undefined });
        call.world.reply(call.actor, 'Those steps are forgotten. Start the move again.', {}, TOPIC);
      }),
    ),
});
