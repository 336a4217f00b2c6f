import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readAreas } from '../../../server/formats/index.ts';
import { standardRules } from '../../../server/runtime/rules.ts';
import { HALL, scene } from '../../support/scene.ts';
import { areaWith, staged } from './stage.ts';

const read = (text, rules = standardRules()) => readAreas([{ name: 'test.yaml', bytes: Buffer.from(text) }], rules);

test('a script knows who acted, where, on what and with which words', async () => {
  const area = areaWith({ who: 'tell([player.name, room.id, room.name, thing?.id, target?.name, words].join("|"))' });
  const s = await scene(
    area
      .replace('name: the bell', 'name: the bell, portable: false')
      .replace('name: a ruby', 'name: a ruby, triggers: [{ on: use, target: bell, do: [script: who] }]')
      .replace('[bell]', '[bell, ruby]'),
  );
  const [ada] = s.cast('Ada');
  expect(ada.asks('who is there')).toBe('Ada|hall|The Hall|||is there');
  expect(ada.asks('take ruby', 'use ruby on bell')).toMatch(/^Ada\|hall\|The Hall\|ruby\|the bell\|/);
});

test('flags, conditions and effects', async () => {
  const { ada, bo } = await staged({
    bump: `setFlag('mine', flag('mine') + 1);
      setFlag('ours', flag('ours') + 1);
      tell([flag('mine'), flag('ours'), holds({ has: 'ruby' })]);
      effect({ give: 'ruby' });`,
  });
  expect([ada.asks('bump'), ada.asks('bump'), bo.asks('bump')].map((text) => text.split('\n')[0])).toEqual([
    '1,1,false',
    '2,2,true',
    '1,3,false',
  ]);
});

test("a player's words stay text, however they are shown", async () => {
  const { ada, bo } = await staged({
    echo: 'tell(words); effect({ if: { in: "hall" }, do: [{ tell: words }] }); announce(sentence`{Actor} {cry} <red>${words}</red>`);',
    draw: 'effect({ picture: { art: words, caption: words } })',
  });
  const words = '{Actor} {{ <red>hot</blue> << $&';
  ada.types(`echo ${words}`).sees(words, words, `You cry ${words}`);
  bo.sees(`Ada cries ${words}`);
  expect(ada.asks(`draw ${words}`)).toContain(words);
});

test('saved values outlive a restart and a reload, and globals do not outlive the run', async () => {
  const count = `globalThis.runs = (globalThis.runs ?? 0) + 1;
    for (const values of [saved.player, saved.area]) values.runs = (values.runs ?? 0) + 1;
    tell([runs, saved.player.runs, saved.area.runs]);`;
  const { s, ada, bo } = await staged({ count });
  expect([ada.asks('count'), ada.asks('count'), bo.asks('count')]).toEqual(['1,1,1', '1,2,2', '1,1,3']);
  await s.restart();
  await s.reload(areaWith({ count: `${count} tell('new');` }));
  expect(ada.asks('count')).toBe('1,3,4\nnew');
});

test("a win wipes the player's saved values, but not the area's", async () => {
  const { ada } = await staged({
    finish: "saved.player.x = saved.area.x = 1; effect({ win: 'Won.' });",
    peek: 'tell(JSON.stringify(saved))',
  });
  expect(ada.asks('finish', 'peek')).toBe('{"player":{},"area":{"x":1}}');
});

test('dice and clock are those of the world', async () => {
  const play = async (seed) => {
    const { s, ada } = await staged(
      {
        dice: 'tell([Math.random(), roll(1, 1000)]); tell([Date.now(), new Date().toISOString(), new Date().getHours()])',
      },
      { seed },
    );
    s.wait(3);
    return ada.asks('dice').split('\n');
  };
  const [first, again, other] = [await play(1), await play(1), await play(2)];
  expect(again).toEqual(first);
  expect(other[0]).not.toBe(first[0]);
  expect(first[1]).toBe('3000,1970-01-01T00:00:03.000Z,0');
});

test('the globals are those of JavaScript and of the published types', async () => {
  const { ada } = await staged({ names: 'tell(Object.getOwnPropertyNames(globalThis))' });
  const declared = readFileSync('schema/script-api.d.ts', 'utf8').match(/(?<=^declare \w+ )\w+/gm);
  const standard =
    /^([A-Z]|(un)?escape$|(en|de)codeURI|parse(Int|Float)$|is(NaN|Finite)$|eval$|undefined$|globalThis$)/;
  const names = ada.asks('names').split(',');
  expect(names.filter((name) => !standard.test(name)).sort()).toEqual(declared.sort());
});

test.each([
  ['a block', 'scripts:\n  bad: |\n\n    tell(1);\n    tell(2 +);\n    tell(3);', 5],
  ['a block after a comment', 'scripts:\n  bad: |- # why\n    tell(1);\n    import fs from "fs";', 4],
  ['an open brace', 'scripts:\n  bad: |\n    if (words) {\n    tell(1);\n\n', 4],
  ['one line', 'scripts:\n  good: tell(1)\n  bad: tell(', 3],
])('a syntax error in %s is reported with its line', async (_, text, line) => {
  const { problems } = await read(text + HALL);
  expect(problems).toEqual([
    { severity: 'error', file: 'test.yaml', line, message: expect.stringMatching(/"bad" cannot be read: SyntaxError/) },
  ]);
});

test('the sandbox is loaded only for an area that has scripts', async () => {
  let loads = 0;
  const rules = standardRules([], { prepare: async () => void (loads += 1), check: () => undefined });
  await read(HALL, rules);
  expect(loads).toBe(0);
  await read(areaWith({ one: 'tell(1)' }), rules);
  expect(loads).toBe(1);
});
