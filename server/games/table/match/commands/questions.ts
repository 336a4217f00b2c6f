import { command, form, isRefusal, refuse, type Entity, type Refusal } from '../../../../engine/index.ts';
import type { BoardView } from '../../../../protocol/board-view.ts';
import { capitalise } from '../../../../protocol/text.ts';
import type { BoardCall } from '../../choosing.ts';
import { flippedGames } from '../../records.ts';
import { showBoard, standpointOf } from '../../showing.ts';
import { TOPIC } from '../../table.ts';
import type { Match } from '../match.ts';
import { atMatch } from './choosing.ts';

// Ways to learn the position without seeing it. They read the game's picture, so they serve every game.

/** Where each square is, for those who cannot see the names drawn. */
function namesByRow({ rowLabels, columnLabels, cells }: BoardView): string[] {
  return rowLabels.map((row, index) => {
    const squares = columnLabels.flatMap((column, across) => {
      const name = cells[index * columnLabels.length + across]?.name;
      return name === undefined ? [] : `${name} in column ${column}`;
    });
    return `Row ${row}: ${squares.join(', ')}.`;
  });
}

export function showNames(table: Match, viewer: Entity): Refusal | void {
  const view = table.view(standpointOf(table, viewer));
  return isRefusal(view) ? view : table.world.show(viewer, { ...view, showNames: true, spoken: namesByRow(view) });
}

function askSquare(call: BoardCall & { readonly square: string }): Refusal | void {
  const square = call.square.replace(/\?$/, '').toLowerCase();
  const cellOf = (table: Match): BoardView['cells'][number] | undefined =>
    table.game.picture(table.game.start).cells.find(({ name }) => name?.toLowerCase() === square);
  const answer = (table: Match): Refusal | void =>
    table.withPosition((state) => {
      const cell = table.game.picture(state).cells.find(({ name }) => name?.toLowerCase() === square);
      if (!cell) return refuse('There is no square "{typed}". "board numbers" names them.', { typed: square });
      const template = cell.piece ? 'On {square}: {piece}.' : '{square} is empty.';
      table.world.reply(call.actor, template, { square, piece: cell.piece?.name ?? '' }, TOPIC);
    });
  return atMatch(call, `what is on ${square} at`, answer, (table) => cellOf(table) !== undefined);
}

export const what = command({
  syntax: 'what [is] [on] [square] <square:word> at <board:words>',
  aliases: ["what's"],
  group: 'Games',
  role: 'player',
  spelledOut: true,
  help: 'Ask what is on a square, as in "what is on 15?".',
  run: askSquare,
  also: [form('what [is] [on] [square] <square:word>', askSquare)],
});

function listPieces(table: Match, actor: Entity, side: string | undefined): Refusal | void {
  return table.withPosition((state) => {
    const squares = new Map<string, string[]>();
    for (const { name, piece } of table.game.picture(state).cells) {
      if (piece && name !== undefined) squares.set(piece.name, [...(squares.get(piece.name) ?? []), name]);
    }
    const wanted = [...squares].filter(
      ([name]) => side === undefined || name.toLowerCase().includes(side.toLowerCase()),
    );
    const items = wanted.map(([name, where]) => `${capitalise(name)}: ${where.toSorted(byName).join(', ')}.`);
    if (items.length === 0) return refuse('There are no such pieces on the board.');
    table.world.show(actor, { kind: 'list', topic: TOPIC, title: side ? `${side}'s pieces:` : 'The pieces:', items });
  });
}

/** 9 comes before 10. */
function byName(a: string, b: string): number {
  return a.length - b.length || (a < b ? -1 : 1);
}

function askPieces(call: BoardCall & { readonly side?: string }): Refusal | void {
  const typed = call.side?.toLowerCase();
  return atMatch(call, `pieces ${typed ?? ''} at`, (table) => {
    const own = table.seatOf(call.actor);
    const seat =
      typed === undefined || typed === 'mine'
        ? own
        : table.seats.find((each) => table.sideOf(each).toLowerCase().startsWith(typed));
    if (seat === undefined && typed !== undefined && typed !== 'all' && typed !== 'mine') {
      return refuse('Type "pieces", "pieces all", or "pieces" and a side.');
    }
    return listPieces(table, call.actor, seat === undefined ? undefined : table.sideOf(seat));
  });
}

export const pieces = command({
  syntax: 'pieces <side:word?> at <board:words>',
  group: 'Games',
  role: 'player',
  spelledOut: true,
  help: 'List your pieces and their squares. "pieces white" lists a side\'s, and "pieces all" everyone\'s.',
  run: askPieces,
  also: [form('pieces <side:word?>', askPieces)],
});

export const my = command({
  syntax: 'my pieces',
  group: 'Games',
  role: 'player',
  spelledOut: true,
  help: 'The same as "pieces".',
  run: askPieces,
});

export const last = command({
  syntax: 'last [move] [on] <board:words?>',
  group: 'Games',
  role: 'player',
  spelledOut: true,
  help: 'Hear the last move again, in words.',
  run: (call) =>
    atMatch(call, 'last move on', ({ world, record }) => {
      if (!record.lastMove) return refuse('No move has been made yet.');
      world.reply(call.actor, 'Last move: {words}.', { words: record.lastMove.words }, TOPIC);
    }),
});

export const flip = command({
  syntax: 'flip <board:words?>',
  group: 'Games',
  role: 'player',
  help: 'See the board the other way round, or back again. It changes nothing for anyone else.',
  run: (call) =>
    atMatch(call, 'flip', (table) => {
      const { world, actor } = call;
      const games = new Set(world.get(flippedGames, actor));
      if (!games.delete(table.game.name)) games.add(table.game.name);
      world.set(flippedGames, actor, [...games]);
      return showBoard(table, actor);
    }),
});
