import { expect, test } from 'vitest';
import { render } from './samples.ts';

const card = (rank, suit) => ({ kind: 'card', rank, suit });
const VIEW = {
  kind: 'tabletop',
  title: 'Cards',
  rows: [
    { label: 'Dealer', tokens: [card('K', 'clubs'), { kind: 'face-down' }] },
    {
      label: 'Ada',
      tokens: [card('A', 'spades'), card('10', 'hearts')],
      note: '21, bet 10',
      yours: true,
      onTurn: true,
    },
    {
      label: 'Bo',
      note: 'total 4',
      tokens: [
        { kind: 'die', pips: 4 },
        { kind: 'symbol', name: 'bell' },
      ],
    },
    { label: 'Cy', tokens: [], note: 'bet 20' },
  ],
  status: 'Hit or stay?',
};

test('a tabletop is drawn a row a line, with letters for suits in ASCII', () => {
  expect(render(VIEW)).toEqual([
    'Cards',
    '  Dealer: [K♣] [??]',
    '  Ada (you, to play): [A♠] [10♥] (21, bet 10)',
    '  Bo: [4] [bell] (total 4)',
    '  Cy: bet 20',
    'Hit or stay?',
  ]);
  expect(render(VIEW, { charset: 'ascii' })[2]).toBe('  Ada (you, to play): [As] [10h] (21, bet 10)');
});

test('a tabletop is spoken in words', () => {
  expect(render(VIEW, { reader: true })).toEqual([
    'Cards',
    'Dealer: king of clubs, a card face down.',
    'Ada (you, to play): ace of spades, 10 of hearts. 21, bet 10.',
    'Bo: 4, bell. Total 4.',
    'Cy: bet 20.',
    'Hit or stay?',
  ]);
});
