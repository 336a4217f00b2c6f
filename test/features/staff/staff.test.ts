import { expect, test } from 'vitest';
import { scene } from '../../support/scene.ts';

const FILES = {
  'inn.yaml': `
name: Inn
rooms:
  - id: taproom
    name: The Taproom
    exits: { down: { to: cellar, door: trapdoor, state: locked, key: lamp } }
    objects: [lamp, { object: box, contains: [lamp] }]
    creatures: [{ creature: parrot, carries: [lamp] }]
  - { id: cellar, name: The Inn Cellar }
objects:
  - { id: lamp, name: a lamp, values: [1, -2, 0, 2147483647, 5] }
  - { id: box, name: a box, type: container }
  - { id: parrot, name: a stuffed bird }
creatures:
  - { id: parrot, name: a parrot }
`,
  'mill.yaml': `
name: Mill
start: '3054'
rooms:
  - { id: cellar, name: The Mill Cellar }
  - { id: '3054', name: The Wheel }
`,
};

test.each([
  ['goto inn:cellar', /^The Inn Cellar\n/],
  ['goto MILL:Cellar', /^The Mill Cellar\n/],
  ['goto 3054', /^The Wheel\n/],
  ['goto mill', /^The Wheel\n/],
  ['goto cellar', /Type "goto inn:cellar" or "goto mill:cellar"\.$/],
  ['goto taprom', /Did you mean "taproom"\?$/],
  ['goto mil:celar', /Did you mean "mill:cellar"\?$/],
  ['stat lamp', /^values: 1 -2 0 2147483647 5$/m],
  ['stat parrot', /^id: inn:parrot$.*^holds: a lamp \(#\d+\)$/ms],
  ['stat me', /^role: admin\nplace: inn:taproom$/m],
  ['stat', /^room: inn:taproom$.*^down: inn:cellar, door locked, key inn:lamp$/ms],
  ['load lamp', /^You make a lamp appear\.$/],
  ['load parrot', /Type "load object inn:parrot" or "load mobile inn:parrot"\.$/],
  ['load object parrot', /^You make a stuffed bird appear\.$/],
  ['load mobile inn:parrot', /^You make a parrot appear\.$/],
  ['load mobile lamp', /^No mobile has the id "lamp"\.$/],
  ['load inn:lmap', /Did you mean "inn:lamp"\?$/],
  ['purg', /^If you mean "purge", type it in full\.$/],
])('%s', async (line, reply) => {
  const [admin] = (await scene(FILES)).cast('Admin');
  expect(admin.asks(line)).toMatch(reply);
});

test('a builder can find and join a player, and is seen to', async () => {
  const s = await scene(FILES);
  const [ada, bo] = s.cast('Ada', 'Bo');
  const cy = s.join('Cy', 'builder');
  bo.goesTo('mill');
  s.forget();
  expect(cy.asks('stat bo')).toContain('place: mill:3054');
  expect(cy.asks('goto bo')).toMatch(/^The Wheel/);
  ada.sees('Cy vanishes.');
  bo.sees('Cy appears out of thin air.');
});

test('load puts it in the room', async () => {
  const [admin] = (await scene(FILES)).cast('Admin');
  expect(admin.asks('load lamp', 'look')).toContain('A lamp is here. (x2)');
});

test('purge leaves players and what they carry', async () => {
  const s = await scene(FILES);
  const [admin, ada] = s.cast('Admin', 'Ada');
  ada.types('get lamp');
  expect(admin.asks('purge')).toBe('You clear the room of 1 object and 1 creature.');
  expect([...s.world.entities.all()].map(({ kind }) => kind).toSorted()).toEqual(['object', 'player', 'player']);
  expect(ada.asks('i')).toContain('a lamp');
  expect(admin.asks('purge')).toBe('There is nothing here to purge.');
});

test.each(['goto mill', 'stat lamp', 'load lamp', 'purge'])('a player cannot %s', async (line) => {
  const [ada] = (await scene(FILES)).cast('Ada');
  expect(ada.asks(line)).toMatch(/^There is no command/);
});

test('a hint in a huge world looks at only some of its rooms, the nearest first', async () => {
  const [inn, mill] = (await scene(FILES)).world.atlas.areas.values();
  let reads = 0;
  const rooms = Array.from({ length: 30_000 }, (_, index) => ({
    ...mill.rooms[0],
    get id() {
      reads += 1;
      return `mill:r${index}`;
    },
  }));
  const areas = [
    { ...mill, start: undefined, rooms },
    { ...inn, startsWorld: true },
  ];
  const [admin] = (await scene('', { areas })).cast('Admin');
  reads = 0;
  expect(admin.asks('goto taprom')).toContain('Did you mean "taproom"?');
  expect(reads).toBeLessThanOrEqual(5001);
});
