import { Hook, type Entity, type Refusal, type Values } from '../../engine/index.ts';
import type { Game, Level, Outcome } from './game.ts';

export interface Contestant {
  readonly name: string;
  /** Absent for the computer. */
  readonly player?: Entity;
  readonly computer?: Level;
}

export interface FinishedGame {
  readonly game: Game;
  /** What `game.unpack` takes to give the position that it began with. */
  readonly start: { readonly values: Values; readonly notes?: unknown };
  /** In standard notation. */
  readonly moves: readonly string[];
  /** By seat. */
  readonly contestants: readonly Contestant[];
  readonly outcome: Outcome;
  /** It began from the opening position, and nobody took a hint. */
  readonly isFair: boolean;
}

/** A refereed board game has ended, and its result has been told. */
export const gameFinished = new Hook<FinishedGame>();

/** `game NAME ...`, offered first to the games that have no seats. Answer true once it is played. */
export const gameCalled = new Hook<
  { readonly actor: Entity; readonly name: string; readonly rest: string | undefined },
  true | Refusal
>();
