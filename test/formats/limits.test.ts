import { expect, test } from 'vitest';
import { loadAreas } from '../../server/formats/index.ts';
import { EXTENSIONS, folderOf, read } from './reading.ts';

test.for([
  ['a.are', `#ROOMS\n${'#1\n'.repeat(1_000_000)}`, 'a.are:1000001: the file has more than 1,000,000 records'],
  ['a.txt', `${'1:A hall:0:0:0:0:\n'.repeat(50)}${'2\n'.repeat(1_000_000)}`, 'more than 1,000,000 locations'],
  ['a.yaml', `rooms: [${'a,'.repeat(5_000_000)}]`, 'a.yaml:1: the file has more than 5,000,000 values'],
])('%s with too many parts is refused unread', async ([name, text, message]) => {
  expect(await read({ [name]: text })).toMatchObject({ areas: [], said: [expect.stringContaining(message)] });
});

test('folders may be 20 deep, and no deeper', async () => {
  const load = (depth) =>
    loadAreas([folderOf({ [`${'d/'.repeat(depth)}a.yaml`]: 'rooms: [{ id: a, name: A }]' })], EXTENSIONS);
  expect((await load(20)).problems).toEqual([]);
  expect(await load(21)).toMatchObject({ areas: [], problems: [{ message: expect.stringContaining('20 deep') }] });
});

test('endless nesting after another fault in YAML is an error too', async () => {
  const { said } = await read({ 'a.yaml': `rooms: a: b\nobjects:\n  ${'- '.repeat(8000)}a\nname: A\n` });
  expect(said).toEqual([expect.stringMatching(/^a.yaml:1: /)]);
});

test('records that each run on through the file are given up early, even leniently', async () => {
  const folder = folderOf({ 'a.are': `#OBJECTS\n${'#1\n'.repeat(10_000)}a~\nb~\nc~\nd~\n#0\n#$\n` });
  const { problems } = await loadAreas([folder], EXTENSIONS, { lenient: true });
  expect(problems.length).toBeLessThan(20);
  expect(problems).toContainEqual(expect.objectContaining({ message: expect.stringContaining('was not read') }));
});

test('a list of areas has a limit too', async () => {
  const { problems } = await loadAreas([folderOf({ 'area.lst': 'a.are\n'.repeat(50_001) })], EXTENSIONS);
  expect(problems).toMatchObject([{ line: 50_001, message: expect.stringContaining('more than 50,000 names') }]);
});
