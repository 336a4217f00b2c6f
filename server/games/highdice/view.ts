import { refOf, type Entity } from '../../engine/index.ts';
import type { TabletopRow, TabletopView } from '../../protocol/tabletop-view.ts';
import { counted } from '../../protocol/text.ts';
import { STAKES, TOPIC } from '../chance/index.ts';
import { totalOf, type Pair, type Round } from './rules.ts';

export const HIGH_DICE = 'highdice';

const OFFERED_BETS = [STAKES.min, 50, 100];

function rowOf(label: string, pair: Pair): TabletopRow {
  return { label, tokens: pair.map((pips) => ({ kind: 'die', pips })), note: `total ${totalOf(pair)}` };
}

export function idleView(dealer: Entity): TabletopView {
  return {
    kind: 'tabletop',
    topic: TOPIC,
    ref: refOf(dealer),
    game: HIGH_DICE,
    title: 'High dice',
    rows: [],
    status:
      "Beat the dealer's two dice to win as much as you bet. The dealer wins ties. " +
      `Type "roll" and a bet from ${STAKES.min} to ${counted(STAKES.max, 'coin')}.`,
    actions: OFFERED_BETS.map((bet) => ({ label: `Roll for ${bet}`, command: `game ${HIGH_DICE} ${bet}` })),
  };
}

export function roundView(dealer: Entity, round: Round, bet: number): TabletopView {
  return {
    ...idleView(dealer),
    rows: [rowOf('Player', round.player), rowOf('Dealer', round.dealer)],
    status: `Type "roll ${bet}" for the same bet.`,
  };
}
