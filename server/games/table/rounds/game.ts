import type { ZodType } from 'zod';
import type { Dice, HelpDef, Refusal, World } from '../../../engine/index.ts';
import type { TabletopRow } from '../../../protocol/tabletop-view.ts';
import type { Seat } from '../game.ts';

export type Hand = Pick<TabletopRow, 'tokens' | 'note'>;

/**
 * A game for stakes against the house, as pure functions over plain data. The table takes the bets, keeps the turns
 * and the time, and pays out. The state may hold secrets: only what `hand` and `narrate` give leaves the world.
 */
export interface RoundGame<State = unknown> {
  readonly name: string;
  readonly keywords?: readonly string[];
  readonly help?: HelpDef['text'];
  readonly sides: readonly string[];
  readonly schema: ZodType<State>;
  /** The bets that a page offers as buttons. */
  readonly usualBets: readonly number[];
  /** Each is a command too. */
  readonly moves: readonly { readonly word: string; readonly help: string }[];
  /** How long the table waits for a bet or a move, and the move that it then makes. */
  readonly patience: { readonly seconds: number; readonly move: string };
  whyClosed(world: World): Refusal | undefined;
  whyBadStake(amount: number): Refusal | undefined;
  /** By seat. A seat that is not in the round has null. */
  deal(stakes: readonly (number | null)[], dice: Dice): State;
  /** Undefined once the round is over. */
  turn(state: State): Seat | undefined;
  play(state: State, word: string): State;
  /** What came of the seat's move, as a clause, given the state after it. */
  narrate(state: State, seat: Seat): string;
  /** Undefined for a seat that is not in the round. */
  hand(state: State, whose: Seat | 'house'): Hand | undefined;
  /** All that the seat gets back, its stake included. */
  payout(state: State, seat: Seat): number;
}
