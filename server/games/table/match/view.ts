import { refOf } from '../../../engine/index.ts';
import type { Action, BoardMove, BoardView } from '../../../protocol/board-view.ts';
import { LEVELS, type Seat } from '../game.ts';
import { TOPIC, type Standpoint } from '../table.ts';
import { readClocks, secondsLeft } from './clocks.ts';
import type { Match } from './match.ts';

function titleOf(table: Match): string {
  const { heading } = table;
  const players = table.seats.flatMap((seat) => {
    const name = table.nameIn(seat);
    return name === undefined ? [] : `${name} (${table.sideOf(seat)})`;
  });
  return players.length === 0 ? heading : `${heading}: ${players.join(' against ')}`;
}

function statusOf(table: Match, state: unknown, seat: Seat | undefined): string {
  const { game, record } = table;
  const turn = game.turn(state);
  const toMove = `${table.sideOf(turn)} to move.`;
  const example = (): string => {
    const [move] = table.rules.moves(state);
    return move === undefined ? '"move"' : `"move ${game.notation(state, move)}"`;
  };
  if (table.mode === 'free') return `Free table: anyone may move any piece one step, as in ${example()}.`;
  if (!record.playing && seat !== undefined) {
    return `${record.result === undefined ? toMove : 'The last game is still on show.'} Waiting for an opponent${game.computerMove ? ', or type "computer"' : ''}.`;
  }
  if (record.result !== undefined) return `${record.result} Type "sit" for a new game.`;
  if (!record.playing) return `${toMove} Type "sit" to play, and then a move such as ${example()}.`;
  if (seat === turn) return `${toMove} It is your turn: try ${example()}, or see "board numbers".`;
  return `${toMove} It is ${table.nameIn(turn) ?? table.sideOf(turn)}'s turn.`;
}

function movesFor(table: Match, state: unknown, seat: Seat | undefined): BoardMove[] {
  const { game, record, board } = table;
  if (table.mode === 'rules' && !(record.playing && seat === game.turn(state))) return [];
  return table.rules.moves(state).map((move) => {
    const label = game.notation(state, move);
    return { path: game.path(move), label, command: `move ${label} turn ${record.turn} on ${refOf(board)}` };
  });
}

function actionsFor(table: Match, { seat, watching }: Standpoint): Action[] {
  const { playing, drawOffers, takeBack, moves, computer, result, lastPairing } = table.record;
  const action = (label: string, start: string, isOffered = true): Action[] =>
    isOffered ? [{ label, command: `${start} ${refOf(table.board)}` }] : [];
  const flip = action('Flip board', 'flip');
  const hasComputer = table.game.computerMove !== undefined && table.mode === 'rules';
  if (seat !== undefined && playing) {
    const offered = drawOffers.some((other) => other !== seat);
    return [
      ...action('Hint', 'hint', hasComputer),
      ...action(
        takeBack === undefined || takeBack === seat ? 'Take back' : 'Allow take-back',
        'takeback',
        moves.length > 0,
      ),
      ...action(offered ? 'Accept draw' : 'Offer draw', 'draw', !computer),
      ...action('Resign', 'resign'),
      ...flip,
    ];
  }
  const idle = playing
    ? []
    : [
        ...LEVELS.flatMap((level) => action(`Computer: ${level}`, `computer ${level} at`, hasComputer)),
        ...action('Reset board', 'board reset'),
      ];
  if (seat !== undefined) return [...action('Stand up', 'stand'), ...idle, ...flip];
  const sides = table.mode === 'free' ? [] : table.freeSeats.map((other) => table.sideOf(other));
  return [
    ...sides.flatMap((side) => action(`Sit as ${side}`, `sit ${side.toLowerCase()} at`)),
    ...action('Rematch', 'rematch', result !== undefined && lastPairing !== undefined),
    ...(watching ? action('Stop watching', 'unwatch') : action('Watch', 'watch')),
    ...idle,
    ...flip,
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

export function boardView(table: Match, state: unknown, standpoint: Standpoint): BoardView {
  const { game, board } = table;
  const { lastMove, playing } = table.record;
  const picture = game.picture(state);
  const { isCarried } = table;
  const clocks = readClocks(table);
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
      secondsLeft: secondsLeft(table, seat),
    })),
    status: isCarried
      ? 'Put it down to play on it.'
      : `${statusOf(table, state, standpoint.seat)}${clocks ? ` Time: ${clocks}.` : ''}`,
    moves: isCarried ? [] : movesFor(table, state, standpoint.seat),
    actions: isCarried ? [] : actionsFor(table, standpoint),
  };
  return standpoint.flipped ? flip(view, game.flip) : view;
}
