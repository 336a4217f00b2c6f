import { command, refuse, type Entity, type Refusal } from '../../../../engine/index.ts';
import type { Seat } from '../../game.ts';
import { announce, refreshPanels } from '../../showing.ts';
import { TOPIC } from '../../table.ts';
import { finish, lossFor } from '../course.ts';
import type { Match } from '../match.ts';
import { historyOf } from '../scores.ts';
import { atOwnMatch, NOT_STARTED } from './choosing.ts';

export const resign = command({
  syntax: 'resign <board:words?>',
  group: 'Games',
  role: 'player',
  spelledOut: true,
  help: 'Give up the game that you are playing. Your opponent wins.',
  run: (call) =>
    atOwnMatch(call, (table, seat) => {
      if (!table.record.playing) return refuse(NOT_STARTED);
      announce(table, '{Actor} {resign}{where}.', { actor: call.actor });
      finish(table, lossFor(table, seat, 'has resigned'));
    }),
});

function offerDraw(table: Match, actor: Entity, seat: Seat): Refusal | void {
  if (table.record.computer) return refuse('The computer plays on. It takes a draw only when the rules give one.');
  const earlier = table.record.drawOffers;
  if (earlier.includes(seat)) return refuse('{Actor} {have} already offered a draw.');
  const drawOffers = [...earlier, seat];
  if (drawOffers.length === table.seats.length) return finish(table, { reason: 'the players have agreed to it' });
  table.update({ drawOffers });
  announce(table, '{Actor} {offer} a draw{where}.', { actor });
  const to = table.players.filter((player) => player !== actor);
  table.world.tell('Type "draw" to accept, or make a move to play on.', {}, { to, topic: TOPIC });
  refreshPanels(table);
}

export const draw = command({
  syntax: 'draw <board:words?>',
  group: 'Games',
  role: 'player',
  spelledOut: true,
  help: 'Offer a draw, or accept one. Where the rules let you claim a draw, this claims it.',
  run: (call) =>
    atOwnMatch(call, (table, seat) => {
      if (!table.record.playing) return refuse(NOT_STARTED);
      if (!table.isPresent(call.actor)) return refuse('Go back to the board first.');
      return table.withPosition((state) => {
        const reason = table.game.drawClaim?.(
          table.game.notes ? [state] : historyOf(table.game, table.record.start, table.record.moves, state),
        );
        if (reason === undefined) return offerDraw(table, call.actor, seat);
        announce(table, '{Actor} {claim} a draw{where}.', { actor: call.actor });
        finish(table, { reason });
      });
    }),
});
