import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Dice } from '../../../server/engine/index.ts';
import { deal, dealFrom, payout, play, totalOf, turnOf } from '../../../server/games/blackjack/rules.ts';
import { RANKS } from '../../../server/protocol/tabletop-view.ts';

const cards = (text) => text.split(' ').map((rank) => RANKS.indexOf(rank));

describe('C22', () => {
  test.each([
    ['A K', 21],
    ['A A 9', 21],
    ['A 6 9', 16],
    ['J Q 2', 22],
    ['A A A A', 14],
  ])('%s is worth %i', (hand, total) => {
    expect(totalOf(cards(hand))).toBe(total);
  });

  test.each([
    ['a higher hand wins even money', 'K 9 K 8', ['stay'], 30],
    ['a lower hand loses', 'K 7 K 8', ['stay'], 0],
    ['a tie returns the bet', 'K 8 K 8', ['stay'], 15],
    ['a natural pays 3:2, rounded down', 'A K K 6 5', [], 37],
    ['two naturals tie', 'A K A Q', [], 15],
    ["a dealer's natural ends the round", '5 6 A Q', [], 0],
    ['21 in three cards is no natural', '5 6 K 9 K', ['hit'], 30],
    ['the dealer stands on a soft 17', 'K 8 A 6 4', ['stay'], 30],
    ['the dealer draws on 16', 'K 8 K 6 4', ['stay'], 0],
    ['a bust dealer pays', 'K 2 K 6 K', ['stay'], 30],
    ['a bust hand loses though the dealer would bust', 'K 6 K 6 K K', ['hit'], 0],
  ])('%s', (_, deck, words, paid) => {
    const round = words.reduce(play, dealFrom(cards(deck), [15]));
    expect([turnOf(round), payout(round, 0)]).toEqual([undefined, paid]);
  });

  test('five players never run out of the one deck, and no card is dealt twice', () => {
    const property = fc.property(fc.nat(), fc.infiniteStream(fc.constantFrom('hit', 'hit', 'stay')), (seed, words) => {
      let round = deal([10, 10, 10, 10, 10], Dice.seeded(seed));
      while (turnOf(round) !== undefined) round = play(round, words.next().value);
      const all = [...round.deck, ...round.dealer, ...round.hands.flatMap((hand) => hand.cards)];
      expect([all.length, new Set(all).size, round.deck.length > 0]).toEqual([52, 52, true]);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
