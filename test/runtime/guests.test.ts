import { expect, test } from 'vitest';
import { allPlayers, retire } from '../../server/engine/index.ts';
import { mostGuests, mostNewAccounts } from '../../server/runtime/logins/settings.ts';
import { hosted } from '../support/hosted.ts';
import { HALL, scene } from '../support/scene.ts';

test('a guest who stays away is cleared, and not one who is playing, came back or registered', async () => {
  const { after, wait, accounts, world } = await hosted({ settings: { 'limits.guestMinutes': 2 } });
  const [gone, , back, kept] = await Promise.all(['Ann', 'Bob', 'Cyd', 'Dee'].map((name) => after(`guest ${name}`)));
  await kept.asks('register long enough');
  for (const each of [gone, back, kept]) each.drops();
  await wait(110);
  expect(accounts.guests.size).toBe(3);
  (await after(/connect Cyd \w+/.exec(back.reply)[0])).drops();
  await wait(20);
  expect(['Ann', 'Bob', 'Cyd', 'Dee'].filter((name) => accounts.find(name))).toEqual(['Bob', 'Cyd', 'Dee']);
  expect(allPlayers(world).size).toBe(3);
  expect((await after('guest Ann')).reply).toContain('Welcome, Ann');
});

test('with every place taken a guest is refused, until one who has left gives way', async () => {
  const { after, wait } = await hosted({ settings: { 'limits.guests': 1 } });
  (await after('guest')).drops();
  expect((await after('guest')).reply).toContain('no room for another guest');
  await wait(601);
  expect((await after('guest')).reply).toContain('Exits');
});

test('a world may take no guests', async () => {
  const { after } = await hosted({ settings: { 'limits.guests': 0 } });
  expect((await after('guest')).reply).toContain('takes no guests');
});

test('raising the limit on logins leaves no other in the way of as many', async () => {
  const { world } = await scene(undefined, { settings: { 'limits.loginsPerMinute': 50_000 } });
  expect(Math.min(mostGuests(world), mostNewAccounts(world))).toBeGreaterThanOrEqual(50_000);
});

test('guests who leave do not overfill a room', async () => {
  const s = await scene(`${HALL}objects: [{ id: pebble, name: a pebble }]`, { settings: { 'limits.thingsInRoom': 3 } });
  const guests = s.cast('Ann', 'Bob');
  for (const guest of [...guests, ...guests])
    s.world.createObject(s.world.atlas.objects.resolve('pebble'), guest.entity);
  for (const guest of guests) {
    guest.leaves();
    retire(s.world, guest.entity);
  }
  expect([s.world.contents('test:hall').length, s.saved().entities.length]).toEqual([3, 3]);
});
