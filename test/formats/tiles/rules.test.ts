import { join } from 'node:path';
import { expect, test } from 'vitest';
import { areaIdOfFile, describeProblem, loadAreas } from '../../../server/formats/index.ts';
import { plain } from '../../../server/protocol/text.ts';
import { folderOf } from '../reading.ts';
import { csv, fixture, GRID, readMap, TILES } from './maps.ts';

const MAP = csv(GRID);

async function load(files, name = '') {
  const loaded = await loadAreas([join(folderOf(files), name)], TILES);
  return { ...loaded, said: loaded.problems.map(describeProblem) };
}

test.each([undefined, '', 'name: Glade\ncredits: By class 7.\nhelp: Mind the wolf.'])(
  'P1: the help and the credits name the first creator, with the rules %j',
  async (rules) => {
    const { area, said } = await readMap(MAP, rules);
    expect(said).toEqual([]);
    for (const text of [area.credits, plain(area.helps[0].text)]) {
      expect(text).toMatch(/first creator is Peter Dassow.*www\.z80\.eu/);
    }
  },
);

test('the rules give the name, the help and the start as the spreadsheet shows it', async () => {
  const { area } = await readMap(`Title\n${MAP}`, 'name: Glade\nhelp: Mind the wolf.\nstart: b3\ninventory: 3');
  expect(area).toMatchObject({ name: 'Glade', start: 'map:b3', traits: { tiles: { inventory: 3 } } });
  expect(area.helps).toEqual([{ keywords: ['map', 'glade'], text: expect.stringMatching(/^Mind the wolf/) }]);
});

test.each([
  ['inventry: 3', /"inventry" is not a key .* Did you mean "inventory"\?/],
  ['life: { step: lots }', /"step" must be a/],
  ['start: C1', /the start, cell C1, is blocked/],
  ['start: D1', /"D1" is not on the map, which runs from A1 to C3/],
  ['verbs: [north]', /"verbs" needs 16 words/],
  ['width: 4', /"width" is 4, but the map is 3 tiles wide/],
  ['name: Twice', /"name" is already given on line 1/],
])('the rule "%s" is an error on its own line', async (rule, message) => {
  const { problems } = await readMap(MAP, `name: Glade\n${rule}`);
  expect(problems).toEqual([
    { severity: 'error', file: 'map.rules.yaml', line: 2, message: expect.stringMatching(message) },
  ]);
});

test('a reload sees the rules as part of the area', async () => {
  const loaded = await Promise.all([undefined, 'inventory: 3', 'inventory: 4'].map((rules) => readMap(MAP, rules)));
  expect(new Set(loaded.map(({ area }) => area.source.fingerprint)).size).toBe(3);
  expect(areaIdOfFile('maps/Glade.rules.yaml')).toBe('glade');
});

test.each([
  ['in a folder', {}, ''],
  ['named directly', {}, 'Glade.csv'],
  ['in a list', { 'area.lst': 'Glade.csv' }, ''],
])('a map %s is read with its rules, and nothing is skipped', async (_, more, name) => {
  const files = { 'Glade.csv': MAP, 'glade.rules.yaml': 'name: Dell', 'glade.win.walkthrough': 'rooms:', ...more };
  expect(await load(files, name)).toMatchObject({ areas: [{ name: 'Dell' }], said: [], skipped: [] });
});

test('rules without a map get a warning, and are no area by themselves', async () => {
  const files = { 'glade.csv': MAP, 'glaed.rules.yaml': 'name: Dell', 'glade.walkthrough': '> north' };
  expect((await load(files)).said).toEqual([
    expect.stringMatching(/^glaed.rules.yaml:1: warning: these rules are not used/),
  ]);
  expect((await load(files, 'glaed.rules.yaml')).said[0]).toContain('Name the map');
  expect((await load(files, 'glade.walkthrough')).said[0]).toContain('this is a walkthrough');
});

test('other files in the folder are not taken for maps, but a map with mistakes is', async () => {
  const others = {
    'class.csv': 'Name,Mark\nAda,10\nBo,9\nCy,7\nDi,1',
    'late.csv': 'Ada Lane,0\nBo,0\nCy,3\nDi,0',
    'notes.txt': 'Ideas\nMore wolves\nA tile is written like\na wood,0\nAsk the class\nPrint it\nBring pens\nGo home',
    'register.csv': '"Lane, Ada";7;0\n"Moor, Bo";7;99',
  };
  const { areas, skipped, said } = await load({
    ...others,
    'colon.txt': '1:a porch,0:0:0:0:0:lamp,0',
    'inn.yaml': 'rooms:\n  - id: hall\n    name: a hall,0',
    'slips.csv': 'A wood,0,Axe;a hill\na pit,12;a bog',
  });
  expect(skipped).toEqual(Object.keys(others));
  expect(areas.map(({ source }) => source.format)).toEqual(['colon', 'native']);
  expect(said.filter((line) => line.startsWith('slips.csv'))).toHaveLength(4);
});

test('a spreadsheet that cannot be read gets a warning, unless its map is there in another form', async () => {
  const ods = fixture('glade.ods');
  const { said } = await load({ 'glade.csv': MAP, 'glade.ods': ods, 'moor.ods': ods });
  expect(said).toEqual([expect.stringMatching(/^moor.ods:1: warning: .*"Save As"/)]);
});
