import { describe, expect, test } from 'vitest';
import { areaLoaded } from '../../server/engine/index.ts';
import { makePet } from '../../server/features/groups/following.ts';
import { scene } from '../support/scene.ts';

const BEFORE = `
name: Test
rooms:
  - { id: hall, name: Hall, description: Old paint., exits: { north: shed }, objects: [lamp] }
  - { id: shed, name: Shed, exits: { south: hall }, objects: [rake, barrel], creatures: [cat] }
objects:
  - { id: lamp, name: a lamp, values: [1, 0, 0, 0, 0] }
  - { id: rake, name: a rake }
  - { id: barrel, name: a barrel }
creatures:
  - { id: cat, name: a cat }
`;
const BARE = 'name: Test\nrooms:\n  - { id: hall, name: Hall, description: New paint. }\n';
const defsOf = ({ world }) =>
  [...world.entities.all()].flatMap(({ def }) => def || []).toSorted((a, b) => a.localeCompare(b));

describe.each(['reload', 'restart'])('a %s on changed files', (how) => {
  test('shows the new text, keeps what is carried and adds nothing twice', async () => {
    const s = await scene(BEFORE);
    const [ada] = s.cast('Ada');
    ada.types('get lamp');
    const before = defsOf(s);
    await s[how](BEFORE.replace('Old paint', 'New paint').replace('a lamp', 'a shining lamp').replace('[1,', '[2,'));
    expect(ada.asks('look')).toContain('New paint.');
    expect(ada.asks('inventory')).toContain('a shining lamp');
    expect(s.world.contents(ada.entity)[0].values).toEqual([2, 0, 0, 0, 0]);
    expect(defsOf(s)).toEqual(before);
  });

  test('moves players and what they left out of a removed room, and tells them', async () => {
    const s = await scene(BEFORE);
    const [ada, bo] = s.cast('Ada', 'Bo');
    ada.types('get lamp', 'north', 'drop lamp', 'get rake');
    bo.types('north').leaves();
    s.forget();
    await s[how](BARE);
    expect(ada.read()).toContain('moved somewhere safe');
    expect(ada.asks('look')).toMatch(/^Hall[^]*lamp/);
    expect(ada.asks('inventory')).toContain('a rake');
    expect(defsOf(s)).toEqual(['test:lamp', 'test:rake']);
    bo.returns();
    expect(bo.read()).toMatch(/moved somewhere safe\.\nHall/);
    await s.restart();
    expect(ada.asks('drop rake')).toBe('You drop a rake.');
  });

  test('keeps a pet with its owner when their room is removed', async () => {
    const s = await scene(BEFORE);
    const [ada] = s.cast('Ada');
    ada.types('north');
    makePet(
      s.world,
      s.world.contents('test:shed').find(({ kind }) => kind === 'mobile'),
      ada.entity,
    );
    await s[how](`${BARE}creatures: [{ id: cat, name: a cat }]`);
    expect(ada.asks('look')).toMatch(/^Hall[^]*cat/);
  });

  const bagged = (objects, contains = '[gem]') =>
    `rooms: [{ id: hall, name: Hall, objects: [{ object: bag, contains: ${contains} }] }]\nobjects: [${objects}]`;
  const [BAG, GEM] = ['{ id: bag, name: a bag, type: container }', '{ id: gem, name: a gem }'];

  test('keeps what is in a bag that a player has put down', async () => {
    const s = await scene(bagged(`${BAG}, ${GEM}`));
    const [ada] = s.cast('Ada');
    ada.types('get bag', 'drop bag');
    await s[how](bagged(BAG, '[]'));
    expect(ada.asks('get gem from bag')).toBe('You take a gem from a bag.');
  });

  const tale = (...rooms) =>
    `realm: story\nrooms: [${rooms.map((id) => `{ id: ${id}, name: Room, finds: [key] }, `).join('')}{ id: end, name: End }]\n` +
    'objects: [{ id: key, name: a key }]';

  test('gives no second copy of a find whose room has a new id', async () => {
    const s = await scene(tale('gate'));
    s.cast('Ada')[0].types('get key');
    await s[how](tale('porch'));
    expect(defsOf(s)).toEqual(['test:key']);
  });

  test('lays out again a find that went with its room, once the room is back', async () => {
    const s = await scene(tale('gate'));
    const [ada] = s.cast('Ada');
    await s[how](tale());
    await s[how](tale('gate'));
    expect(ada.goesTo('test:gate').asks('get key')).toBe('You pick up a key.');
  });

  test('hands back town belongings to a player whose area has gone', async () => {
    const s = await scene({ 'test.yaml': BEFORE, 'cave.txt': '1:a cave:0:0:0:0:gold\n' });
    const [ada] = s.cast('Ada');
    ada.goesTo('test:hall').types('get lamp').goesTo('cave').types('get gold');
    await s[how](BEFORE);
    expect(ada.entity.place).toBe('test:hall');
    expect(ada.asks('inventory')).toContain('a lamp');
  });
});

test('a reload that fails half-way changes nothing', async () => {
  let armed = false;
  const listeners = [areaLoaded.listen(() => (armed ? JSON.parse('{') : undefined))];
  const s = await scene(BEFORE, { features: [{ name: 'test', listeners }] });
  const [ada] = s.cast('Ada');
  const shed = ada.asks('north', 'look');
  armed = true;
  await expect(s.reload(BARE)).rejects.toThrow(SyntaxError);
  ada.sees();
  expect(ada.asks('look')).toBe(shed);
});
