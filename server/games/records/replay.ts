import { isRefusal, refuse, type Refusal, type World } from '../../engine/index.ts';
import type { BoardView } from '../../protocol/board-view.ts';
import { capitalise, counted } from '../../protocol/text.ts';
import { gameNamed, replay as playAgain, unpacked, type Game } from '../table/index.ts';
import { pairingOf, verdictOf, type StoredGame } from './archive.ts';
import { TOPIC } from './topic.ts';

/** No object has it, and every old game does, so a page keeps one panel for them beside the room's boards. */
const REF = 'history';

/** A stored game, played again as far as some move. */
export interface Replay {
  readonly stored: StoredGame;
  readonly game: Game;
  readonly start: unknown;
  /** How many moves have been made, counting each side's apart. */
  readonly ply: number;
  readonly state: unknown;
  readonly last?: { readonly before: unknown; readonly move: unknown };
}

export function replayTo(world: World, stored: StoredGame, ply: number): Replay | Refusal {
  const cannot = (why: string): Refusal =>
    refuse('Game {number} was {pairing} ({verdict}), but it cannot be shown: the rules of {game} {why}.', {
      number: stored.number,
      pairing: pairingOf(stored),
      verdict: verdictOf(stored),
      game: stored.game,
      why,
    });
  const game = world.ask(gameNamed, { name: stored.game });
  if (!game) return cannot('are no longer loaded');
  const start = unpacked(game, stored.start);
  const from = stored.waypoints.findLast((waypoint) => waypoint.ply < ply) ?? { ...stored.start, ply: 0 };
  const nearest = unpacked(game, from);
  if (isRefusal(start) || isRefusal(nearest)) return cannot('have changed');
  const { states, moves } = playAgain(game, nearest, stored.moves.slice(from.ply, ply));
  if (from.ply + moves.length < ply) return cannot('have changed');
  const last = ply > 0 ? { before: states.at(-2), move: moves.at(-1) } : undefined;
  return { stored, game, start, ply, state: states.at(-1), last };
}

function statusOf({ stored, game, ply, last }: Replay): string {
  const { moves, seats, reason } = stored;
  if (!last) return `The start of ${counted(moves.length, 'move')}.`;
  const name = seats[game.turn(last.before)]?.name ?? 'someone';
  const played = `Move ${ply} of ${moves.length}: ${name} played ${game.notation(last.before, last.move)}.`;
  return ply < moves.length ? played : `${played} ${capitalise(verdictOf(stored))}: ${reason}.`;
}

export function replayView(replay: Replay): BoardView {
  const { stored, game, state, last } = replay;
  const picture = game.picture(state);
  const words = last && game.narrate?.(last.before, last.move);
  const seats = game.sides.map((side, seat) => ({ side, player: stored.seats[seat]?.name ?? 'someone' }));
  const pairing = seats.map(({ side, player }) => `${player} (${side})`).join(' against ');
  const labels = ['First', 'Back', 'Next', 'Last', game.scoreFormat?.name.toUpperCase() ?? [], 'Done'].flat();
  return {
    kind: 'board',
    topic: TOPIC,
    ref: REF,
    game: game.name,
    title: `Game ${stored.number}, ${game.name}: ${pairing}`,
    ...picture,
    // The move comes first, so that a listener can step on without hearing every piece.
    spoken: words === undefined ? picture.spoken : [`${capitalise(words)}.`, ...picture.spoken],
    lastMove: last ? game.path(last.move) : [],
    seats,
    status: statusOf(replay),
    moves: [],
    actions: labels.map((label) => ({ label, command: `history ${stored.number} ${label.toLowerCase()}` })),
  };
}

export function writtenScore({ stored, game, start }: Replay): string | undefined {
  const { moves, seats, winner, date } = stored;
  return game.scoreFormat?.write({
    start,
    moves,
    names: seats.map(({ name }) => name),
    result: winner ?? 'draw',
    date,
  });
}
