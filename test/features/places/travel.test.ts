import { describe, expect, test } from 'vitest';
import { isBusy } from '../../../server/engine/index.ts';
import { exitsOf, walk } from '../../../server/features/movement/index.ts';
import { adjustVitals, updateProfile, vitalsOf } from '../../../server/features/sheet/index.ts';
import { randomRoom, whyKeptOut } from '../../../server/features/terrain/index.ts';
import { land, LAND } from './land.ts';

const withBooth = (flags) => LAND.replace('flags: [private, no-recall, nowhere]', flags);

describe('terrain', () => {
  test.each([
    ['hall', 'down', undefined, 0],
    ['hall', 'north', undefined, 1],
    ['street', 'north', undefined, 2],
    ['wood', 'north', undefined, 4],
    ['wood', 'north', 'haste', 2],
    ['wood', 'north', 'slow', 8],
    ['street', 'up', 'flying', 3],
  ])('from %s going %s with %s costs %i', async (from, way, flag, cost) => {
    const { s, ada, affect } = await land();
    if (flag) affect(ada, flag);
    ada.goesTo(from).types(way);
    expect(100 - vitalsOf(s.world, ada.entity).movement).toBe(cost);
    expect(isBusy(s.world, ada.entity)).toBe(cost > 0);
  });

  test('air needs flight, deep water a boat, and every step the strength for it', async () => {
    const { s, ada, bo } = await land();
    expect(bo.asks('north', 'up')).toMatch(/have to fly/);
    expect(bo.asks('east')).toMatch(/too deep/);
    expect(ada.asks('get canoe', 'north', 'east')).toMatch(/The Lake/);
    adjustVitals(s.world, bo.entity, { movement: -98 });
    expect(bo.asks('north')).toMatch(/too tired/);
    expect(bo.asks('home')).toMatch(/The Hall/);
  });

  test('an area can change what a terrain costs', async () => {
    const { s, ada } = await land(`${LAND}terrains: { forest: { cost: 20 } }`);
    ada.goesTo('street').types('north');
    expect(vitalsOf(s.world, ada.entity).movement).toBe(89);
  });

  test.each([
    ['', 'test:vault'],
    [', flags: [no-pass]', 'test:hall'],
  ])('pass door at a gate%s', async (flags, place) => {
    const { ada, affect } = await land(LAND.replace('door: gate', `door: gate${flags}`));
    affect(ada, 'pass-door');
    expect(ada.types('west').entity.place).toBe(place);
  });
});

describe('room flags', () => {
  test.each([
    ['private', 2],
    ['solitary', 1],
    ['gods-only', 0],
    ['implementor-only', 0],
  ])('a %s room takes %i players, and the admin', async (flag, most) => {
    const { s, ada, bo, admin, room } = await land(withBooth(`flags: [${flag}]`));
    for (const player of [ada, bo, s.join('Cyd'), admin]) player.types('east');
    expect(s.world.playersIn(room('booth'))).toHaveLength(most + 1);
  });

  test.each([
    ['newbies-only', 5, 6],
    ['heroes-only', 51, 50],
  ])('a %s room takes level %i and not %i', async (flag, welcome, barred) => {
    const { s, ada, bo } = await land(withBooth(`flags: [${flag}]`));
    updateProfile(s.world, ada.entity, { level: welcome });
    updateProfile(s.world, bo.entity, { level: barred });
    expect([ada, bo].map((player) => player.types('east').entity.place)).toEqual(['test:booth', 'test:hall']);
  });

  test('a room can belong to a player or a guild', async () => {
    const { s, ada, bo, room } = await land(`${withBooth('owner: ada')}classes: { mage: { guilds: ['test:cellar'] } }`);
    expect(bo.asks('east')).toBe('That room belongs to ada.');
    expect(whyKeptOut(s.world, ada.entity, room('booth'))).toBeUndefined();
    expect(bo.asks('down')).toBe('Only members of the mage guild may go in there.');
    updateProfile(s.world, bo.entity, { class: 'mage' });
    expect(bo.types('down').entity.place).toBe('test:cellar');
  });

  test.each([
    ['no-mob', ['test:hall', 'test:booth', 'test:booth']],
    ['law', ['test:booth', 'test:booth', 'test:hall']],
  ])('%s, for a wild rat, a charmed rat and a charmed wolf', async (flag, places) => {
    const { s, creature, affect } = await land(withBooth(`flags: [${flag}]`));
    const beasts = ['rat', 'rat', 'wolf'].map((id) => creature(id, 'hall'));
    for (const beast of beasts.slice(1)) affect(beast, 'charm');
    for (const beast of beasts) walk(s.world, beast, 'east');
    expect(beasts.map(({ place }) => place)).toEqual(places);
  });

  test('a random room is any but the private one', async () => {
    const { s, ada } = await land();
    const found = new Set(Array.from({ length: 200 }, () => randomRoom(s.world, ada.entity).id));
    expect([found.size, found.has('test:booth')]).toEqual([8, false]);
  });

  test('"where" finds players and creatures, but not in a nowhere room', async () => {
    const { ada, bo, admin, creature } = await land();
    bo.goesTo('booth');
    admin.goesTo('wood');
    creature('guard', 'peak');
    expect(ada.asks('where')).toMatch(/^In The Land:\s+Admin: The Wood$/);
    expect(ada.asks('where guard')).toMatch(/A guard: The Peak/);
    expect(bo.asks('where')).toMatch(/cannot tell/);
  });

  test('recall halves movement, and is stopped by a curse or a no-recall room', async () => {
    const { s, ada, bo, affect } = await land();
    expect(ada.goesTo('peak').asks('/')).toMatch(/The Hall/);
    expect(vitalsOf(s.world, ada.entity).movement).toBe(50);
    expect(ada.asks('east', 'recall')).toMatch(/stops a recall/);
    affect(bo, 'curse');
    expect(bo.goesTo('peak').asks('recall')).toMatch(/curse/);
  });
});

describe('picking locks', () => {
  async function thief(percent = 100) {
    const made = await land();
    made.teach(made.ada, 'pick-lock', percent);
    return made;
  }

  test('opens both sides of a door, and a lid, but nothing pickproof', async () => {
    const { ada, bo } = await thief();
    expect(bo.asks('pick west')).toMatch(/learn/);
    bo.goesTo('vault').views();
    expect(ada.asks('pick gate')).toBe('You pick the lock of the gate to the west.');
    bo.sees('The gate to the east is unlocked from the other side.');
    expect(ada.asks('pick west')).toMatch(/not locked/);
    expect(ada.asks('pick chest', 'open chest')).toBe('You open a chest.');
    expect(ada.asks('pick safe')).toMatch(/too well made/);
  });

  test('a failure takes three seconds and leaves it locked', async () => {
    const { s, ada } = await thief(1);
    expect(ada.asks('pick chest')).toMatch(/does not give/);
    s.pulses(11);
    expect(isBusy(s.world, ada.entity)).toBe(true);
    expect(ada.asks('open chest')).toMatch(/is locked/);
  });

  test('a creature more than five levels higher stops it', async () => {
    const { s, ada, creature } = await thief();
    creature('guard', 'hall');
    expect(ada.asks('pick chest')).toBe('A guard is watching too closely.');
    updateProfile(s.world, ada.entity, { level: 2 });
    expect(ada.asks('pick chest')).toMatch(/^You pick the lock/);
  });

  test.each(['pick up torch', 'pick torch up', 'pic up torch'])('"%s" still picks up', async (line) => {
    expect((await land()).ada.asks(line)).toBe('You pick up a torch.');
  });
});

describe('mazes', () => {
  const STILL = `
name: Maze
resetMinutes: { empty: 2, occupied: 5 }
rooms:
  - { id: hub, name: Hub, exits: { north: a, east: b, south: { to: c, door: gate }, up: d } }
  - { id: a, name: A }
  - { id: b, name: B }
  - { id: c, name: C }
  - { id: d, name: D }
`;
  const MAZE = `${STILL}resets: [{ kind: shuffle, room: hub, directions: 4 }]`;
  const layout = ({ s, room }) =>
    exitsOf(s.world, room('hub'))
      .map(({ direction, to }) => `${direction} ${to}`)
      .join();

  test('exits change at resets alone, while doors and later directions stay', async () => {
    const maze = await land(MAZE);
    const seen = new Set();
    for (let reset = 0; reset < 12; reset++) {
      const before = layout(maze);
      expect(before).toMatch(/south test:c.*up test:d/);
      expect(before.split(',')).toHaveLength(4);
      maze.s.wait(299);
      expect(layout(maze)).toBe(before);
      maze.s.wait(1);
      seen.add(before);
    }
    expect(seen.size).toBeGreaterThan(2);
  });

  test('an empty maze sleeps, keeps its shape over a restart, and straightens without its reset', async () => {
    const maze = await land(MAZE);
    for (const player of [maze.ada, maze.bo, maze.admin]) player.leaves();
    maze.s.wait(120);
    const asleep = layout(maze);
    for (let reset = 0; reset < 4; reset++) {
      await maze.s.restart();
      maze.s.wait(300);
      expect(layout(maze)).toBe(asleep);
    }
    await maze.s.reload(STILL);
    expect(layout(maze)).toBe('north test:a,east test:b,south test:c,up test:d');
  });
});

test('recall in a numbered area leads to 3001, wherever home is', async () => {
  const numbered = 'name: Old\nnumbered: true\nrooms: [{ id: 3000, name: Gate }, { id: 3001, name: Temple }]';
  const { ada } = await land({ 'test.yaml': LAND, 'old.yaml': numbered }, { settings: { 'world.start': 'test:hall' } });
  expect(ada.goesTo('3000').types('recall').entity.place).toBe('old:3001');
  expect(ada.goesTo('peak').types('recall').entity.place).toBe('test:hall');
});
