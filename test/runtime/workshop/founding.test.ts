import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { here } from '../../../server/engine/index.ts';
import { Rearrangement } from '../../../server/runtime/workshop/rearranging.ts';
import { bundledAreas } from '../../../server/runtime/world-files.ts';
import { FERRY } from '../../support/circle.mjs';
import { workshopOn, WREN } from '../../support/workshop.ts';
import { WORLDS } from '../../support/worlds.mjs';

const MILL = 'name: The Mill\nrooms:\n  - { id: yard, name: The Yard, description: Cobbles. }\n';
const editing = (area, ...edits) => ({ action: 'edit', edits: { [area]: edits }, summary: 'built' });
const retitle = (area) => editing(area, { op: 'setArea', key: 'name', value: 'Ours' });
const romArea = (vnum, to) =>
  `#AREA\nx.are~\nLane~\n{ 1 5} Us Lane~\n${vnum} ${vnum + 9}\n\n#ROOMS\n#${vnum}\nLane ${vnum}~\nMud.\n~\n0 0 0\n` +
  `D0\n~\ngate~\n1 -1 ${to}\nS\n#0\n\n#RESETS\nD 0 ${vnum} 0 1\nS\n\n#$\n`;

test('a new area is its maker’s, and closed to players until its check and walkthroughs pass', async () => {
  const {
    ask,
    write,
    read,
    join: arrive,
    world,
  } = await workshopOn({ 'mill.yaml': MILL, 'area.lst': 'mill.yaml\r\n$\r\n' });
  expect(await ask({ action: 'new', area: 'Attic', name: 'The "Top": #1' }, WREN)).toMatchObject({ ok: true });
  expect(read('area.lst')).toBe('mill.yaml\r\nattic.yaml\r\n$\r\n');
  expect(world.atlas.areas.get('attic')).toMatchObject({ name: 'The "Top": #1', draft: true });
  await ask(editing('mill', { op: 'link', room: 'yard', direction: 'up', to: 'attic:start' }));
  const pip = arrive('Pip');
  pip.types('up');
  expect(pip.read()).toContain('not open yet');

  const open = editing('attic', { op: 'setArea', key: 'draft', value: false });
  expect((await ask(open, WREN)).lines[0]).toContain('area publish attic');
  const { text, fingerprint } = (await ask({ action: 'source', area: 'attic' })).source;
  expect((await ask({ action: 'save', area: 'attic', text: text.replace(/^draft.*/m, ''), fingerprint })).ok).toBe(
    false,
  );
  write('attic.walkthrough', '> look\nA dragon\n');
  expect((await ask({ action: 'publish', area: 'attic' }, WREN)).lines.join('\n')).toMatch(/stays a draft[^]*1 failed/);
  expect(read('attic.yaml')).toBe(text);

  write('attic.walkthrough', '> look\nAn empty room\n');
  expect((await ask({ action: 'publish', area: 'attic' }, WREN)).lines.join('\n')).toMatch(/is open[^]*1 passed/);
  pip.types('up');
  expect(here(world, pip.entity).id).toBe('attic:start');
});

test('a new area takes no name that is a path, a device or a file already', async () => {
  const { ask, folder } = await workshopOn({ 'mill.yaml': MILL, 'notes.yaml': 'shopping: [eggs]\n' });
  symlinkSync(join(folder, '../far.yaml'), join(folder, 'trap.yaml'));
  const before = readdirSync(join(folder, '..'), { recursive: true });
  const ids = ['../x', '..\\x', '/x', 'a:b', 'a.rules', '', 'x'.repeat(41), 'CON', 'lpt1', 'mudwright', 'games'];
  for (const area of [...ids, 'MILL', 'notes', 'trap'])
    expect((await ask({ action: 'new', area })).ok, area).toBe(false);
  expect(readdirSync(join(folder, '..'), { recursive: true })).toEqual(before);
});

test('a converted area keeps its source, its place in the list, its vnums and its state', async () => {
  const files = { 'b.are': romArea(100, 200), 'a.are': romArea(200, 100), 'area.lst': 'b.are\na.are\n$\n' };
  const { ask, read, wren, world, areasOnDisk, folder } = await workshopOn(files);
  wren.types('open north');
  expect(await ask(retitle('b'))).toMatchObject({ ok: false, mustAdopt: 'b' });
  expect(await ask({ action: 'adopt', area: 'b' })).toMatchObject({ ok: true });
  expect([read('b.are.orig'), read('area.lst')]).toEqual([files['b.are'], 'b.yaml\na.are\n$\n']);
  wren.types('north');
  expect(here(world, wren.entity).id).toBe('a:200');
  wren.types('open north');
  wren.types('north');
  expect(here(world, wren.entity).id).toBe('b:100');
  await ask({ action: 'undo', area: 'b' });
  expect([existsSync(join(folder, 'b.are')), read('b.yaml')]).toEqual([false, expect.stringContaining('rooms:')]);
  expect(await ask(retitle('b'))).toMatchObject({ ok: true });
  expect((await areasOnDisk()).map(({ name }) => name)).toEqual(['Ours', 'Lane']);
});

const indexes = Object.fromEntries(
  Object.keys(FERRY).map((name) => [`${name.slice(0, 3)}/index`, `${name.slice(4)}\n$\n`]),
);
const alone = (folder) => ({ paths: [join(folder, 'hall.are')] });

test.each([
  ['a zone in several files', '7', { ...FERRY, ...indexes }],
  ['a file that is served by itself', 'hall', WORLDS.rom(2), alone],
  ['a colon file', 'hall', WORLDS.colon(3)],
  ['a map with rules', 'hall', { ...WORLDS.csv(4), 'hall.rules.yaml': 'name: Hall\n' }],
])('%s is adopted, and is the same area at the next start', async (_, area, files, placeIn) => {
  const { ask, areasOnDisk, read, world } = await workshopOn(files, placeIn);
  const rooms = [...world.atlas.rooms.ids()];
  expect(await ask({ action: 'adopt', area })).toMatchObject({ ok: true });
  expect(await ask(retitle(area))).toMatchObject({ ok: true });
  expect(await areasOnDisk()).toMatchObject([{ id: area, name: 'Ours', rooms: rooms.map((id) => ({ id })) }]);
  for (const name of Object.keys(files).filter((each) => !(each in indexes)))
    expect(read(`${name}.orig`)).toBe(files[name]);
});

test('an adoption never writes over a file that is there', async () => {
  const { ask, write, read, folder } = await workshopOn({ 'b.are': romArea(100, 100), 'area.lst': 'b.are\n$\n' });
  write('b.yaml', 'mine: true\n');
  expect((await ask({ action: 'adopt', area: 'b' })).ok).toBe(false);
  expect([read('b.yaml'), readdirSync(folder).sort()]).toEqual(['mine: true\n', ['area.lst', 'b.are', 'b.yaml']]);
});

test('a bundled area is copied, and the copy is used from then on', async () => {
  const { ask, read, areasOnDisk, world } = await workshopOn({}, (copies) => ({ paths: [], copies }));
  const bundled = () => readFileSync(join(bundledAreas(), 'inn.yaml'), 'utf8');
  const [original, ids] = [bundled(), [...world.atlas.areas.keys()]];
  expect(await ask(retitle('inn'))).toMatchObject({ ok: false, mustAdopt: 'inn' });
  expect(await ask({ action: 'adopt', area: 'inn' })).toMatchObject({ ok: true });
  expect(await ask(retitle('inn'))).toMatchObject({ ok: true });
  expect([bundled(), read('inn.yaml')]).toEqual([original, original.replace(/^name: .*/m, 'name: Ours')]);
  const restarted = await areasOnDisk();
  expect(restarted.map(({ id }) => id)).toEqual(ids);
  expect(restarted.find(({ id }) => id === 'inn').name).toBe('Ours');
  expect(await ask({ action: 'undo', area: 'inn' })).toMatchObject({ ok: true });
  expect(read('inn.yaml')).toBe(original);
});

test('a rearrangement that the world refuses is taken back whole', async () => {
  const files = { 'b.are': romArea(100, 100), 'area.lst': '\uFEFFB.ARE # The lane\r\n$\r\n' };
  const { read, folder } = await workshopOn(files);
  await Rearrangement.attempt(folder, async (steps) => {
    await steps.create(join(folder, 'b.yaml'), MILL);
    await steps.supersede(join(folder, 'b.are'), join(folder, 'b.yaml'));
    expect(read('area.lst')).toBe('\uFEFFb.yaml # The lane\r\n$\r\n');
    return { ok: false, lines: [] };
  });
  expect(Object.fromEntries(readdirSync(folder).map((name) => [name, read(name)]))).toEqual(files);
});

test('taking a rearrangement back spares whatever was saved meanwhile', async () => {
  const { read, write, folder } = await workshopOn({ 'b.are': romArea(100, 100), 'area.lst': 'b.are\n$\n' });
  const names = ['b.are', 'b.yaml', 'area.lst'];
  await Rearrangement.attempt(folder, async (steps) => {
    await steps.create(join(folder, 'b.yaml'), MILL);
    await steps.supersede(join(folder, 'b.are'), join(folder, 'b.yaml'));
    for (const name of names) write(name, 'theirs');
    return { ok: false, lines: [] };
  });
  expect([...names, 'b.are.orig'].map(read)).toEqual(['theirs', 'theirs', 'theirs', romArea(100, 100)]);
});

test('to undo a new area takes it off the list, and its grant does not pass to a namesake', async () => {
  const { ask, read, areasOnDisk } = await workshopOn({ 'mill.yaml': MILL, 'area.lst': 'mill.yaml\n$\n' });
  await ask({ action: 'new', area: 'attic' }, WREN);
  expect(await ask({ action: 'undo', area: 'attic' }, WREN)).toMatchObject({ ok: true });
  expect([read('area.lst').includes('attic'), (await areasOnDisk()).length]).toEqual([false, 1]);
  expect(await ask({ action: 'new', area: 'attic' })).toMatchObject({ ok: true });
  expect((await ask(retitle('attic'), WREN)).lines[0]).toContain('not been granted');
});

test('publishing warns if the order of the files would move the start', async () => {
  const { ask } = await workshopOn({ 'mill.yaml': MILL });
  await ask({ action: 'new', area: 'attic' });
  expect((await ask({ action: 'publish', area: 'attic' })).lines.join(' ')).toContain('"startsWorld: true" in mill');
});
