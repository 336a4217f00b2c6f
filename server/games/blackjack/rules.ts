import { z } from 'zod';
import type { Dice } from '../../engine/index.ts';
import type { Seat } from '../table/index.ts';

const BEST = 21;
const DEALER_STANDS_ON = 17;
const RANKS_IN_A_SUIT = 13;
const DECK = Array.from({ length: 4 * RANKS_IN_A_SUIT }, (_, card) => card);

/** A card is 13 times its suit plus its rank, with the ace as 0. */
const cards = z.array(z.number());

export const roundSchema = z.object({
  deck: cards,
  /** The second card is face down while anyone is to play. */
  dealer: cards,
  hands: z.array(z.object({ cards, stake: z.number(), stayed: z.boolean() }).nullable()),
});
export type Round = z.infer<typeof roundSchema>;

export const rankOf = (card: number): number => card % RANKS_IN_A_SUIT;
export const suitOf = (card: number): number => Math.floor(card / RANKS_IN_A_SUIT);

/** An ace counts 11 where that does not bust the hand. */
export function totalOf(hand: readonly number[]): number {
  const hard = hand.reduce((sum, card) => sum + Math.min(rankOf(card) + 1, 10), 0);
  return hand.some((card) => rankOf(card) === 0) && hard + 10 <= BEST ? hard + 10 : hard;
}

export const isBust = (hand: readonly number[]): boolean => totalOf(hand) > BEST;
export const isNatural = (hand: readonly number[]): boolean => hand.length === 2 && totalOf(hand) === BEST;

/** A dealer's natural ends the round at once, and nobody is asked to draw on 21. */
export function turnOf({ dealer, hands }: Round): Seat | undefined {
  const seat = isNatural(dealer) ? -1 : hands.findIndex((hand) => hand && !hand.stayed && totalOf(hand.cards) < BEST);
  return seat < 0 ? undefined : seat;
}

/** Once the players are done, the dealer draws if any hand is left to beat. */
function withDealerDone(round: Round): Round {
  const hasRival = round.hands.some((hand) => hand && !isBust(hand.cards) && !isNatural(hand.cards));
  if (turnOf(round) !== undefined || !hasRival) return round;
  const [deck, dealer] = [[...round.deck], [...round.dealer]];
  while (totalOf(dealer) < DEALER_STANDS_ON && deck.length > 0) dealer.push(...deck.splice(0, 1));
  return { ...round, deck, dealer };
}

/** From the top: two cards to each stake in turn, then two to the dealer. */
export function dealFrom(shuffled: readonly number[], stakes: readonly (number | null)[]): Round {
  const deck = [...shuffled];
  const hands = stakes.map((stake) => (stake === null ? null : { cards: deck.splice(0, 2), stake, stayed: false }));
  return withDealerDone({ dealer: deck.splice(0, 2), hands, deck });
}

export function deal(stakes: readonly (number | null)[], dice: Dice): Round {
  return dealFrom(dice.shuffled(DECK), stakes);
}

export function play(round: Round, word: string): Round {
  const seat = turnOf(round);
  const drawn = word === 'hit' ? 1 : 0;
  const hands = round.hands.map((hand, index) =>
    hand && index === seat
      ? { ...hand, cards: [...hand.cards, ...round.deck.slice(0, drawn)], stayed: drawn === 0 }
      : hand,
  );
  return withDealerDone({ ...round, hands, deck: round.deck.slice(drawn) });
}

export function payout({ dealer, hands }: Round, seat: Seat): number {
  const hand = hands[seat];
  if (!hand || isBust(hand.cards)) return 0;
  const { cards: held, stake } = hand;
  if (isNatural(dealer)) return isNatural(held) ? stake : 0;
  if (isNatural(held)) return stake + Math.floor((stake * 3) / 2);
  if (isBust(dealer) || totalOf(held) > totalOf(dealer)) return 2 * stake;
  return totalOf(held) === totalOf(dealer) ? stake : 0;
}
