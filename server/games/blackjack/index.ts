import { RANKS, SUITS, type Token } from '../../protocol/tabletop-view.ts';
import { tokenInWords } from '../../protocol/tabletop-words.ts';
import { STAKES, whyBadStake, whyNoChance } from '../chance/index.ts';
import type { Hand, RoundGame, Seat } from '../table/index.ts';
import {
  deal,
  isBust,
  isNatural,
  payout,
  play,
  rankOf,
  roundSchema,
  suitOf,
  totalOf,
  turnOf,
  type Round,
} from './rules.ts';

const HELP = [
  'Blackjack is played for play money, by up to five people against the dealer. Type "bet 10" at the table, or any ' +
    `amount from ${STAKES.min} to ${STAKES.max}. The cards are dealt when everyone seated has bet, or after 30 seconds.`,
  'Get closer to 21 than the dealer without going over. Number cards count their number, jacks, queens and kings ' +
    'count 10, and an ace counts 11 or 1. On your turn type "hit" for another card, or "stay". After 30 seconds you stay.',
  'The dealer draws to 16 and stands on every 17. A win pays as much as your bet, and a tie returns it. 21 with your ' +
    'first two cards is a natural, and pays half as much again. The one deck is shuffled for each round.',
].join('\n\n');

function tokenOf(card: number): Token {
  return { kind: 'card', rank: RANKS[rankOf(card)] ?? 'A', suit: SUITS[suitOf(card)] ?? 'clubs' };
}

function worth(cards: readonly number[]): string {
  if (isNatural(cards)) return 'a natural 21';
  return `${totalOf(cards)}${isBust(cards) ? ', bust' : ''}`;
}

function hand(round: Round, whose: Seat | 'house'): Hand | undefined {
  const { dealer, hands } = round;
  if (whose !== 'house') {
    const held = hands[whose];
    return held ? { tokens: held.cards.map(tokenOf), note: `${worth(held.cards)}, bet ${held.stake}` } : undefined;
  }
  if (turnOf(round) === undefined) return { tokens: dealer.map(tokenOf), note: worth(dealer) };
  return { tokens: [...dealer.slice(0, 1).map(tokenOf), { kind: 'face-down' }] };
}

function narrate({ hands }: Round, seat: Seat): string {
  const { cards = [], stayed } = hands[seat] ?? {};
  const drawn = stayed ? [] : cards.slice(-1).map((card) => `${tokenInWords(tokenOf(card))}, making `);
  return `${drawn.join('')}${worth(cards)}`;
}

export const blackjack: RoundGame<Round> = {
  name: 'blackjack',
  keywords: ['cards'],
  help: HELP,
  sides: ['First', 'Second', 'Third', 'Fourth', 'Fifth'].map((place) => `${place} hand`),
  schema: roundSchema,
  usualBets: [STAKES.min, 50, 100],
  moves: [
    { word: 'hit', help: 'Take another card at blackjack.' },
    { word: 'stay', help: 'Keep the cards that you have at blackjack.' },
  ],
  patience: { seconds: 30, move: 'stay' },
  whyClosed: whyNoChance,
  whyBadStake,
  deal,
  turn: turnOf,
  play,
  narrate,
  hand,
  payout,
};
