import { expect, test } from 'vitest';
import { leaveCorpse } from '../../../server/features/combat/corpses.ts';
import { scene } from '../../support/scene.ts';

const AREA = `
name: Test
rooms:
  - id: hall
    name: The Hall
    description: A bare hall.
    triggers: [{ on: verb, verb: wish, do: [{ coins: 1 }, { give: pebble }] }]
objects:
  - { id: pebble, name: a pebble }
  - { id: sack, name: a sack, type: container }
`;
const FULL = 'There is no room for more here. A place holds 3 things at most.';

async function cramped() {
  const s = await scene(AREA, { settings: { 'limits.thingsInRoom': 3 } });
  const [admin] = s.cast('Admin');
  const make = (label, holder, options) => s.world.createObject(s.world.atlas.objects.resolve(label), holder, options);
  const count = (holder) => s.world.contents(holder).filter(({ kind }) => kind === 'object').length;
  return { s, admin, make, count, hall: admin.entity.place };
}

test('what does not fit in a room stays in the hand, and "load" is refused', async () => {
  const { admin, make, count, hall } = await cramped();
  for (let made = 0; made < 5; made++) make('pebble', admin.entity);
  expect(admin.asks('drop all')).toContain(FULL);
  expect([count(hall), count(admin.entity)]).toEqual([3, 2]);
  expect(admin.asks('load pebble')).toBe(FULL);
  expect(admin.asks('get pebble', 'load pebble')).toContain('appear');
});

test('a container hides nothing from the count, and one that is carried is no part of the room', async () => {
  const { admin, make, count, hall } = await cramped();
  const sack = make('sack', admin.entity);
  for (let made = 0; made < 4; made++) make('pebble', admin.entity);
  admin.types('put all.pebble in sack');
  expect([count(sack), admin.asks('drop sack')]).toEqual([4, FULL]);
  expect(admin.asks('get all from sack', 'drop sack', 'put all in sack')).toContain(FULL);
  expect([count(hall), count(sack), count(admin.entity)]).toEqual([1, 2, 2]);
});

test('players and their private things take no space, and a corpse goes in regardless', async () => {
  const { s, admin, make, count, hall } = await cramped();
  const [bo] = s.cast('Bob', 'Cyd', 'Dee');
  for (let made = 0; made < 3; made++) make('pebble', hall, { privateTo: bo.entity });
  expect(admin.asks('load pebble', 'load pebble', 'load pebble')).toContain('appear');
  make('sack', bo.entity);
  expect([count(leaveCorpse(s.world, bo.entity)), count(hall)]).toEqual([1, 7]);
});

test("a trigger's endless gift stops, and the command that asked for it is undone whole", async () => {
  const { s, admin, count } = await cramped();
  admin.types('wish', 'wish', 'wish');
  const before = s.saved();
  expect(admin.asks('wish')).toBe('You have too many things to be given another. Drop some first.');
  expect([count(admin.entity), s.saved()]).toEqual([3, before]);
});
