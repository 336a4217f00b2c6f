import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Dice } from '../../../server/engine/index.ts';
import { describeRoute } from '../../../server/games/tiles/index.ts';
import { csv, EXAMPLE, GERMAN, glen, read } from './maps.ts';

const [VALLEY, VALLEY_RULES] = ['csv', 'rules.yaml'].map((ending) => readFileSync(`areas/valley.${ending}`, 'utf8'));

const search = async (map, rules = '') => describeRoute((await read(map, rules)).area);

async function expectWin(map, rules, { route, summary }) {
  const { ada } = await glen(map, rules);
  const views = ada.types(...route.slice(0, -1)).views();
  expect(views.filter(({ topic }) => topic === 'refusal')).toEqual([]);
  expect(ada.asks(route.at(-1))).toContain(/in \d+ steps?, with \d+ life left/.exec(summary)[0]);
}

test.each([
  ['the example', EXAMPLE, ''],
  ['other verbs', EXAMPLE, GERMAN],
  ['one hand', EXAMPLE, 'inventory: 1'],
  ['things of one name', EXAMPLE.replace('Water,6,Coin,5', 'Coin,1,Coin,5'), ''],
  ['the valley', VALLEY, VALLEY_RULES],
])('the route wins when it is typed: %s', async (_, map, rules) => {
  await expectWin(map, rules, await search(map, rules));
});

test('routes through random maps win when they are typed', async () => {
  const extras = [',Rat,8', ',Rat,8', ',Rat,8,Bat,8', ',Bun,4', ',Tea,6', ',Club,2', ',Axe,3', ...Array(14).fill('')];
  const verdicts = new Set();
  for (let seed = 1; seed <= 25; seed++) {
    const dice = Dice.seeded(seed);
    const cell = () => (dice.below(6) === 0 ? 'a rock,99' : `a field,0${extras[dice.below(extras.length)]}`);
    const rows = Array.from({ length: 7 }, () => Array.from({ length: 7 }, cell));
    [rows[0][0], rows[6][6], rows[0][6], rows[6][0]] = [
      'a gate,0',
      'a pit,0,Coin,5',
      'a shop,0,Elf,9',
      'a den,0,Box,10',
    ];
    const rules = `{ inventory: ${1 + dice.below(4)}, life: { start: 25, step: 2 } }`;
    const found = await search(csv(rows), rules);
    verdicts.add(found.route ? 'wins' : 'fails');
    if (found.route) await expectWin(csv(rows), rules, found);
  }
  expect(verdicts.size).toBe(2);
}, 30_000);

test('P16: what cannot be reached is a warning, and the reason for no route', async () => {
  const { area, areas, problems } = await read(
    EXAMPLE.replace('a dark hollow,0,Wolf,8', 'a pit,99').replace(',Coin,5', ''),
  );
  const reason = 'no money (type 5) and no locked thing (type 10; C2 is cut off) can be reached from A1';
  expect(problems).toMatchObject([{ severity: 'warning', message: expect.stringContaining(reason) }]);
  expect(describeRoute(area)).toEqual({ summary: `There is no winning route: ${reason}.` });
  expect(describeRoute(areas.find(({ id }) => id === 'town'))).toBeUndefined();
});

test('it says where every route dies', async () => {
  const map = csv([['a gate,0,Coin,5,Elf,9', 'a lane,0', 'a lane,0', 'a den,0,Box,10'], Array(4).fill('a rock,99')]);
  expect((await search(map, 'life: { start: 2 }')).summary).toMatch(/every route dies.* at C1, 1 step short/);
  expect((await search(map, 'life: { start: 4 }')).route).toEqual([
    'get coin',
    'pay',
    'east',
    'east',
    'east',
    'unlock',
  ]);
});

test('it gives up at its budget where there are too many fights to weigh', async () => {
  const rows = Array.from({ length: 8 }, () => Array(8).fill('a field,0,Bun,4,Axe,3,Rat,8'));
  rows[0][0] = 'a gate,0,Coin,5,Elf,9';
  rows[7][7] = `a den,0,Box,10${',Ogre,8'.repeat(10)}`;
  expect((await search(csv(rows))).summary).toMatch(/gave up after [\d,]+ tries/);
});

test('the valley is 11 by 11, and going straight for the gold dies', async () => {
  const { area, problems } = await read(VALLEY, VALLEY_RULES);
  expect([problems, area.rooms.at(-1).id]).toEqual([[], 'glen:k11']);
  const { ada } = await glen(VALLEY, VALLEY_RULES);
  expect(ada.types(...'e e s s e e e e e e n n e'.split(' ')).read()).toMatch(
    /Dragonling[^]*run out of life after 13 steps/,
  );
});

test.each([
  ['food and drink', /,(Apple,4|Water,6|Milk,6)/g],
  ['a weapon', /,(Silver sword,3|Crook,2|Branch,2)/g],
])('the valley cannot be won without %s', async (_, things) => {
  expect((await search(VALLEY.replaceAll(things, ''), VALLEY_RULES)).summary).toContain('every route dies');
});
