import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pack, unpack } from '../../../server/formats/tiles/zip.ts';
import { FERRY } from '../../support/circle.mjs';
import { temporaryFolder } from '../../support/server.ts';
import { area, site } from './site.ts';

const TWO = { 'a.yaml': area('One'), 'b.yaml': area('B') };
const refused = (pattern) => ({ ok: false, lines: [expect.stringMatching(pattern), 'Nothing was changed.'] });

test('each applied version is kept with who and when, and each undo goes further back', async () => {
  const first = `\ufeff${area('One').replaceAll('\n', '\r\n')}`;
  const { reloader, write, read, edit, story, hallOf } = await site({ 'a.yaml': first });
  write('a.yaml', area('Two'));
  await reloader.reload(undefined, { who: 'Bo' });
  await edit('a.yaml', area('Three'));
  await edit('a.yaml', 'rooms: [');
  expect((await reloader.undo('A', 'Cy')).lines[0]).toBe('Undone: a is back to version 2.');
  await edit('a.yaml', area('Four'));
  await reloader.undo('a', 'Cy');
  expect(hallOf('a')).toBe('Two');
  await reloader.undo('a', 'Cy');
  expect([hallOf('a'), read('a.yaml')]).toEqual(['One', first]);
  expect(await reloader.undo('a', 'Cy')).toEqual(refused(/nothing to undo/));
  expect(await story('a')).toEqual([
    '7 Cy: undo: back to version 1',
    '6 Cy: undo: back to version 4',
    '5 Ada: an edit',
    '4 Cy: undo: back to version 2',
    '3 Ada: an edit',
    '2 Bo: reloaded',
    '1 the server: loaded at start',
  ]);
  expect((await reloader.history('a')).lines[1]).toMatch(/^7\. \d{4}-\d\d-\d\d \d\d:\d\d UTC, Cy: undo/);
});

test('a diff is of the last change, or between two numbers', async () => {
  const { reloader, edit } = await site(TWO);
  await edit('a.yaml', area('Two'));
  await edit('a.yaml', area('Three'));
  expect((await reloader.diff('a')).lines).toEqual([
    'a, from version 2 to version 3:',
    '--- a.yaml',
    '+++ a.yaml',
    '@@ -2,3 +2,3 @@',
    ' rooms:',
    '   - id: hall',
    '-    name: Two',
    '+    name: Three',
  ]);
  expect((await reloader.diff('a', 3, 1)).lines.slice(-2)).toEqual(['-    name: Three', '+    name: One']);
  expect(await reloader.diff('a', 9)).toEqual({
    ok: false,
    lines: ['a has no version 9. Those from 1 to 3 are kept.'],
  });
  expect((await reloader.diff('b')).lines).toEqual(['b has no version before 1 to compare it with.']);
  expect(await reloader.diff('../a')).toMatchObject({ ok: false, lines: [expect.stringContaining('no area')] });
});

test('the history outlives a restart and a move, and notes what changed meanwhile', async () => {
  const historyFolder = temporaryFolder();
  const old = await site(TWO, { historyFolder });
  await old.edit('a.yaml', area('Two'));
  const folder = temporaryFolder();
  cpSync(old.folder, folder, { recursive: true });
  expect(await (await site({}, { folder, historyFolder })).story('a')).toHaveLength(2);

  rmSync(join(folder, 'b.yaml'));
  const { reloader, story, read } = await site({ 'a.yaml': area('Three') }, { folder, historyFolder });
  expect([(await story('a'))[0], (await story('b'))[0]]).toEqual([
    '3 the server: loaded at start',
    '2 the server: gone at start',
  ]);
  for (const id of ['a', 'a', 'b']) expect(await reloader.undo(id, 'Ada')).toMatchObject({ ok: true });
  expect([read('a.yaml'), read('b.yaml'), old.read('a.yaml')]).toEqual([area('One'), area('B'), area('Two')]);
});

test('old versions and their copies go', async () => {
  const historyFolder = temporaryFolder();
  const { reloader, edit, story } = await site(
    { 'a.yaml': area('One') },
    { historyFolder, settings: { 'history.versions': 2 } },
  );
  for (const name of ['Two', 'Three', 'Four']) await edit('a.yaml', area(name));
  expect(await story('a')).toEqual(['4 Ada: an edit', '3 Ada: an edit']);
  expect(readdirSync(historyFolder)).toHaveLength(3);
  expect(await reloader.undo('a', 'Ada')).toMatchObject({ ok: true });
  expect(await reloader.undo('a', 'Ada')).toEqual(refused(/Version 2 of a is no longer kept/));
});

test('a damaged history stops an undo, and one that cannot be written does not stop an edit', async () => {
  const historyFolder = temporaryFolder();
  const { reloader, edit, hallOf } = await site({ 'a.yaml': area('One') }, { historyFolder });
  const copy = readdirSync(historyFolder).find((name) => !name.includes('.json'));
  await edit('a.yaml', area('Two'));
  writeFileSync(join(historyFolder, copy), 'damaged');
  expect(await reloader.undo('a', 'Ada')).toEqual(refused(/missing or damaged/));
  const index = readdirSync(historyFolder).find((name) => name.includes('.json'));
  mkdirSync(join(historyFolder, `${index}.new`));
  expect((await edit('a.yaml', area('Three'))).lines.at(-1)).toContain('could not be kept in the history');
  expect(await reloader.undo('a', 'Ada')).toEqual(refused(/would lose it/));
  expect(hallOf('a')).toBe('Three');
});

test('an undo leaves alone a file that has been changed on disk or renamed', async () => {
  const { reloader, edit, write, read, path } = await site(TWO);
  await edit('a.yaml', area('Two'));
  write('a.yaml', area('By hand'));
  expect(await reloader.undo('a', 'Ada')).toEqual(refused(/changed on disk/));
  expect(read('a.yaml')).toBe(area('By hand'));
  rmSync(path('a.yaml'));
  write('a.yml', area('By hand'));
  await reloader.reload('a');
  expect(await reloader.undo('a', 'Ada')).toEqual(refused(/change of file/));
});

test('an undo of a new area sets its file aside and moves its players', async () => {
  const { s, reloader, edit, read, names } = await site({ 'a.yaml': area('A'), 'c.yaml.bak': 'Older' });
  await edit('c.yaml', area('C'));
  const ada = s.join('Ada').goesTo('c:hall');
  expect((await reloader.undo('c', 'Ada')).lines[1]).toBe('c.yaml has been set aside as c.yaml.bak2.');
  expect([ada.entity.place, read('c.yaml.bak'), read('c.yaml.bak2')]).toEqual(['a:hall', 'Older', area('C')]);
  expect(names()).not.toContain('c.yaml');
  expect(await reloader.undo('c', 'Ada')).toEqual(refused(/nothing to undo/));
});

test('an undo of a new area does not break the list that names it', async () => {
  const { reloader, write, names } = await site({ 'a.yaml': area('A'), 'area.lst': 'a.yaml' });
  write('c.yaml', area('C'));
  write('area.lst', 'a.yaml c.yaml');
  await reloader.reload('c');
  expect((await reloader.undo('c', 'Ada')).lines[0]).toMatch(/^area\.lst:1: "c\.yaml" is listed/);
  expect(names()).toEqual(['a.yaml', 'area.lst', 'c.yaml']);
});

test.each([
  ['elsewhere', /not in the world's folder/],
  ['world/node_modules', /installed package/],
])('an undo does not follow a link to %s', async (place, why) => {
  const root = temporaryFolder();
  for (const name of ['world', place]) mkdirSync(join(root, name), { recursive: true });
  writeFileSync(join(root, place, 'a.yaml'), area('One'));
  symlinkSync(join(root, place, 'a.yaml'), join(root, 'world', 'a.yaml'));
  const { reloader, write, read } = await site({}, { folder: join(root, 'world') });
  write('a.yaml', area('Two'));
  await reloader.reload('a');
  expect(await reloader.undo('a', 'Ada')).toEqual(refused(why));
  expect(read('a.yaml')).toBe(area('Two'));
});

test('a workbook comes back byte for byte', async () => {
  const workbook = readFileSync(new URL('../../fixtures/tiles/glade.xlsx', import.meta.url));
  const { reloader, write, path } = await site({ 'glade.xlsx': workbook });
  const parts = unpack(workbook, () => true, 1e6);
  const strings = parts.get('xl/sharedStrings.xml').toString();
  write('glade.xlsx', pack(parts.set('xl/sharedStrings.xml', Buffer.from(strings.replace('mossy', 'sandy')))));
  await reloader.reload('glade');
  expect((await reloader.diff('glade')).lines.at(-1)).toContain('is not text');
  await reloader.undo('glade', 'Ada');
  expect(readFileSync(path('glade.xlsx')).equals(workbook)).toBe(true);
});

test('all the files of a CircleMUD zone are one version', async () => {
  const { reloader, write, read } = await site(FERRY);
  const changed = Object.keys(FERRY).filter((name) => /\.(wld|obj)$/.test(name));
  for (const name of changed) write(name, FERRY[name].replace('~', ' anew~'));
  await reloader.reload(undefined);
  expect((await reloader.diff('7')).lines.filter((line) => line.startsWith('+++'))).toHaveLength(2);
  await reloader.undo('7', 'Ada');
  expect(changed.map(read)).toEqual(changed.map((name) => FERRY[name]));
});
