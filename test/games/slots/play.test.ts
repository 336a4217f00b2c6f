import { expect, test } from 'vitest';
import { coinsOf, earn, spend } from '../../../server/features/purse/index.ts';
import { plain } from '../../../server/protocol/text.ts';
import { hall, room } from '../room.ts';

const custom = (values) => `{ id: bandit, name: a copper bandit, game: slots, values: [${values}] }`;

test('C17: a spin is shown to the player, and told to the room in one sentence', async () => {
  const { ada, bo, values } = await room(hall('games:slots'));
  ada
    .types('game slots machine')
    .sees(
      'A slot machine',
      /^ {2}Reels: \[\w+] \[\w+] \[\w+]$/,
      'The jackpot is 751 coins. Type "pull" to play for 10 coins.',
      /^You pay 10 coins and win (nothing\. You now have 490|5 coins\. You now have 495) coins\.$/,
    );
  const [told, ...panels] = bo.views();
  expect(plain(told.text)).toMatch(/^Ada spins \w+, \w+, \w+ on a slot machine and wins (nothing|5 coins)\.$/);
  expect(panels).toMatchObject([{ kind: 'tabletop', aside: true, status: expect.stringContaining('751') }]);
  expect(values()).toEqual([10, 751, 3, 1, 0]);
});

test('C18, C20: players share a jackpot, and each coin is accounted for', async () => {
  const { s, ada, bo, values } = await room(hall('games:slots'));
  const purses = new Map([ada, bo].map((player) => [player, 10_500]));
  for (const player of purses.keys()) earn(s.world, player.entity, 10_000);
  let [jackpot, jackpots] = [750, 0];
  for (let spin = 0; spin < 500; spin++) {
    const player = spin % 2 ? ada : bo;
    const different = new Set(player.asks('pull').match(/\[\w+]/g)).size;
    purses.set(player, purses.get(player) - 10 + [jackpot, 5, 0][different - 1]);
    jackpot = different === 1 ? 750 : jackpot + 1;
    jackpots += Number(different === 1);
    expect([coinsOf(s.world, player.entity), values()[1]]).toEqual([purses.get(player), jackpot]);
  }
  expect(jackpots).toBeGreaterThan(0);
});

test('looking explains the cost, the jackpot and the pay-outs', async () => {
  const { ada } = await room(hall('bandit', custom([20, 2600, 5, 1, 0])));
  expect(ada.asks('look bandit').split('\n').slice(2)).toEqual([
    'The jackpot is 2,600 coins. Type "pull" to play for 20 coins.',
    'A pull costs 20 coins and spins 5 reels of 10 symbols. It pays:',
    '  All 5 alike: the jackpot, which then starts again at 2,500 coins.',
    '  Three alike with a pair: 140 coins.',
    '  Four alike or two pairs: 100 coins.',
    '  Three alike: 10 coins.',
    '  A pair: 1 coin.',
    '  Each miss adds 2 coins to the jackpot, up to 31,000 coins.',
  ]);
});

test('several machines are told apart by number, name and button', async () => {
  const { ada, refused, boards } = await room(hall('games:slots, games:slots, bandit', custom([20, 100, 5, 0, 0])));
  expect(refused(ada, 'pull')).toBe(
    'Which machine? Type "pull 1" for a slot machine, "pull 2" for a slot machine or "pull 3" for a copper bandit.',
  );
  expect(refused(ada, 'pull 4')).toMatch(/^No slot machine here is called "4"/);
  expect(ada.asks('look')).toContain('stands here. (machine 2)');
  const [first] = ada
    .types('look')
    .views()
    .filter(({ kind }) => kind === 'tabletop');
  ada.types(first.actions[0].command, 'pull 2', 'game slots machine 2', 'pull 2.slot', 'pull the copper lever');
  expect(boards().map(({ values }) => values[1])).toEqual([751, 753, 102]);
});

test.each([
  [[0, 750, 3, 1, 0], 'cost is 0'],
  [[-5, 750, 3, 1, 0], 'cost is -5'],
  [[2_000_000_000, 750, 3, 1, 0], 'cost is 2000000000'],
  [[10, -1, 3, 1, 0], 'jackpot is -1'],
  [[10, 750, 4, 1, 0], 'reels is 4'],
  [[10, 750, 3, 2, 0], 'partial wins is 2'],
  [[10, 750, 3, 1, -1], 'frozen jackpot is -1'],
])('a machine of %j says that its %s', async (values, reason) => {
  const { ada, refused } = await room(hall('bandit', custom(values)));
  expect(refused(ada, 'pull')).toContain(reason);
  expect(ada.asks('look bandit')).toContain(reason);
});

test('C17: a spin needs the coins, and a machine on the floor', async () => {
  const { s, ada, refused } = await room(hall('bandit', custom([10, 750, 3, 1, 0])));
  spend(s.world, ada.entity, 491);
  expect(refused(ada, 'pull')).toBe('That takes 10 coins, and you have only 9 coins.');
  expect(ada.asks('get bandit', 'game slots')).toBe('Put a copper bandit down first.');
  expect(ada.asks('drop bandit', 'north', 'game slots')).toBe('There is no slot machine here.');
});
