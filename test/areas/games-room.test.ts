import { expect, test } from 'vitest';
import { gameTrait } from '../../server/games/table/index.ts';
import { growthOf, readMachine, restartingJackpot, settle } from '../../server/games/slots/rules.ts';
import { areas, newcomer } from './world.ts';

const inn = areas.find(({ id }) => id === 'inn');

test('the taproom has one board, and the games room is one step away', async () => {
  const [ada] = await newcomer();
  const views = ada.types('look').views();
  expect(views.filter(({ kind }) => kind === 'board')).toHaveLength(1);
  expect(ada.asks('down')).toMatch(/^The Games Room/);
});

test('the notice leads to a game of chess', async () => {
  const [ada] = await newcomer();
  expect(ada.asks('down', 'look notice')).toMatch(/"sit at chess".*"computer easy".*"games".*"ladder"/);
  expect(ada.asks('sit at chess', 'computer easy')).toContain('A game of chess begins');
  expect(ada.asks('games')).toMatch(/chess +Ada against .*The Games Room/);
});

test.each([
  ['look checkers', /Free table/],
  ['sit at blackjack', /You sit/],
  ['roll 10', /You (win|lose) 10 coins/],
  ['pull little', /You pay 10 coins/],
  ['pull tall', /You pay 20 coins/],
])('"%s" works there', async (line, reply) => {
  const [ada] = await newcomer();
  expect(ada.asks('down', line)).toMatch(reply);
});

test.each(['checkers', 'chess'])('a travel set for %s can be borrowed and played on elsewhere', async (game) => {
  const [ada] = await newcomer();
  ada.types('down', `take ${game} from shelf`, 'up', 'east', `drop ${game}`, 'sit');
  expect(ada.asks('games')).toMatch(new RegExp(`${game} +Ada seated +The Snug`));
});

test('C17 to C20: each slot machine pays back less than it takes', () => {
  const machines = inn.objects.filter((def) => gameTrait.of(def) === 'slots').map(({ values }) => readMachine(values));
  expect(machines.map(({ reels }) => reels)).toEqual([3, 5]);
  for (const machine of machines) {
    expect(machine.jackpot).toBe(restartingJackpot(machine));
    const outcomes = 10 ** machine.reels;
    let paid = 0;
    for (let outcome = 0; outcome < outcomes; outcome++) {
      const { prize, isJackpot } = settle(machine, String(outcome).padStart(machine.reels, '0').split(''));
      // What a miss adds to the jackpot is paid out in the end.
      paid += prize + (isJackpot ? 0 : growthOf(machine));
    }
    expect(paid / outcomes).toBeLessThan(machine.cost);
  }
});

test('with games of chance off, the room and its notice offer none', async () => {
  const [ada] = await newcomer({ 'games.chance': false });
  const { description } = ada
    .types('down')
    .views()
    .find(({ kind }) => kind === 'room');
  expect(JSON.stringify(description) + ada.asks('look notice')).not.toMatch(/slot|dice|blackjack|\bbet|coin/i);
  expect(ada.asks('pull little')).toMatch(/chance/);
});
