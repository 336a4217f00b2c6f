import { expect, test } from 'vitest';
import { promptFor } from '../../../server/engine/index.ts';
import { collect } from '../../../server/games/mine/journal.ts';
import { answerIn, lastOf, mineWith } from './digging.ts';

const keys = (...names) => names.map((name) => `key ${name}`);
const menuAfter = (player, ...lines) => lastOf('menu', player.types(...lines).views());

test('D2: profiles belong to the player, and each keeps its own place and power', async () => {
  const { ada, bob, play } = await mineWith('Ada', 'Bob');
  ada.types('left', 'power 4');
  const first = play().miner;
  expect(ada.asks('new Mole2')).toContain('You are now playing as Mole2.');
  expect(play().miner.level).toBe(1);
  expect(ada.asks('new ADA')).toContain('You already have a game called');
  for (const name of ['two words', 'a-b', 'x'.repeat(21)]) expect(ada.asks(`new ${name}`)).toContain('1 to 20 letters');
  expect(bob.asks('profile Mole2')).toContain('There is no game called "Mole2". Choose Bob');
  ada.types('profile ada');
  expect(play().miner).toEqual(first);
});

test('D2: Escape opens the menu, its selection wraps, and keys alone start and load a game', async () => {
  const { s, ada } = await mineWith('Ada');
  const { items } = menuAfter(ada, 'key escape');
  expect(promptFor(s.world, ada.entity).overlay).toBe('menu');
  expect(menuAfter(ada, 'key up').selected).toBe(items.length - 1);
  expect(menuAfter(ada, 'key down').selected).toBe(0);
  expect(menuAfter(ada, ...keys('down', 'enter', 'A', 'd', '!', 'a')).entry).toBe('Ada');
  expect(ada.asks('key enter')).toContain('You already have');
  expect(ada.asks(...keys('backspace', 'q', '7', 'enter'))).toContain('You are now playing as Adq7.');
  expect(promptFor(s.world, ada.entity).overlay).toBeUndefined();
  expect(ada.asks(...keys('escape', 'down', 'down', 'enter'))).toContain('You are now playing as Ada.');
});

test('D2: every choice works by its command, its label and its number', async () => {
  const { ada } = await mineWith('Ada');
  for (const [index, { label, command }] of menuAfter(ada, 'menu').items.slice(0, -1).entries()) {
    const [clicked, ...typed] = [command, label, String(index + 1)].map((line) => ada.asks('look', 'menu', line));
    expect(typed).toEqual([clicked, clicked]);
    expect(clicked).not.toMatch(/There is no/);
  }
  expect(ada.asks('menu', 'new game', 'Mole')).toContain('You are now playing as Mole.');
  expect(ada.asks('menu', 'leave the mine')).toContain('The Hall');
});

test('D8: J opens and closes the journal, and ? the keys', async () => {
  const { s, ada } = await mineWith('Ada');
  for (const [key, title] of [
    ['j', "Ada's journal"],
    ['?', 'Controls'],
  ]) {
    expect(menuAfter(ada, `key ${key}`).title).toBe(title);
    ada.types(`key ${key}`);
    expect(promptFor(s.world, ada.entity).overlay).toBeUndefined();
  }
});

test('D7, D8: the journal counts finds, and each full collection earns its achievement once', async () => {
  const { ada, play } = await mineWith('Ada');
  const finds = Array.from({ length: 300 }, () => collect(play(), [0, 58]));
  expect(ada.read().match(/earned the achievement "Diamond Quester"/g)).toHaveLength(1);
  const journal = ada.asks('journal');
  expect(journal).toContain('Collections: 3 begun and 3 full, out of 24.');
  expect(journal).toContain(
    `Diamonds, 4 of 4: white diamond ${finds.filter((item) => item === 'white diamond').length},`,
  );
  expect(journal).toMatch(/Achievements: .*Diamond Quester/);
  expect(ada.asks('new Mole', 'journal')).toContain('No treasure yet');
});

test('the journal shows the sums solved by kind, and the share right at first try', async () => {
  const { ada } = await mineWith('Ada');
  for (const slips of [[], ['answer 999'], []]) {
    const answer = answerIn(ada.types('pickaxe', '=').views());
    ada.types(...slips, `answer ${answer}`);
  }
  const [, from, take] = /(\d+)-(\d+)/.exec(lastOf('grid', ada.types('power 2', '=').views()).rows[0]);
  expect(menuAfter(ada, `answer ${from - take}`, 'journal').lines.slice(1)).toEqual([
    'Adding: 3 solved, 2 right at first try (67%).',
    'Subtracting: 1 solved, 1 right at first try (100%).',
    'All sums: 4 solved, 3 right at first try (75%).',
  ]);
});
