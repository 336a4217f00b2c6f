import { command, form, isRefusal, refuse, type Call, type Entity, type Refusal } from '../../../engine/index.ts';
import { listInWords } from '../../../protocol/text.ts';
import { lossFor, standUp } from '../absence.ts';
import { atOwnTable, atTable, tablesInSight, tablesNamed, withPosition } from '../choosing.ts';
import { finish, historyOf, startIfReady } from '../course.ts';
import type { Seat } from '../game.ts';
import { takeSeat, vacate } from '../seats.ts';
import { announce, refreshPanels, showBoard } from '../showing.ts';
import { ownTable, type Table } from '../table.ts';
import { TOPIC } from '../view.ts';

const NOT_STARTED = 'The game has not started. Type "stand" to give up the seat.';

function seatCalled(table: Table, side: string): Seat | undefined {
  return table.seats.find((seat) => table.sideOf(seat).toLowerCase().startsWith(side.toLowerCase()));
}

function noSuchSide({ game }: Table, side: string): Refusal {
  return refuse('There is no side called "{side}". Choose {sides}.', { side, sides: listInWords(game.sides, 'or') });
}

function chooseSeat(table: Table, side: string | undefined): Seat | Refusal {
  const seat = side === undefined ? table.seats.find((each) => !table.playerIn(each)) : seatCalled(table, side);
  if (seat === undefined) {
    return side === undefined
      ? refuse('All the seats are taken. Type "watch" to follow the game.')
      : noSuchSide(table, side);
  }
  const sitter = table.playerIn(seat);
  return sitter ? refuse('{Sitter} {are} already sitting as {side}.', { sitter, side: table.sideOf(seat) }) : seat;
}

function sitDown(table: Table, actor: Entity, side: string | undefined): Refusal | void {
  const { world, board } = table;
  const own = ownTable(world, actor);
  if (own?.record.playing) return refuse('{Actor} {are} already in a game. Finish it first, or type "resign".');
  if (own?.board === board && side === undefined) return refuse('{Actor} {are} already sitting here.');
  const position = table.position();
  if (isRefusal(position)) return position;
  const seat = chooseSeat(table, side);
  if (isRefusal(seat)) return seat;
  if (own && own.board !== board) standUp(own, actor);
  else vacate(world, actor);
  takeSeat(table, actor, seat);
  announce(table, '{Actor} {sit} down{where} to play {game} as {side}.', {
    actor,
    game: table.game.name,
    side: table.sideOf(seat),
  });
  if (startIfReady(table)) return;
  refreshPanels(table);
  return showBoard(table, actor);
}

function sitAt(call: Call & { readonly side?: string; readonly board?: string }): Refusal | void {
  return atTable(call, `sit ${call.side ?? ''} at`, (table) => sitDown(table, call.actor, call.side));
}

export const sit = command({
  syntax: 'sit [down] <side:word?> at|on <board:words>',
  aliases: ['play'],
  group: 'Games',
  help: 'Take a seat at a game. Plain "sit" takes the first free seat, and "sit white" chooses a side. The game starts when all the seats are taken.',
  run: sitAt,
  also: [
    form('sit [down|as] <side:word?> <board:words?>', (call) => {
      const { side, board } = call;
      if (side === undefined || tablesInSight(call).some((table) => seatCalled(table, side) !== undefined)) {
        return sitAt(call);
      }
      // The first word is no side, so it may begin the name of a board.
      const name = board === undefined ? side : `${side} ${board}`;
      return sitAt(tablesNamed(call, name).length > 0 ? { ...call, side: undefined, board: name } : call);
    }),
  ],
});

export const stand = command({
  syntax: 'stand [up] <board:words?>',
  group: 'Games',
  help: 'Give up your seat at a game. Once a move has been made, the game must be finished first.',
  run: (call) =>
    atOwnTable(call, (table) => {
      const { world, actor } = call;
      const { playing, moves } = table.record;
      if (playing && moves.length > 0) {
        return refuse('{Actor} {are} in the middle of a game. Type "resign" to give it up, or "draw" to offer a draw.');
      }
      table.update({ playing: false, pending: undefined, drawOffers: [] });
      if (!table.isPresent(actor)) world.reply(actor, '{Actor} {give} up {actor:their} seat.', {}, TOPIC);
      standUp(table, actor);
      if (playing) announce(table, 'No move was made, so the game{where} is called off.');
    }),
});

export const resign = command({
  syntax: 'resign <board:words?>',
  group: 'Games',
  spelledOut: true,
  help: 'Give up the game that you are playing. Your opponent wins.',
  run: (call) =>
    atOwnTable(call, (table, seat) => {
      if (!table.record.playing) return refuse(NOT_STARTED);
      announce(table, '{Actor} {resign}{where}.', { actor: call.actor });
      finish(table, lossFor(table, seat, 'has resigned'));
    }),
});

function offerDraw(table: Table, actor: Entity, seat: Seat): Refusal | void {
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
  spelledOut: true,
  help: 'Offer a draw, or accept one. Where the rules let you claim a draw, this claims it.',
  run: (call) =>
    atOwnTable(call, (table, seat) => {
      if (!table.record.playing) return refuse(NOT_STARTED);
      if (!table.isPresent(call.actor)) return refuse('Go back to the board first.');
      return withPosition(table, (state) => {
        const reason = table.game.drawClaim?.(historyOf(table, state));
        if (reason === undefined) return offerDraw(table, call.actor, seat);
        announce(table, '{Actor} {claim} a draw{where}.', { actor: call.actor });
        finish(table, { reason });
      });
    }),
});
