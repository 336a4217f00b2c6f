import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { folderOf } from '../../formats/reading.ts';
import { SHED, verdictsAt } from './testing.ts';

const DIG = '> take spade\nYou pick up a spade.\n';
const FILES = {
  'shed.yaml': SHED,
  'shed.md': 'My notes.',
  'shed.walkthrough': DIG,
  'Shed.again.walkthrough.txt': DIG,
  'shed.walkthrough~': 'A backup.',
  'shed.annex.yaml': 'rooms: [{ id: annex, name: The Annex }]',
  'shed.annex.walkthrough': 'The Annex',
  'more/loft.yaml': 'start: top\nrooms: [{ id: stair, name: The Stair }, { id: top, name: The Top }]',
  'more/loft.walkthrough': 'The Top',
};
const SHEDS = ['Shed.again.walkthrough.txt', 'shed.walkthrough'];
const ALL = ['loft.walkthrough', 'shed.annex.walkthrough', ...SHEDS];

test.each([
  [['.'], ALL],
  [['.', 'shed.yaml', 'shed.walkthrough'], ALL],
  [['shed.yaml'], SHEDS],
  [['shed.walkthrough'], ['shed.walkthrough']],
  [['shed.annex.walkthrough'], ['shed.annex.walkthrough']],
])("%j runs each once, in a fresh world, from its own area's start", async (names, expected) => {
  const folder = folderOf(FILES);
  const verdicts = await verdictsAt(names.map((name) => join(folder, name)));
  expect(verdicts.filter(({ passed }) => !passed)).toEqual([]);
  expect(verdicts.map(({ file }) => basename(file)).sort()).toEqual(expected.toSorted());
});

test('a walkthrough that is named after no area fails', async () => {
  const folder = folderOf({ 'shed.yaml': SHED, 'shedd.walkthrough': DIG });
  expect(await verdictsAt([folder])).toMatchObject([
    { passed: false, lines: [expect.stringContaining('there is no area called "shedd". Did you mean "shed"?')] },
  ]);
  await expect(verdictsAt([join(folder, 'shedd.walkthrough')])).rejects.toThrow('no area file beside this');
  await expect(verdictsAt([join(folder, 'shed.walkthrough')])).rejects.toThrow('there is no such file');
});
