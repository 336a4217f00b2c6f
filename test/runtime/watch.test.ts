import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { applyReload, describePlan, planReload } from '../../server/engine/index.ts';
import { areaIdOfFile, describeProblem, readAreas } from '../../server/formats/index.ts';
import { Watch } from '../../server/runtime/watch/index.ts';
import { matters, rootsOf, watchSaves } from '../../server/runtime/watch/saves.ts';
import { LONG_STILL_MS, SHORT_STILL_MS } from '../../server/runtime/watch/settling.ts';
import { scene } from '../support/scene.ts';
import { temporaryFolder } from '../support/server.ts';

const room = (id, name = id) => `  - id: ${id}\n    name: ${name}\n    description: Bare.\n`;
const area = (...rooms) => `rooms:\n${rooms.join('')}`;
const INN = area(room('hall'), room('yard'), room('shed'));
const RENAMED = INN.replace('name: hall', 'name: Great Hall');
const HILL = area(room('top'));

/** The real engine and readers, with files in memory and a clock that is turned by hand. Ada stands in `inn:shed`. */
async function watched() {
  const files = new Map(Object.entries({ 'inn.yaml': INN, 'hill.yaml': HILL }));
  const s = await scene(Object.fromEntries(files));
  const { world } = s;
  const ada = s.join('Ada', 'builder');
  ada.types('goto inn:shed');
  const [said, timers] = [[], new Set()];
  const state = { now: 0, readings: 0, duringReading: [] };

  async function reload(only, objection) {
    state.readings += 1;
    const bytes = [...files].map(([name, text]) => ({ name, bytes: Buffer.from(text) }));
    const { areas, problems } = await readAreas(bytes, world.rules);
    state.duringReading.shift()?.();
    const isWanted = (id) => only === undefined || id === only;
    const errors = problems.filter(({ severity, file }) => severity === 'error' && isWanted(areaIdOfFile(file)));
    if (errors.length > 0) return { ok: false, lines: errors.map(describeProblem) };
    const isNew = ({ id, source }) => world.atlas.areas.get(id)?.source.fingerprint !== source.fingerprint;
    const gone = [...world.atlas.areas.keys()].filter((id) => isWanted(id) && !areas.some((each) => each.id === id));
    const plan = planReload(
      world.atlas,
      areas.filter((each) => isWanted(each.id) && isNew(each)),
      gone,
    );
    const why = plan.length > 0 ? objection(plan) : undefined;
    if (why) return { ok: false, lines: [why] };
    applyReload(world, plan);
    return { ok: true, lines: describePlan(plan) };
  }
  function delay(ms, then) {
    const timer = { at: state.now + ms, then };
    timers.add(timer);
    return () => timers.delete(timer);
  }
  const watch = new Watch({ world, reload, delay, announce: ({ lines }) => said.push(lines.join('\n')) });
  return {
    s,
    ada,
    watch,
    state,
    hallName: () => world.atlas.rooms.get('inn:hall').name,
    heard: () => said.splice(0),
    save(name, text) {
      if (text === undefined) files.delete(name);
      else files.set(name, text);
      watch.noteChange(`/world/${name}`);
    },
    async pass(ms) {
      const end = state.now + ms;
      for (;;) {
        const [next] = [...timers].filter(({ at }) => at <= end).toSorted((a, b) => a.at - b.at);
        state.now = next?.at ?? end;
        if (!next) return;
        timers.delete(next);
        next.then();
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
  for (let length = 0; length <= RENAMED.length; length++) {
    w.save('inn.yaml', RENAMED.slice(0, length));
    await w.pass(10 * LONG_STILL_MS);
    expect(w.ada.entity.place, `after ${length} bytes`).toBe('inn:shed');
  }
  expect(w.heard()).toContain(
    'inn.yaml may be only half saved: it has lost its last 2 rooms, with 1 player there. Nothing was changed. If you meant that, type "reload inn".',
  );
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
    () => w.save('inn.yaml', 'rooms: ['),
    () => w.save('inn.yaml', INN),
  );
  w.save('inn.yaml', RENAMED);
  await w.pass(2 * LONG_STILL_MS);
  expect([w.state.readings, w.hallName(), w.heard()]).toEqual([3, 'hall', []]);
});

test('a change that is in the game already gets no second word', async () => {
  const w = await watched();
  w.save('inn.yaml', RENAMED);
  await w.s.reload({ 'inn.yaml': RENAMED, 'hill.yaml': HILL });
  const { edition } = w.s.world.atlas;
  await w.pass(LONG_STILL_MS);
  expect([w.s.world.atlas.edition, w.heard()]).toEqual([edition, []]);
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
