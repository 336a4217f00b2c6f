import type { Dice } from '../../engine/index.ts';

export type Pair = readonly [number, number];

export interface Round {
  readonly player: Pair;
  readonly dealer: Pair;
}

export function rollRound(dice: Dice): Round {
  const pair = (): Pair => [dice.between(1, 6), dice.between(1, 6)];
  return { player: pair(), dealer: pair() };
}

export function totalOf([first, second]: Pair): number {
  return first + second;
}

/** What comes back to a player who has paid the bet: twice as much, or nothing. The dealer wins a tie. */
export function payOut({ player, dealer }: Round, bet: number): number {
  return totalOf(player) > totalOf(dealer) ? 2 * bet : 0;
}
