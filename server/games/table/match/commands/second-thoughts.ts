import { command, refuse, type Entity, type Refusal } from '../../../../engine/index.ts';
import type { Seat } from '../../game.ts';
import { announce, refreshPanels } from '../../showing.ts';
import { TOPIC } from '../../table.ts';
import { carryOn, think } from '../course.ts';
import type { Match } from '../match.ts';
import { whyNotOnTurn } from '../moving.ts';
import { unpacked } from '../scores.ts';
import { atMatch, atOwnMatch, NOT_STARTED } from './choosing.ts';

export const cancel = command({
  syntax: 'cancel <board:words?>',
  group: 'Games',
  role: 'player',
  spelledOut: true,
  help: 'Forget the steps of a move that you have not finished.',
  run: (call) =>
    atOwnMatch(call, (table, seat) =>
      table.withPosition((state) => {
        if (table.record.pending === undefined || seat !== table.game.turn(state)) {
          return refuse('{Actor} {have} no unfinished move to cancel.');
        }
        table.update({ pending: undefined });
        call.world.reply(call.actor, 'Those steps are forgotten. Start the move again.', {}, TOPIC);
      }),
    ),
});

export const hint = command({
  syntax: 'hint [on] <board:words?>',
  group: 'Games',
  role: 'player',
  spelledOut: true,
  help: 'Ask the computer for a good move. Your opponent is told, and the game no longer counts for the ladder.',
  run: (call) =>
    atMatch(call, 'hint', (table) =>
      table.withPosition((state) => {
        const { world, actor } = call;
        const { game, record } = table;
        if (!game.computerMove || table.mode === 'free') return refuse('There are no hints at this table.');
        if (record.result !== undefined || game.outcome(state)) return refuse('The game is over.');
        const refusal = record.playing ? whyNotOnTurn(table, actor, state) : undefined;
        if (refusal) return refusal;
        if (table.jobs.thinking.isRunning(world, actor)) return refuse('The computer is still thinking.');
        if (record.playing) table.update({ hinted: true });
        announce(table, '{Actor} {ask} for a hint{where}.', { actor });
        think(table, actor, 'hard');
      }),
    ),
});

function takeBack(table: Match, actor: Entity, seat: Seat): Refusal | void {
  const { game, record } = table;
  const asker = record.takeBack ?? seat;
  const { earlier = [], moves } = record;
  const index = earlier.findLastIndex((before) => before.seat === asker);
  const before = earlier[index];
  if (!before) return refuse('{Actor} {have} made no move that can be taken back.');
  const ply = moves.length - earlier.length + index;
  if (record.takeBack === seat) return refuse('{Actor} {have} already asked.');
  if (record.takeBack === undefined && !record.computer) {
    table.update({ takeBack: seat });
    announce(table, '{Actor} {ask} to take back {move}{where}.', { actor, move: record.moves[ply] ?? '' });
    const to = table.players.filter((player) => player !== actor);
    table.world.tell('Type "takeback" to allow it, or play on.', {}, { to, topic: TOPIC });
    return refreshPanels(table);
  }
  const state = unpacked(game, before.position);
  table.setPosition(state, {
    moves: moves.slice(0, ply),
    earlier: earlier.slice(0, index),
    lastMove: before.lastMove,
    drawOffers: [],
  });
  announce(table, '{Asker} {take} back {move}{where}.', {
    asker: table.playerIn(asker) ?? actor,
    move: record.moves[ply] ?? '',
  });
  carryOn(table, state);
}

export const takeback = command({
  syntax: 'takeback <board:words?>',
  group: 'Games',
  role: 'player',
  spelledOut: true,
  help: 'Ask to take back your last move, or allow your opponent to. The computer always agrees.',
  run: (call) =>
    atOwnMatch(call, (table, seat) => {
      if (!table.isPlaying) return refuse(NOT_STARTED);
      return table.whyClosed() ?? takeBack(table, call.actor, seat);
    }),
});
