import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Watch } from '../../server/runtime/watch/index.ts';
import { matters, rootsOf, watchSaves } from '../../server/runtime/watch/saves.ts';
import { LONG_STILL_MS, SHORT_STILL_MS } from '../../server/runtime/watch/settling.ts';
import { temporaryFolder } from '../support/server.ts';
import { workshopOn } from '../support/workshop.ts';

const room = (id, name = id) => `  - id: ${id}\n    name: ${name}\n    description: Bare.\n`;
const area = (...rooms) => `rooms:\n${rooms.join('')}`;
const INN = area(room('hall'), room('yard'), room('shed'));
const RENAMED = INN.replace('name: hall', 'name: Great Hall');
const HILL = area(room('top'));

/** The real workshop on real files, with a clock that is turned by hand. Ada stands in `inn:shed`. */
async function watched() {
  const shop = await workshopOn({ 'inn.yaml': INN, 'hill.yaml': HILL });
  const { world, folder, workshop } = shop;
  const ada = shop.join('Ada', 'builder');
  ada.types('goto inn:shed');
  const [said, timers] = [[], new Set()];
  const state = { now: 0, readings: 0, duringReading: [] };

  function reload(only, objection) {
    state.readings += 1;
    state.duringReading.shift()?.();
    return workshop.reloadSaved(only, objection);
  }
  function delay(ms, ring) {
    const timer = { at: state.now + ms, ring };
    timers.add(timer);
    return () => timers.delete(timer);
  }
  const watch = new Watch({ world, reload, announce: ({ lines }) => said.push(lines.join('\n')) }, delay);
  return {
    ...shop,
    ada,
    watch,
    state,
    hallName: () => world.atlas.rooms.get('inn:hall').name,
    heard: () => said.splice(0),
    save(name, text) {
      if (text === undefined) rmSync(join(folder, name));
      else shop.write(name, text);
      watch.noteChange(join(folder, name));
    },
    async pass(ms) {
      const end = state.now + ms;
      for (;;) {
        const [next] = [...timers].filter(({ at }) => at <= end).toSorted((a, b) => a.at - b.at);
        state.now = next?.at ?? end;
        if (!next) return;
        timers.delete(next);
        next.ring();
        await watch.idle();
      }
    },
  };
}

test('a save in many steps is read once, when the files lie still', async () => {
  const w = await watched();
  for (const text of [undefined, '', RENAMED.slice(0, 20), RENAMED]) {
    w.save('inn.yaml', text);
    await w.pass(SHORT_STILL_MS - 1);
  }
  expect(w.state.readings).toBe(0);
  await w.pass(1);
  expect(w.hallName()).toBe('Great Hall');
  await w.pass(LONG_STILL_MS);
  expect([w.state.readings, w.heard().length]).toEqual([1, 1]);
});

test('wherever a save stalls, and for however long, nobody is moved', async () => {
  const w = await watched();
  for (let length = 0; length < RENAMED.length; length += 3) {
    w.save('inn.yaml', RENAMED.slice(0, length));
    await w.pass(10 * LONG_STILL_MS);
    expect(w.ada.entity.place, `after ${length} bytes`).toBe('inn:shed');
  }
  expect(w.heard()).toContain(
    'inn.yaml may be only half saved: it has lost its last 2 rooms, with 1 player there. Nothing was changed. If you meant that, type "reload inn".',
  );
  w.save('inn.yaml', RENAMED);
  await w.pass(SHORT_STILL_MS);
  expect(w.hallName()).toBe('Great Hall');
});

test('a file that is deleted and made again was never gone', async () => {
  const w = await watched();
  w.save('inn.yaml', undefined);
  await w.pass(LONG_STILL_MS - 1);
  w.save('inn.yaml', INN);
  await w.pass(LONG_STILL_MS);
  expect([w.ada.entity.place, w.heard()]).toEqual(['inn:shed', []]);
});

test('nor is there a complaint while the folder is empty for a moment', async () => {
  const w = await watched();
  for (const name of ['inn.yaml', 'hill.yaml']) w.save(name, undefined);
  await w.pass(LONG_STILL_MS - 1);
  expect(w.heard()).toEqual([]);
  await w.pass(1);
  expect(w.heard()[0]).toContain('no area files');
});

test('a new file comes at once, and a removal after the long wait', async () => {
  const w = await watched();
  w.save('cave.yaml', area(room('mouth')));
  await w.pass(SHORT_STILL_MS);
  expect(w.heard()).toEqual([expect.stringContaining('cave: new area')]);
  w.ada.types('goto inn:yard');
  w.save('inn.yaml', area(room('hall'), room('shed')));
  w.save('cave.yaml', undefined);
  await w.pass(LONG_STILL_MS - 1);
  expect([w.ada.entity.place, w.heard()]).toEqual(['inn:yard', []]);
  await w.pass(1);
  expect([w.ada.entity.place, w.heard()]).toEqual(['inn:hall', [expect.stringContaining('cave: area removed')]]);
});

test('what was read while a file was changing is neither applied nor complained of', async () => {
  const w = await watched();
  w.state.duringReading.push(
    () => w.save('inn.yaml', RENAMED),
    () => w.save('inn.yaml', 'rooms: ['),
    () => w.save('inn.yaml', INN),
  );
  w.save('inn.yaml', RENAMED);
  await w.pass(2 * LONG_STILL_MS);
  expect([w.state.readings, w.hallName(), w.heard()]).toEqual([4, 'hall', []]);
});

test('an online edit gets no second version and no second word, and a save gets one of each', async () => {
  const w = await watched();
  const edits = { inn: [{ op: 'set', kind: 'room', label: 'hall', key: 'name', value: 'Lobby' }] };
  await w.ask({ action: 'edit', edits, summary: 'renamed' });
  w.watch.noteChange(join(w.folder, 'inn.yaml'));
  await w.pass(LONG_STILL_MS);
  expect([w.hallName(), w.state.readings, w.heard()]).toEqual(['Lobby', 1, []]);
  w.save('inn.yaml', RENAMED);
  await w.pass(LONG_STILL_MS);
  const { versions } = await w.ask({ action: 'history', area: 'inn' });
  expect(versions.map(({ who }) => who).toSorted()).toEqual(['the console', 'the server', 'the watcher']);
  expect([w.heard().length, w.audited.length]).toEqual([1, 2]);
});

test('a broken file is told of at each of its own saves, and holds up no other', async () => {
  const w = await watched();
  for (const text of ['rooms: [', 'rooms: [']) {
    w.save('hill.yaml', text);
    await w.pass(LONG_STILL_MS);
    expect(w.heard()).toEqual([expect.stringMatching(/^hill\.yaml:1:/)]);
  }
  w.save('inn.yaml', RENAMED);
  await w.pass(LONG_STILL_MS);
  expect([w.hallName(), w.heard()]).toEqual(['Great Hall', [expect.stringContaining('inn: 1 room changed')]]);
  w.save('hill.yaml', HILL);
  await w.pass(LONG_STILL_MS);
  expect(w.heard()).toEqual(['The area files have no errors now, and match the game.']);
});

test('nothing is read once it has stopped', async () => {
  const w = await watched();
  w.save('inn.yaml', RENAMED);
  await w.watch.stop();
  await w.pass(LONG_STILL_MS);
  expect(w.state.readings).toBe(0);
});

test("editors' own files and the server's are passed over", async () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'inn.yaml'), INN);
  const counted = async (path, data, names) => {
    const roots = await rootsOf([join(folder, path)], join(folder, data));
    return names.filter((name) => matters(join(folder, name), roots, join(folder, data)));
  };
  const noise = ['.inn.yaml.swp', '#inn.yaml#', '.#inn.yaml', 'inn.yaml~', '~$map.xlsx', '.~lock.map.csv#', '4913'];
  const others = ['inn.yaml.tmp', '.git/index', 'inn.walkthrough', 'data/world.sqlite-wal', 'data/x.yaml', '../x.yaml'];
  const real = ['inn.yaml', 'inn.rules.yaml', 'north/hill.are', 'area.lst', 'data/areas/copy.yaml'];
  expect(await counted('.', 'data', [...noise, ...others, ...real])).toEqual(real);
  expect(await counted('inn.yaml', 'data', ['hill.yaml', ...real.slice(0, 4)])).toEqual(real.slice(0, 2));
  expect(await counted('.', '.', ['world.sqlite-wal', 'running-areas/a.json', 'inn.yaml'])).toEqual(['inn.yaml']);
});

test('a named file is still followed after it has been replaced, and after it has been deleted', async () => {
  const folder = temporaryFolder();
  const [file, dataFolder] = [join(folder, 'inn.yaml'), join(folder, 'data')];
  writeFileSync(file, INN);
  mkdirSync(dataFolder);
  const listener = { noteChange() {}, noteFault: (error) => expect.unreachable(error) };
  onTestFinished(await watchSaves({ paths: [file], dataFolder }, listener));
  const noticed = (change) =>
    new Promise((resolve) => {
      listener.noteChange = resolve;
      change();
    });
  writeFileSync(`${file}.tmp`, RENAMED);
  expect(await noticed(() => renameSync(`${file}.tmp`, file))).toBe(file);
  expect(await noticed(() => rmSync(file))).toBe(file);
  expect(await noticed(() => writeFileSync(file, INN))).toBe(file);
});
