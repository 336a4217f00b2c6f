import { describe, expect, test } from 'vitest';
import { scene } from '../../support/scene.ts';
import { ARMOURY } from './armoury.ts';

const WHICH_SWORD = 'Which one do you mean? Type its number.\n  1. a long sword\n  2. a short sword';

test.each([
  ['get 2.sword', 'You pick up a short sword.'],
  ['get 3.sword', 'You see no "3.sword" here.'],
  ['get 0.sword', 'You see no "0.sword" here.'],
  ['get 2.gold coin', 'You pick up a gold coin.'],
  ['get coin', 'You pick up a gold coin.'],
  ['get all.coin', 'You pick up a gold coin (2 of them).'],
  ['get all.sword', 'You pick up a long sword.\nYou pick up a short sword.'],
  ['get all.???', 'You see no "all.???" here.'],
  ['look all', 'That takes one at a time.'],
  ['get long sword', 'You pick up a long sword.'],
  ['get sword long', 'You pick up a long sword.'],
  ['get sh sw', 'You pick up a short sword.'],
  ['  GET   The LONG   Sword  ', 'You pick up a long sword.'],
  ['get "long sword"', 'You pick up a long sword.'],
  ["get 'gold coin' 'red sack'", 'You take a gold coin from a red sack.'],
  ['get a coin from the red bag', 'You take a gold coin from a red sack.'],
  ['get swrod', 'You see no "swrod" here. Did you mean "sword"?'],
  ['get', 'Type "get THING", "get THING [from] CONTAINER", "get off THING" or "get up".'],
])('%s', async (line, reply) => {
  const [ada] = (await scene(ARMOURY)).cast('Ada');
  expect(ada.asks(line)).toBe(reply);
});

test("a name may hold one of the command's own words", async () => {
  const [ada] = (await scene(ARMOURY)).cast('Ada', 'Bo');
  expect(ada.asks('get key', 'give the key to the cellar to bo')).toBe('You give the key to the cellar to Bo.');
});

test('a whole name beats the start of a longer one', async () => {
  const [ada] = (await scene(ARMOURY)).cast('Ada', 'Anna', 'Ann');
  expect(ada.asks('get nail', 'give nail ann')).toBe('You give a nail to Ann.');
});

describe('which one?', () => {
  async function asked() {
    const s = await scene(ARMOURY);
    const [ada, bo, admin] = s.cast('Ada', 'Bo', 'Admin');
    expect(ada.asks('get sword')).toBe(WHICH_SWORD);
    expect(ada.prompt).toBe('Which one? ');
    return { s, ada, bo, admin };
  }

  test.each(['2', 'short', 'the short one', 'Short Sword'])('is answered by "%s"', async (answer) => {
    const { ada } = await asked();
    expect(ada.asks(answer)).toBe('You pick up a short sword.');
    expect(ada.prompt).toBe('> ');
  });

  test.each(['0', '3', 'sword'])('stays open after "%s"', async (answer) => {
    const { ada } = await asked();
    expect(ada.asks(answer)).toBe('Type a number from 1 to 2, or any other command.');
    expect(ada.asks('1')).toBe('You pick up a long sword.');
  });

  test.each([
    ['n', /^The Yard/],
    ['s', /^You cannot go south/],
    ['get nail', /^You pick up a nail/],
  ])('is abandoned by "%s"', async (line, reply) => {
    const { ada } = await asked();
    expect(ada.asks(line)).toMatch(reply);
    expect(ada.asks('1')).toMatch(/^There is no command "1"/);
  });

  test.each([
    ['get long', '1'],
    ['get long', 'long'],
    ['purge', '1'],
    ['purge', 'long'],
  ])('takes nothing else when "%s" came before "%s"', async (meanwhile, answer) => {
    const { ada, admin } = await asked();
    admin.types(meanwhile);
    expect(ada.asks(answer)).toBe('That one is not there now.');
    expect(ada.prompt).toBe('> ');
  });

  test('survives a restart', async () => {
    const { s, ada } = await asked();
    await s.restart();
    expect(ada.prompt).toBe('Which one? ');
    expect(ada.asks('2')).toBe('You pick up a short sword.');
  });

  test('is asked for each unclear name in a line', async () => {
    const [ada] = (await scene(ARMOURY)).cast('Ada');
    expect(ada.asks('get all.sword', 'put sword in bag')).toBe(WHICH_SWORD);
    expect(ada.asks('short')).toMatch(/1\. a red sack\n {2}2\. a blue bag$/);
    expect(ada.asks('2')).toBe('You put a short sword in a blue bag.');
    expect(ada.asks('get sword from bag', 'blue')).toBe('You take a short sword from a blue bag.');
  });
});
