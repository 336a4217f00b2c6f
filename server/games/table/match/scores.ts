import { isRefusal, type Refusal, type Values } from '../../../engine/index.ts';
import type { Game } from '../game.ts';

/** A position as it is stored. */
export interface Packed {
  readonly values: Values;
  readonly notes?: unknown;
}

export function packed<State>(game: Game<State>, state: State): Packed {
  return { values: game.pack(state), notes: game.notes?.(state) };
}

/** Five zeros mean the start, so that a builder need give no values. */
export function unpacked<State>(game: Game<State>, { values, notes }: Packed): State | Refusal {
  return values.every((value) => value === 0) ? game.start : game.unpack(values, notes);
}

export interface Replay<State, Move> {
  /** One more than there are moves. */
  readonly states: readonly State[];
  readonly moves: readonly Move[];
}

/** Plays the moves again, for as long as they are legal. */
export function replay<State, Move>(
  game: Game<State, Move>,
  start: State,
  notations: readonly string[],
): Replay<State, Move> {
  const states = [start];
  const moves: Move[] = [];
  let state = start;
  for (const notation of notations) {
    const reading = game.parseMove(state, notation);
    if (!('move' in reading)) break;
    state = game.play(state, reading.move);
    states.push(state);
    moves.push(reading.move);
  }
  return { states, moves };
}

/** The states of a game so far. The board has the last word on the present. */
export function historyOf<State>(
  game: Game<State>,
  start: Packed | undefined,
  notations: readonly string[],
  present: State,
): State[] {
  const first = start && unpacked(game, start);
  if (first === undefined || isRefusal(first)) return [present];
  const { states } = replay(game, first, notations);
  return states.length > notations.length ? [...states.slice(0, -1), present] : [present];
}
