import { refOf } from '../../engine/index.ts';
import type { Action, BoardMove, BoardView } from '../../protocol/board-view.ts';
import { capitalise, listInWords } from '../../protocol/text.ts';
import type { Seat } from './game.ts';
import type { Table } from './table.ts';

export const TOPIC = 'game';

/** All that makes one viewer's board differ from another's. */
export interface Standpoint {
  readonly seat: Seat | undefined;
  readonly flipped: boolean;
  readonly watching: boolean;
}

/** "Ada against Bo", "Ada waiting", or nothing. */
export function whoIsAt(table: Table): string | undefined {
  const names = table.seats.flatMap((seat) => table.nameIn(seat) ?? []);
  if (names.length === 0) return undefined;
  return table.record.playing ? names.join(' against ') : `${listInWords(names)} seated`;
}

function titleOf(table: Table): string {
  const { number } = table;
  const players = table.seats.flatMap((seat) => {
    const name = table.nameIn(seat);
    return name === undefined ? [] : `${name} (${table.sideOf(seat)})`;
  });
  const heading = `${capitalise(table.game.name)}${number === undefined ? '' : `, table ${number}`}`;
  return players.length === 0 ? heading : `${heading}: ${players.join(' against ')}`;
}

function statusOf(table: Table, state: unknown, seat: Seat | undefined): string {
  const { game, record } = table;
  const turn = game.turn(state);
  const toMove = `${table.sideOf(turn)} to move.`;
  const example = (): string => {
    const [move] = table.rules.moves(state);
    return move === undefined ? '"move"' : `"move ${game.notation(state, move)}"`;
  };
  if (table.mode === 'free') return `Free table: anyone may move any piece one step, as in ${example()}.`;
  if (!record.playing && seat !== undefined) return `${record.result ?? toMove} Waiting for an opponent.`;
  if (record.result !== undefined) return `${record.result} Type "sit" for a new game.`;
  if (!record.playing) return `${toMove} Type "sit" to play, and then a move such as ${example()}.`;
  if (seat === turn) return `${toMove} It is your turn: try ${example()}, or see "board numbers".`;
  return `${toMove} It is ${table.nameIn(turn) ?? table.sideOf(turn)}'s turn.`;
}

function movesFor(table: Table, state: unknown, seat: Seat | undefined): BoardMove[] {
  const { game, record, board } = table;
  if (table.mode === 'rules' && !(record.playing && seat === game.turn(state))) return [];
  return table.rules.moves(state).map((move) => {
    const label = game.notation(state, move);
    return { path: game.path(move), label, command: `move ${label} turn ${record.turn} on ${refOf(board)}` };
  });
}

function actionsFor(table: Table, { seat, watching }: Standpoint): Action[] {
  const { playing, drawOffers } = table.record;
  const action = (label: string, start: string): Action => ({ label, command: `${start} ${refOf(table.board)}` });
  const flip = action('Flip board', 'flip');
  if (seat !== undefined && playing) {
    const offered = drawOffers.some((other) => other !== seat);
    return [action(offered ? 'Accept draw' : 'Offer draw', 'draw'), action('Resign', 'resign'), flip];
  }
  const idle = playing ? [] : [action('Reset board', 'board reset')];
  if (seat !== undefined) return [action('Stand up', 'stand'), ...idle, flip];
  const empty = table.mode === 'free' ? [] : table.seats.filter((other) => !table.playerIn(other));
  const sides = empty.map((other) => table.sideOf(other));
  return [
    ...sides.map((side) => action(`Sit as ${side}`, `sit ${side.toLowerCase()} at`)),
    watching ? action('Stop watching', 'unwatch') : action('Watch', 'watch'),
    ...idle,
    flip,
  ];
}

function flip(view: BoardView, style: 'mirror' | undefined): BoardView {
  const width = view.columnLabels.length;
  const opposite = (index: number): number =>
    style === 'mirror' ? index + width - 1 - 2 * (index % width) : view.cells.length - 1 - index;
  return {
    ...view,
    columnLabels: view.columnLabels.toReversed(),
    rowLabels: style === 'mirror' ? view.rowLabels : view.rowLabels.toReversed(),
    cells: view.cells.map((_, index) => view.cells[opposite(index)] ?? {}),
    lastMove: view.lastMove.map(opposite),
    moves: view.moves.map((move) => ({ ...move, path: move.path.map(opposite) })),
  };
}

export function boardView(table: Table, state: unknown, standpoint: Standpoint): BoardView {
  const { game, board } = table;
  const { lastMove, playing } = table.record;
  const picture = game.picture(state);
  const isCarried = typeof board.place !== 'string';
  const view: BoardView = {
    kind: 'board',
    topic: TOPIC,
    ref: refOf(board),
    game: game.name,
    title: titleOf(table),
    ...picture,
    spoken: lastMove ? [...picture.spoken, `Last move: ${lastMove.words}.`] : picture.spoken,
    lastMove: lastMove?.cells ?? [],
    seats: table.seats.map((seat) => ({
      side: table.sideOf(seat),
      player: table.nameIn(seat),
      onTurn: playing && seat === game.turn(state),
      yours: seat === standpoint.seat,
    })),
    status: isCarried ? 'Put it down to play on it.' : statusOf(table, state, standpoint.seat),
    moves: isCarried ? [] : movesFor(table, state, standpoint.seat),
    actions: isCarried ? [] : actionsFor(table, standpoint),
  };
  return standpoint.flipped ? flip(view, game.flip) : view;
}
