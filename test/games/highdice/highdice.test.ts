import { expect, test } from 'vitest';
import { coinsOf, earn } from '../../../server/features/purse/index.ts';
import { payOut } from '../../../server/games/highdice/rules.ts';
import { hall, room } from '../room.ts';

const withCreature = (dealer) => `
name: Test
rooms: [{ id: hall, name: The Hall, description: A hall., creatures: [fox] }]
creatures: [{ id: fox, name: a fox, dealer: ${dealer} }]
`;

test('C21: the player wins even money on 575 of the 1296 rolls', () => {
  const faces = [1, 2, 3, 4, 5, 6];
  const pairs = faces.flatMap((first) => faces.map((second) => [first, second]));
  const paid = pairs.flatMap((player) => pairs.map((dealer) => payOut({ player, dealer }, 10)));
  expect([20, 0].map((amount) => paid.filter((each) => each === amount).length)).toEqual([575, 721]);
});

test('C21: the purse and the room follow the dice that were shown', async () => {
  const { s, ada, bo } = await room(hall('games:highdice'));
  earn(s.world, ada.entity, 9500);
  let coins = 10_000;
  const [results, faces] = [new Set(), new Set()];
  for (let round = 0; round < 100; round++) {
    const seen = ada.asks(round % 2 ? 'roll 25' : 'game highdice 25');
    const [a, b, c, d] = seen.match(/(?<=\[)\d/g).map(Number);
    const wins = a + b > c + d;
    coins += wins ? 25 : -25;
    results.add(Math.sign(a + b - c - d));
    faces.add(a);
    expect(coinsOf(s.world, ada.entity)).toBe(coins);
    expect(seen).toContain(`You ${wins ? 'win' : 'lose'} 25 coins. You now have ${coins.toLocaleString('en')} coins.`);
    bo.sees(`Ada rolls ${a + b} against the dealer's ${c + d} and ${wins ? 'wins' : 'loses'} 25 coins.`);
  }
  expect([results.size, faces.size]).toEqual([3, 6]);
});

test('C21: bets run from 10 to 1,000, and a refused one costs nothing', async () => {
  const { s, ada, refused } = await room(hall('games:highdice'));
  for (const bet of ['9', '1001', '-10', '10.5', '1e2', '0x10', '1,0', 'all', '9'.repeat(400)]) {
    expect(refused(ada, `game highdice ${bet}`)).toBe('A bet is a whole number from 10 to 1,000 coins.');
  }
  expect(refused(ada, 'roll')).toBe('Say how much to bet, as in "roll 10".');
  expect(refused(ada, 'roll 501')).toBe('That takes 501 coins, and you have only 500 coins.');
  earn(s.world, ada.entity, 1000);
  expect(ada.asks('roll 1,000 coins')).toMatch(/You (win|lose) 1,000 coins/);
});

test('C21: a creature deals only if it is a dealer', async () => {
  expect((await room(withCreature(true))).ada.asks('roll 10')).toMatch(/You (win|lose) 10 coins/);
  const { ada, refused } = await room(withCreature(false));
  expect(refused(ada, 'game highdice 10')).toBe('There is no dealer here to play high dice with.');
});
