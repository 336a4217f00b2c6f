import { symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LARGEST_FILE } from '../../server/formats/decode.ts';
import { describeProblem, loadAreas } from '../../server/formats/index.ts';
import { EXTENSIONS, folderOf, read } from './reading.ts';

const YAML = 'name: Inn\nrooms:\n  - { id: hall, name: Hall }\n';
const COLON = '1:A porch:0:0:0:0:\n';
const ROM = '#HELPS\n0 TIDES~\nHigh at noon.\n~\n0 $~\n#$\n';
const BINARY = Buffer.from(Array.from({ length: 999 }, (_, at) => at * 7));

async function load(...paths) {
  const { areas, problems, skipped } = await loadAreas(paths, EXTENSIONS);
  const found = areas.map(({ id, source }) => `${id} ${source.format} ${source.file}`);
  return { found, said: problems.map(describeProblem), skipped };
}

test('tells each format by its content, in subfolders too', async () => {
  const folder = folderOf({ 'Inn.txt': YAML, 'cave.yaml': COLON, 'old/tides': ROM, 'z.yaml': `# ROOMS\n${YAML}` });
  expect(await load(folder)).toEqual({
    found: ['cave colon cave.yaml', 'inn native Inn.txt', 'z native z.yaml', 'tides rom old/tides'],
    said: [],
    skipped: [],
  });
});

test('skips and lists what is no area', async () => {
  const others = {
    '#inn.yaml#': YAML,
    '.inn.yaml.swp': BINARY,
    'README.md': YAML,
    'ci.yml': 'name: CI\non: push\njobs:\n  test: {}\n',
    'guide.md': `# Guide\n\nWrite this:\n\n\`\`\`yaml\n${YAML}\`\`\`\n`,
    'inn.yaml.bak': YAML,
    'inn.yaml~': YAML,
    'map.png': BINARY,
    'notes.txt': 'To do: more rooms\nSee https://example.org:8080/a\n',
    'times.txt': '12:30:01:02:03:04:05\n',
    '~$map.xlsx': BINARY,
  };
  const own = { 'inn.yaml': YAML, 'mudwright.yaml': 'world:\n  start: hall\n' };
  const { found, said, skipped } = await load(folderOf({ ...others, ...own, 'backup/inn.yaml': YAML }));
  expect([found, said]).toEqual([['inn native inn.yaml'], []]);
  expect(skipped).toEqual([...Object.keys(others), 'backup'].sort());
});

test.each([
  ['inn.yaml', ''],
  ['inn.yaml', '# to do\n'],
  ['inn.yaml', 'name: Inn\nroms:\n  - id: hall\n'],
  ['inn.yaml', 'name: "Inn\nrooms:\n\t- id'],
  ['inn.yaml', BINARY],
  ['inn.are', 'a stray line\n'],
  ['inn.txt', '1:A porch:2:0\n'],
  ['inn.txt', `${COLON}2:A hall\n`],
])('a damaged %s in a folder is an error, never skipped (%#)', async (name, content) => {
  const { said, skipped } = await load(folderOf({ [name]: content, 'cave.txt': COLON }));
  expect(skipped).toEqual([]);
  expect(said[0]).toMatch(/^inn\.\w+:\d+: (?!warning)/);
});

test('obeys area.lst in any letter case', async () => {
  const folder = folderOf({
    'AREA.LST': 'B.ARE\r\ngone.are\r\na.are\r\n$\r\nc.are',
    'a.are': ROM,
    'b.are': ROM,
    'c.are': ROM,
  });
  expect(await load(folder)).toEqual({
    found: ['b rom b.are', 'a rom a.are'],
    said: ['AREA.LST:2: "gone.are" is listed, but there is no such file.'],
    skipped: ['c.are'],
  });
  expect((await load(join(folder, 'AREA.LST'))).found).toEqual(['b rom b.are', 'a rom a.are']);
});

test('says what is wrong with a path', async () => {
  const folder = folderOf({ 'notes.txt': 'Nothing here.' });
  expect((await load(folder)).said).toEqual([`${folder}:1: there are no area files in this folder.`]);
  expect((await load(join(folder, 'x'))).said).toEqual([`${join(folder, 'x')}:1: there is no such file or folder.`]);
  expect((await load(join(folder, 'notes.txt'))).said).toEqual([
    expect.stringMatching(/notes.txt:1: this is not an area/),
  ]);
});

test('two files with one id are an error, and one file named twice is not', async () => {
  const folder = folderOf({ 'inn.txt': COLON, 'more/INN.yaml': YAML });
  expect((await load(folder)).said).toEqual([
    'more/INN.yaml:1: this and inn.txt would both be the area "inn". Rename one of them.',
  ]);
  expect((await load(join(folder, 'more'), join(folder, 'more/INN.yaml'))).said).toEqual([]);
});

test('with several paths, a problem names its folder', async () => {
  const folder = folderOf({ 'a/inn.yaml': YAML, 'b/cave.txt': '1:A porch:9:0:0:0:' });
  const { found, said } = await load(join(folder, 'a'), join(folder, 'b'));
  expect(found).toEqual(['inn native inn.yaml', 'cave colon cave.txt']);
  expect(said).toEqual([expect.stringContaining(`${join(folder, 'b', 'cave.txt')}:1: warning`)]);
});

test('follows a link back to its own folder only once, and reports a link to a lost area', async () => {
  const folder = folderOf({ 'inn.yaml': YAML });
  symlinkSync(folder, join(folder, 'loop'), 'junction');
  symlinkSync(join(folder, 'nowhere'), join(folder, 'lost.yaml'), 'junction');
  expect(await load(folder)).toMatchObject({
    found: ['inn native inn.yaml'],
    said: ['lost.yaml:1: there is no such file or folder.'],
  });
});

test('an area past the size limit is refused, and another large file is skipped', async () => {
  const folder = folderOf({ 'cave.txt': COLON, 'film.mp4': BINARY });
  for (const name of ['cave.txt', 'film.mp4']) truncateSync(join(folder, name), LARGEST_FILE + 1);
  expect(await load(folder)).toMatchObject({
    said: [expect.stringMatching(/^cave.txt:1: .*128 MB/)],
    skipped: ['film.mp4'],
  });
});

test('the fingerprint follows the content', async () => {
  const { areas } = await read({ 'a.yaml': YAML, 'b.yaml': YAML, 'c.yaml': `${YAML}# more` });
  const [a, b, c] = areas.map(({ source }) => source.fingerprint);
  expect(a).toBe(b);
  expect(a).not.toBe(c);
});

test('a printed problem carries no terminal escapes', () => {
  expect(describeProblem({ severity: 'warning', file: 'a', line: 2, message: '\x1b[2J' })).toBe('a:2: warning:  [2J');
});
