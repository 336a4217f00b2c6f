import { chmodSync, lstatSync, mkdirSync, rmSync, statSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readerOf } from '../../../server/runtime/reloader.ts';
import { temporaryFolder } from '../../support/server.ts';
import { area, site } from './site.ts';

const TWO = { 'a.yaml': area('A'), 'b.yaml': area('B') };
const refused = (pattern) => ({ ok: false, lines: [expect.stringMatching(pattern), 'Nothing was changed.'] });

test('a dry run names the plan and the players, and changes neither world nor files', async () => {
  const { s, reloader, write, read, path, change, story, hallOf } = await site(TWO);
  s.join('Ada').goesTo('b:hall');
  const before = s.saved();
  rmSync(path('b.yaml'));
  write('c.yaml', area('C'));
  const { ok, lines } = await reloader.reload(undefined, { dryRun: true });
  expect(ok).toBe(true);
  expect(lines.join('\n')).toMatch(
    /would reload 2 areas[^]*c: new area[^]*b: area removed[^]*Ada[^]*Nothing was changed/,
  );
  expect(await reloader.rewrite([change('a.yaml', area('New'))], { dryRun: true })).toMatchObject({ ok: true });
  expect([s.saved(), read('a.yaml'), await story('a')]).toEqual([before, area('A'), ['1 the server: loaded at start']]);

  await reloader.reload(undefined);
  expect(['a', 'b', 'c'].map(hallOf)).toEqual(['A', undefined, 'C']);
});

test('a dry run refuses what the reload would refuse', async () => {
  const { reloader, write } = await site({ 'a.yaml': area('A') });
  write('a.yaml', 'rooms: []\nobjects: [{ id: cup, name: a cup }]\n');
  const report = await reloader.reload('a', { dryRun: true });
  expect(report.ok).toBe(false);
  expect((await reloader.reload('a')).lines).toEqual(report.lines);
});

test('an edit is written through a link, keeps the mode and leaves nothing behind', async () => {
  const folder = temporaryFolder();
  mkdirSync(join(folder, 'backup'));
  writeFileSync(join(folder, 'backup', 'a.yaml'), area('A'));
  symlinkSync(join('backup', 'a.yaml'), join(folder, 'a.yaml'));
  const { edit, path, read, names, hallOf } = await site({}, { folder });
  chmodSync(path('a.yaml'), 0o664);
  expect(await edit('a.yaml', area('New'))).toMatchObject({ ok: true });
  expect([hallOf('a'), read('backup/a.yaml'), names()]).toEqual(['New', area('New'), ['a.yaml', 'backup']]);
  expect([statSync(path('a.yaml')).mode & 0o777, lstatSync(path('a.yaml')).isSymbolicLink()]).toEqual([0o664, true]);
});

test('several areas are checked together, and none is written if one is wrong', async () => {
  const { reloader, change, read, names } = await site(TWO);
  const link = (to) =>
    reloader.rewrite([change('a.yaml', area('A', 'north: c:hall')), change('c.yaml', area('C', `south: ${to}`))]);
  expect(await link('a:hal')).toMatchObject({ ok: false, problems: [{ severity: 'error', file: 'c.yaml', line: 5 }] });
  expect([read('a.yaml'), names()]).toEqual([area('A'), ['a.yaml', 'b.yaml']]);
  expect(await link('a:hall')).toMatchObject({ ok: true, problems: [] });
  expect(read('c.yaml')).toBe(area('C', 'south: a:hall'));
});

test('a file that is not as expected is never overwritten', async () => {
  const { reloader, change, write, read } = await site(TWO);
  const [stale, twin] = [change('a.yaml', area('New')), change('c.yaml', area('New'))];
  write('a.yaml', area('By hand'));
  write('c.yaml', area('By hand'));
  expect(await reloader.rewrite([stale])).toEqual(refused(/a\.yaml has been changed on disk/));
  expect(await reloader.rewrite([twin])).toEqual(refused(/already a file called c\.yaml/));
  expect([read('a.yaml'), read('c.yaml')]).toEqual([area('By hand'), area('By hand')]);
});

test('a save during the check wins, and the files written before it are put back', async () => {
  const { reloader, change, write, read, names, hallOf } = await site(TWO, {
    afterReading: () => write('b.yaml', area('By hand')),
  });
  const changes = ['a.yaml', 'c.yaml', 'b.yaml'].map((name) => change(name, area('New')));
  expect(await reloader.rewrite(changes)).toEqual(refused(/b\.yaml has been changed on disk/));
  expect([read('a.yaml'), read('b.yaml'), names(), hallOf('a')]).toEqual([
    area('A'),
    area('By hand'),
    ['a.yaml', 'b.yaml'],
    'A',
  ]);
});

test('the files are put back when the swap is refused or fails', async () => {
  const { reloader, change, read, names, story } = await site(TWO);
  const changes = [change('a.yaml', area('New')), change('b.yaml', undefined), change('c.yaml', area('C'))];
  expect(await reloader.rewrite(changes, { objection: () => 'No.' })).toMatchObject({ ok: false, lines: ['No.'] });
  const objection = () => {
    throw new Error('a fault');
  };
  await expect(reloader.rewrite(changes, { objection })).rejects.toThrow('a fault');
  expect(Object.fromEntries(names().map((name) => [name, read(name)]))).toEqual(TWO);
  expect(await story('a')).toHaveLength(1);
});

test('of two edits made at once from the same text, the second is refused', async () => {
  const { edit, hallOf } = await site(TWO);
  const reports = await Promise.all([edit('a.yaml', area('First')), edit('a.yaml', area('Second'))]);
  expect([...reports.map(({ ok }) => ok), hallOf('a')]).toEqual([true, false, 'First']);
});

test('an edit is refused for a read-only file, one that no list names, and the loss of the start', async () => {
  const { edit, path, names } = await site(
    { ...TWO, 'area.lst': 'a.yaml b.yaml' },
    { settings: { 'world.start': 'b:hall' } },
  );
  chmodSync(path('a.yaml'), 0o444);
  expect(await edit('a.yaml', area('New'))).toEqual(refused(/a\.yaml is marked read-only/));
  expect(await edit('c.yaml', area('C'))).toEqual(refused(/would not be loaded/));
  expect(await edit('b.yaml', area('B').replace('hall', 'yard'))).toEqual(refused(/world\.start/));
  expect(await edit('b.yaml', area('New'))).toMatchObject({ ok: true });
  expect(names()).toEqual(['a.yaml', 'area.lst', 'b.yaml']);
});

test("an edit may not break another area's exit, but another's unloaded mistake does not hinder it", async () => {
  const { edit, write, hallOf } = await site({ ...TWO, 'c.yaml': area('C', 'north: b:hall') });
  const withoutHall = area('B').replace('hall', 'yard');
  expect(await edit('b.yaml', withoutHall)).toMatchObject({ ok: false, problems: [{ file: 'c.yaml' }] });
  write('b.yaml', withoutHall);
  expect(await edit('a.yaml', area('New'))).toMatchObject({ ok: true });
  expect([hallOf('a'), hallOf('b')]).toEqual(['New', 'B']);
});

test('only a changed file is parsed again, even if its size and date are the same', async () => {
  const { folder, write, path } = await site(TWO);
  const reader = readerOf({ paths: [folder], plugins: [] });
  const rooms = async () => (await reader({ loaded: new Map() })).changed.map((each) => each.rooms);
  utimesSync(path('a.yaml'), 1, 1);
  const [, b] = await rooms();
  write('a.yaml', area('Z'));
  utimesSync(path('a.yaml'), 1, 1);
  const again = await rooms();
  expect(again[0][0].name).toBe('Z');
  expect(again[1]).toBe(b);
});

test("the world's loop is handed nothing of other areas but their ids", async () => {
  const handed = [];
  const { edit } = await site(
    { ...TWO, 'b.yaml': area('B', 'north: far:away') },
    { afterReading: (fresh) => handed.push(fresh) },
  );
  await edit('a.yaml', area('New'));
  expect(handed).toMatchObject([{ ids: ['a', 'b'], changed: [{ id: 'a' }], texts: [{ id: 'a' }], problems: [] }]);
});
