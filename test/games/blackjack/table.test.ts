import { expect, test } from 'vitest';
import { coinsOf } from '../../../server/features/purse/index.ts';
import { payout } from '../../../server/games/blackjack/rules.ts';
import { tableRecord } from '../../../server/games/table/records.ts';
import { scene } from '../../support/scene.ts';

const DEN = `rooms:
  - { id: den, name: Den, exits: { north: yard }, objects: [games:blackjack, games:checkers] }
  - { id: yard, name: Yard, exits: { south: den } }
`;

/** Ada and Bo in a round in which both are still to play. */
async function inRound() {
  const s = await scene(DEN, { seed: 1 });
  const [ada, bo, admin] = s.cast('Ada', 'Bo', 'Admin');
  bo.types('sit second at blackjack');
  ada.types('bet 100');
  bo.types('bet 15');
  const record = () => s.world.get(tableRecord, s.world.contents('test:den')[0]);
  const purses = () => [ada, bo].map(({ entity }) => coinsOf(s.world, entity));
  const settled = () => [400 + payout(record().notes, 0), 485 + payout(record().notes, 1)];
  expect(record().playing).toBe(true);
  return { s, ada, bo, admin, record, purses, settled };
}

test('a round is dealt when all have bet, played in turns and paid', async () => {
  const { ada, bo, admin, record, purses, settled } = await inRound();
  expect(purses()).toEqual([400, 485]);
  expect(bo.asks('hit')).toBe('It is not your turn. Ada is to play.');
  expect(admin.asks('stay')).toBe('You are not in this round.');
  expect(admin.asks('bet 10')).toBe('Wait for this round to end.');
  expect(ada.asks('stand')).toContain('type "hit" or "stay"');
  expect(ada.asks(`move hit turn ${record().turn - 1} on blackjack`)).toContain('too late');
  ada.types('stay');
  expect(bo.asks('stay')).toMatch(/^You stay at table 1: \d+\.\nAda (wins|loses|keeps) 100 coins/);
  expect(purses()).toEqual(settled());
});

test('hidden cards are in no view, nor in what staff are shown', async () => {
  const { ada, bo, admin, record } = await inRound();
  const views = [ada, bo, admin].flatMap((player) => player.types('look blackjack', 'look').views());
  const tabletops = views.filter(({ kind, rows }) => kind === 'tabletop' && rows[0]?.label === 'Dealer');
  expect(tabletops.length).toBeGreaterThan(5);
  for (const { rows } of tabletops) {
    expect(rows[0]).toEqual({
      label: 'Dealer',
      tokens: [expect.objectContaining({ kind: 'card' }), { kind: 'face-down' }],
    });
    expect(rows.flatMap(({ tokens }) => tokens)).toHaveLength(6);
  }
  expect(JSON.stringify(views) + admin.asks('stat blackjack')).not.toContain(record().notes.deck.slice(0, 3).join());
  expect(admin.asks('stat blackjack')).toContain('values: 0 0 0 0 0');
});

test('C22: after 30 seconds a player stays, and one who is away is still paid', async () => {
  const { s, ada, bo, record, purses, settled } = await inRound();
  bo.leaves();
  s.forget();
  s.wait(29.75);
  ada.sees();
  s.pulses(1);
  expect(ada.read()).toMatch(/^Time is up for you at table 1\.\nYou stay/);
  s.wait(30);
  expect(record().playing).toBe(false);
  s.wait(600);
  expect(purses()).toEqual(settled());
  bo.returns();
  expect(bo.read()).toContain('Your round of blackjack is over.');
});

test.each(['restart', 'reload'])('a %s in mid-round keeps the cards and the stakes', async (how) => {
  const { s, ada, bo, record, purses, settled } = await inRound();
  const before = structuredClone(record().notes);
  await s[how](DEN.replace('Den', 'Card Room'));
  expect([record().notes, purses()]).toEqual([before, [400, 485]]);
  ada.types('stay');
  bo.types('stay');
  await s.restart();
  expect(purses()).toEqual(settled());
});

test.each([
  ['purged', ({ admin }) => admin.types('purge')],
  ['taken out of the file', ({ s }) => s.reload(DEN.replace('games:blackjack, ', ''))],
])('stakes go back, once, when the table is %s', async (_, destroy) => {
  const round = await inRound();
  await destroy(round);
  round.s.wait(600);
  expect(round.purses()).toEqual([500, 500]);
});

test('a bet waits 30 seconds for the others, and goes back to a player who leaves first', async () => {
  const s = await scene(DEN);
  const [ada, bo] = s.cast('Ada', 'Bo');
  bo.types('sit at blackjack');
  ada.types('bet 50', 'north');
  expect(coinsOf(s.world, ada.entity)).toBe(500);
  s.wait(60);
  ada.types('south', 'bet 50');
  s.forget();
  s.wait(30);
  expect(bo.read()).toContain('The dealer deals');
});

test.each(['bet 9', 'bet 1001', 'bet 501', 'bet -10', 'bet 10.5'])(
  '"%s" is refused and changes nothing',
  async (line) => {
    const s = await scene(DEN);
    const [ada, bo] = s.cast('Ada', 'Bo');
    expect(
      ada
        .types(line)
        .views()
        .map(({ topic }) => topic),
    ).toEqual(['refusal']);
    bo.sees();
    expect(coinsOf(s.world, ada.entity)).toBe(500);
  },
);

test('with games of chance off, nobody can sit or bet', async () => {
  const s = await scene(DEN, { settings: { 'games.chance': false } });
  const [ada] = s.cast('Ada');
  for (const line of ['bet 10', 'sit at blackjack'])
    expect(
      ada
        .types(line)
        .views()
        .map(({ topic }) => topic),
    ).toEqual(['refusal']);
  expect(
    ada
      .types('look')
      .views()
      .find(({ kind }) => kind === 'tabletop').actions,
  ).toEqual([]);
});

test('a player who comes back in mid-round is shown the cards, and hears each one drawn', async () => {
  const { ada } = await inRound();
  ada.leaves();
  ada.views();
  ada.returns();
  expect(ada.read()).toContain('Your turn: type "hit" or "stay"');
  expect(ada.asks('hit')).toMatch(/^You hit at table 1: \w+ of \w+, making \d+/);
});
