import { command, form, isRefusal, refuse, type Call, type Entity, type Refusal } from '../../../engine/index.ts';
import { listInWords } from '../../../protocol/text.ts';
import { standUp } from '../absence.ts';
import { atOwnTable, atTable, tablesInSight, tablesNamed } from '../choosing.ts';
import type { Seat } from '../game.ts';
import { takeSeat } from '../seats.ts';
import { announce, refreshPanels, showBoard } from '../showing.ts';
import { ownTable, TOPIC, type Table } from '../table.ts';

function seatCalled(table: Table, side: string): Seat | undefined {
  return table.seats.find((seat) => table.sideOf(seat).toLowerCase().startsWith(side.toLowerCase()));
}

function noSuchSide({ game }: Table, side: string): Refusal {
  return refuse('There is no side called "{side}". Choose {sides}.', { side, sides: listInWords(game.sides, 'or') });
}

function chooseSeat(table: Table, side: string | undefined): Seat | Refusal {
  const seat = side === undefined ? table.freeSeats[0] : seatCalled(table, side);
  if (seat === undefined) {
    return side === undefined
      ? refuse('All the seats are taken. Type "watch" to follow the game.')
      : noSuchSide(table, side);
  }
  const sitter = table.playerIn(seat) ?? table.nameIn(seat);
  return sitter ? refuse('{Sitter} {are} already sitting as {side}.', { sitter, side: table.sideOf(seat) }) : seat;
}

/** Gives the actor a seat and tells the room, but starts nothing. */
export function seatPlayer(table: Table, actor: Entity, side: string | undefined): Refusal | undefined {
  const { world, board } = table;
  const own = ownTable(world, actor);
  if (own?.isPlaying) return refuse('{Actor} {are} already in a game. Finish that one first.');
  if (own?.board === board && side === undefined) return refuse('{Actor} {are} already sitting here.');
  const seat = table.whyClosed() ?? chooseSeat(table, side);
  if (isRefusal(seat)) return seat;
  if (own && own.board !== board) standUp(own, actor);
  takeSeat(table, actor, seat);
  announce(table, '{Actor} {sit} down{where} to play {game} as {side}.', {
    actor,
    game: table.game.name,
    side: table.sideOf(seat),
  });
  return undefined;
}

export function startOrWait(table: Table, actor: Entity): Refusal | void {
  if (table.startIfReady()) return;
  refreshPanels(table);
  return showBoard(table, actor);
}

function sitAt(call: Call & { readonly side?: string; readonly board?: string }): Refusal | void {
  return atTable(
    call,
    `sit ${call.side ?? ''} at`,
    (table) => seatPlayer(table, call.actor, call.side) ?? startOrWait(table, call.actor),
  );
}

export const sit = command({
  syntax: 'sit [down] <side:word?> at|on <board:words>',
  aliases: ['play'],
  group: 'Games',
  role: 'player',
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
  role: 'player',
  help: 'Give up your seat at a game. Once a move has been made, the game must be finished first.',
  run: (call) =>
    atOwnTable(call, (table) => {
      const { world, actor } = call;
      const refusal = table.release(actor);
      if (refusal) return refusal;
      if (!table.isPresent(actor)) world.reply(actor, '{Actor} {give} up {actor:their} seat.', {}, TOPIC);
      standUp(table, actor);
    }),
});
