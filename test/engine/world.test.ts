import { expect, test } from 'vitest';
import { z } from 'zod';
import { command, here, mode, refuse, seconds, state, timer } from '../../server/engine/index.ts';
import { scene } from '../support/scene.ts';

const AREA = `
name: Test
rooms:
  - { id: hall, name: Hall, objects: [lamp, { object: box, contains: [coin] }, coin] }
objects:
  - { id: lamp, name: a lamp }
  - { id: coin, name: a coin }
  - { id: box, name: a box, type: container }
`;
const tally = state('test.tally', z.number());
const bell = timer('test.bell', (world, owner) => world.reply(world.entity(owner), 'Ding.'));
const bomb = timer('test.bomb', (world, owner) => {
  world.set(tally, owner, 99);
  throw new Error('bang');
});

function meddle({ world, actor }) {
  const [lamp, box, coin] = world.contents(here(world, actor));
  world.move(lamp, actor);
  world.remove(box);
  world.setValues(coin, [1, 2, 3, 4, 5]);
  world.createObject(world.atlas.objects.get('test:coin'), actor);
  world.set(tally, actor, world.dice.below(6));
  world.after(1, bell, actor);
  world.tell('{Actor} {meddle}.', { actor });
}
const feature = {
  name: 'test',
  timers: [bell, bomb],
  commands: [
    command({ syntax: 'balk', help: 'Test.', run: (call) => (meddle(call), refuse('No.')) }),
    command({ syntax: 'crash', help: 'Test.', run: (call) => (meddle(call), JSON.parse('{')) }),
  ],
};

function snapshot(world) {
  const entities = [...world.entities.all()].toSorted((a, b) => a.id - b.id);
  return structuredClone({
    entities,
    contents: ['test:hall', ...entities.map(({ id }) => id)].map((place) => world.contents(place).map(({ id }) => id)),
    tallies: world.ownersOf(tally),
    counters: world.takeChanges().counters,
  });
}

test.each([
  ['balk', 'No.', 0],
  ['crash', /^Sorry/, 1],
])('%s leaves no trace of what it had done', async (line, reply, faults) => {
  const s = await scene(AREA, { features: [feature], allowFaults: true });
  const [ada, bo] = s.cast('Ada', 'Bo');
  const before = snapshot(s.world);
  ada.types(line);
  expect(snapshot(s.world)).toEqual(before);
  s.wait(1);
  ada.sees(reply);
  bo.sees();
  expect(s.faults).toHaveLength(faults);
});

test('a timer fires once at its pulse, across a restart', async () => {
  const s = await scene(AREA, { features: [feature] });
  const [ada] = s.cast('Ada');
  s.world.after(seconds(2), bell, ada.entity);
  s.pulses(3);
  await s.restart();
  s.pulses(4);
  ada.sees();
  s.pulses(1);
  ada.sees('Ding.');
  s.wait(5);
  ada.sees();
});

test('a timer that is started over or cancelled does not fire at its old time', async () => {
  const s = await scene(AREA, { features: [feature] });
  const [ada, bo] = s.cast('Ada', 'Bo');
  for (const { entity } of [ada, bo]) s.world.after(2, bell, entity);
  s.world.after(5, bell, ada.entity);
  s.world.cancel(bell, bo.entity);
  s.pulses(4);
  ada.sees();
  s.pulses(1);
  ada.sees('Ding.');
  bo.sees();
});

test('a timer that throws is undone, and the others of its pulse still fire', async () => {
  const s = await scene(AREA, { features: [feature], allowFaults: true });
  const [ada] = s.cast('Ada');
  s.world.after(1, bomb, 'fuse');
  s.world.after(1, bell, ada.entity);
  s.pulses(3);
  ada.sees('Ding.');
  expect(s.world.get(tally, 'fuse')).toBeUndefined();
  expect(s.faults).toHaveLength(1);
});

test('a mode whose prompt throws is closed', async () => {
  const broken = mode({
    name: 'test.broken',
    schema: z.number(),
    prompt: () => JSON.parse('{'),
    input: () => undefined,
  });
  const s = await scene(AREA, { features: [{ name: 'test', modes: [broken] }], allowFaults: true });
  const [ada] = s.cast('Ada');
  broken.open(s.world, ada.entity, 1);
  expect([ada.prompt, ada.prompt, s.faults.length]).toEqual(['> ', '> ', 1]);
});

test('a restart brings back every entity, in its order', async () => {
  const s = await scene(AREA);
  const [ada] = s.cast('Ada');
  ada.types('get coin', 'get lamp', 'drop coin', 'get coin from box');
  const before = snapshot(s.world);
  await s.restart();
  expect(snapshot(s.world)).toEqual(before);
});

test('a room-wide sentence goes out once for each way of seeing it', async () => {
  const s = await scene(AREA);
  const [ada, bo] = s.cast('Ada', 'Bo', 'Cyd', 'Dee', 'Eve');
  s.world.tell('{Actor} {wave} to {target}.', { actor: ada.entity, target: bo.entity });
  expect(s.world.takeDeliveries().map(({ to }) => to.length)).toEqual([1, 1, 3]);
});

test('a private thing exists for its owner alone', async () => {
  const s = await scene(`${AREA}  - { id: ghost, name: a ghost light }`);
  const [ada, bo] = s.cast('Ada', 'Bo');
  s.world.createObject(s.world.atlas.objects.get('test:ghost'), 'test:hall', { privateTo: ada.entity });
  expect(ada.asks('look')).toMatch(/ghost light/i);
  expect(bo.asks('look')).not.toMatch(/ghost/i);
  expect(bo.asks('get ghost')).toBe('You see no "ghost" here.');
});
