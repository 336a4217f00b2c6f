import { describe, expect, test } from 'vitest';
import { findCommand, homeRoom } from '../../server/engine/index.ts';
import { opponentOf } from '../../server/features/combat/index.ts';
import { setLevel } from '../../server/features/growth/index.ts';
import { adjustVitals, profileOf, updateProfile } from '../../server/features/sheet/index.ts';
import { plain } from '../../server/protocol/text.ts';
import { scene } from '../support/scene.ts';
import { areas, newcomer } from './world.ts';

const ours = areas.filter(({ id }) => ['town', 'countryside', 'warmworks'].includes(id));
const rooms = ours.flatMap((area) => area.rooms);
const STEPS = {
  north: [0, -1, 0],
  south: [0, 1, 0],
  east: [1, 0, 0],
  west: [-1, 0, 0],
  up: [0, 0, 1],
  down: [0, 0, -1],
};

test('at least 100 rooms lie on one map round the inn, and every way leads back', async () => {
  const [, { world }] = await newcomer();
  const squares = new Map([[homeRoom(world), [0, 0, 0]]]);
  for (const [room, square] of squares) {
    for (const { direction, to } of room.exits) {
      const next = world.atlas.destination(to);
      if (!rooms.includes(next) && next.id !== 'inn:porch') continue;
      const expected = square.map((value, axis) => value + STEPS[direction][axis]);
      if (!squares.has(next)) squares.set(next, expected);
      expect(squares.get(next), `${room.id} ${direction}`).toEqual(expected);
      expect(next.exits.map((exit) => exit.to)).toContain(room.id);
    }
  }
  expect(rooms.length).toBeGreaterThanOrEqual(100);
  expect(rooms.filter((room) => !squares.has(room))).toEqual([]);
  expect(new Set([...squares.values()].map(String)).size).toBe(squares.size);
});

test('every command that they teach exists', async () => {
  const [ada, { world }] = await newcomer();
  const taught = [...JSON.stringify(ours).matchAll(/(?:[Tt]ype|then|and|or) \\"([a-z]+)/g)].map(([, word]) => word);
  expect(taught.length).toBeGreaterThan(50);
  expect(taught.filter((word) => !findCommand(world, ada.entity, word))).toEqual([]);
});

test('the town is safe, but for its practice yard', () => {
  const unsafe = rooms.filter(({ id, flags }) => id.startsWith('town:') && !flags.includes('safe'));
  expect(unsafe.map(({ name }) => plain(name))).toEqual(['The Practice Yard']);
});

test('the lake needs a boat, which the boatyard sells', async () => {
  const [ada] = await newcomer();
  ada.goesTo('town:chandler').types('buy lantern', 'hold lantern');
  expect(ada.goesTo('countryside:jetty').asks('east')).toContain('boat');
  expect(ada.entity.place).toBe('countryside:jetty');
  ada.goesTo('town:boatyard').types('buy coracle').goesTo('countryside:jetty').types('east');
  expect(ada.entity.place).toBe('countryside:lake');
});

test('the pet shop sells a terrier that follows its owner', async () => {
  const [ada] = await newcomer();
  expect(ada.goesTo('town:pet-shop').asks('buy terrier', 'north')).toMatch(/terrier/);
});

test('the three quests lead one to the next, and the portal leads back', async () => {
  const [ada, { world }] = await newcomer();
  ada.goesTo('town:workshop').types('talk to sprocket', '1').goesTo('warmworks:office');
  ada.goesTo('town:workshop').types('give logbook to sprocket', 'hold lamp');
  const [wheel] = world.entities.instances('warmworks:wheel');
  world.move(wheel, ada.entity);
  ada.goesTo('warmworks:valve').goesTo('warmworks:nest');
  expect(ada.asks('enter steam', 'give coal to sprocket')).toContain('Order of the Kettle');
  expect(ada.asks('journal').match(/\(done\)/g)).toHaveLength(3);
});

describe.each([1, 2, 3])('Old Rime, with the dice at %i', (seed) => {
  /** Level-10 warriors in the best that the shops sell fight her to the end. Tells whether she fell. */
  async function fallsTo(...names) {
    const s = await scene(undefined, { areas, seed });
    const { world } = s;
    const party = s.cast(...names);
    for (const hero of party) {
      setLevel(world, hero.entity, 10);
      const practised = { sword: 75, parry: 75, 'shield-block': 75, 'second-attack': 75, 'enhanced-damage': 75 };
      updateProfile(world, hero.entity, { skills: { ...profileOf(world, hero.entity).skills, ...practised } });
      for (const id of ['broadsword', 'mail', 'cap', 'boots', 'leggings', 'buckler']) {
        world.createObject(world.atlas.objects.get(`town:${id}`), hero.entity);
      }
      adjustVitals(world, hero.entity, { hitPoints: 1000 });
      hero.types('wear all').goesTo('warmworks:lair');
    }
    const [dragon] = world.entities.instances('warmworks:rime');
    for (const hero of party) hero.types('kill dragon');
    expect(opponentOf(world, dragon)).toBeDefined();
    s.wait(180);
    return world.entity(dragon.id) === undefined;
  }

  test('beats one warrior', async () => expect(await fallsTo('Ada')).toBe(false));
  test('loses to three', async () => expect(await fallsTo('Ada', 'Bo', 'Cy')).toBe(true));
});
