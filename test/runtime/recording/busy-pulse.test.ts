import { afterEach, expect, test, vi } from 'vitest';
import { command, openWorld, timer } from '../../../server/engine/index.ts';
import { Meter } from '../../../server/runtime/meter.ts';
import { replayed, studio } from './studio.ts';

const BELLS = Array.from({ length: 20 }, (_, index) => `bell-${String(index).padStart(2, '0')}`);

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

/** Twenty bells far apart and two gongs in Ada's room are due at the next pulse. Each outlasts a slice. */
async function belfry(meter?: Meter) {
  let clock = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => clock);
  const ring = (world, owner) => {
    clock += 5;
    const text = `${typeof owner === 'number' ? 'gong' : owner} ${world.dice.below(1000)}`;
    world.show([...world.entities.online], { kind: 'sentence', topic: 'test', text });
  };
  const [bell, gong] = [timer('test.bell', ring), timer('test.gong', ring)];
  const wind = command({
    syntax: 'wind',
    help: 'Winds.',
    run({ world, actor }) {
      for (const owner of [actor, ...BELLS]) world.after(1, bell, owner);
      world.after(1, gong, actor);
    },
  });
  const muffle = command({
    syntax: 'muffle',
    help: 'Muffles.',
    run({ world }) {
      world.cancel(bell, BELLS.at(-1));
      ring(world, 'muffled');
    },
  });
  const plugins = [{ name: 'test', timers: [bell, gong], commands: [wind, muffle] }];
  const set = await studio({ plugins, meter });
  const ada = await set.visitor('guest Ada', 'wind');
  const heard = () => set.sent.flatMap(({ view }) => (view?.topic === 'test' ? view.text.split(' ')[0] : []));
  return { ...set, ada, plugins, heard };
}

test('a command gets in between the rooms of a busy pulse, and the recording replays exactly', async () => {
  const { host, ada, plugins, heard, finish } = await belfry(new Meter());
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  host.pulse();
  await ada.types('muffle');
  await vi.runAllTimersAsync();
  await host.save();
  expect(heard().slice(0, 3)).toEqual(['gong', 'gong', 'muffled']);
  expect(heard().slice(3)).toEqual(BELLS.slice(0, -1));
  expect(await replayed(finish(), { plugins, quiet: true })).toMatchObject({ divergences: 0, damage: [], applied: 0 });
});

test('a full recording starts afresh at a busy pulse too', async () => {
  const { host, reel, plugins, finish } = await belfry(new Meter());
  reel.isFull = true;
  host.pulse();
  await host.stop();
  const replay = await replayed(finish(), { plugins });
  expect(replay.printed).toContain('goes on from a full recording');
  expect(replay).toMatchObject({ divergences: 0, damage: [] });
});

test('a world that ends in the middle of a pulse leaves the other timers to the next', async () => {
  const { host } = await belfry(new Meter());
  host.pulse();
  const { rules, atlas } = host.world;
  const next = openWorld({
    rules,
    areas: [...atlas.areas.values()],
    saved: host.world.snapshot(),
    onFault: (error) => expect.fail(String(error)),
  });
  await host.stop();
  const bell = rules.timers.find(({ name }) => name === 'test.bell');
  expect(next.ownersOf(bell.slot)).toEqual(BELLS);
  next.pulse();
  expect(next.ownersOf(bell.slot)).toEqual([]);
});

test('a busy pulse is over before the next begins, and before the world stops', async () => {
  const { host, ada, heard } = await belfry(new Meter());
  host.pulse();
  host.pulse();
  await host.save();
  expect(heard()).toHaveLength(22);
  await ada.types('wind');
  host.pulse();
  await host.stop();
  expect(heard()).toHaveLength(44);
});

test('a host that keeps no time runs every pulse whole', async () => {
  const { host, ada, heard } = await belfry();
  host.pulse();
  await ada.types('muffle');
  expect(heard()).toEqual(['gong', ...BELLS, 'gong', 'muffled']);
});
