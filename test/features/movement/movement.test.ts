import { expect, test } from 'vitest';
import { DIRECTION_LETTERS, OPPOSITE, refuse, travelled } from '../../../server/engine/index.ts';
import { moving, rerouting } from '../../../server/features/movement/index.ts';
import { HALL, scene } from '../../support/scene.ts';

const TOWN = `
name: Test
rooms:
  - id: hall
    name: The Hall
    exits: { north: yard, up: loft, east: loft, west: 'elsewhere:gate' }
    entrances: { college: yard, cottage: loft, ruin: 'elsewhere:gate' }
  - { id: yard, name: The Yard, exits: { south: hall }, entrances: { shed: loft } }
  - { id: loft, name: The Loft, exits: { down: hall, west: yard } }
`;
const listening = (...listeners) => ({ features: [{ name: 'test', listeners }] });

test.each(Object.entries(DIRECTION_LETTERS))('%s can be typed in three ways', async (direction, letters) => {
  const s = await scene(HALL.replace('north:', `${direction}:`).replace('south: hall', `${OPPOSITE[direction]}: hall`));
  const [ada] = s.cast('Ada');
  for (const line of [direction, letters, `go ${direction}`]) {
    expect(ada.goesTo('hall').asks(line)).toMatch(/^The Yard\n/);
  }
});

test.each([
  ['north', 'yard', 'Ada goes north.', 'Ada arrives from the south.'],
  ['up', 'loft', 'Ada goes up.', 'Ada arrives from below.'],
  ['east', 'loft', 'Ada goes east.', 'Ada arrives.'],
  ['enter college', 'yard', 'Ada takes the way marked "college".', 'Ada arrives.'],
])('both ends see "%s"', async (line, room, leaving, arriving) => {
  const s = await scene(TOWN);
  const [ada, bo, cy] = s.cast('Ada', 'Bo', 'Cy');
  cy.goesTo(room).views();
  expect(ada.asks(line)).toContain('Cy is here.');
  bo.sees(leaving);
  cy.sees(arriving);
});

test('ways that lead nowhere are not listed, and refuse', async () => {
  const [ada, bo] = (await scene(TOWN)).cast('Ada', 'Bo');
  expect(ada.asks('look')).toMatch(/^Exits: north, (up, east|east, up)\nEnter: college, cottage$/m);
  expect(ada.asks('west')).toBe('You cannot go west from here.');
  expect(ada.asks('south')).toBe('You cannot go south from here.');
  expect(ada.asks('go sideways')).toBe('"sideways" is not a direction.');
  expect(ada.asks('enter ruin')).toBe('There is no "ruin" to enter here. Type "enter college" or "enter cottage".');
  bo.sees();
});

test('enter needs only as much of a name as makes it clear', async () => {
  const [ada] = (await scene(TOWN)).cast('Ada');
  expect(ada.asks('enter')).toBe('Which one? Type "enter college" or "enter cottage".');
  expect(ada.asks('enter co')).toMatch(/^Which one/);
  expect(ada.asks('enter colege')).toBe('There is no "colege" to enter here. Did you mean "college"?');
  expect(ada.asks('enter the Col')).toMatch(/^The Yard/);
  expect(ada.asks('enter')).toMatch(/^The Loft/);
  expect(ada.asks('enter')).toMatch(/^There is nothing to enter/);
});

test('home goes back to the start, and only when typed in full', async () => {
  const [ada, bo] = (await scene(TOWN)).cast('Ada', 'Bo');
  expect(ada.asks('home')).toBe('You are home already.');
  expect(ada.asks('north', 'hom')).toBe('If you mean "home", type it in full.');
  expect(ada.asks('home')).toMatch(/^The Hall/);
  bo.sees('Ada goes north.', 'Ada comes home.');
});

test('logging in and out is seen, and a restart is not', async () => {
  const s = await scene();
  const [ada, bo] = s.cast('Ada', 'Bo');
  ada.leaves('dropped');
  ada.returns();
  await s.restart();
  ada.leaves('quit');
  bo.sees('Ada has lost their connection.', 'Ada has joined the game.', 'Ada has left the game.');
});

test('another feature can stop any move', async () => {
  const s = await scene(TOWN, listening(moving.listen((_, { how, to }) => refuse(`No ${how} to ${to.id}.`))));
  const [ada, bo] = s.cast('Ada', 'Bo');
  expect(ada.asks('north')).toBe('No walk to test:yard.');
  expect(ada.asks('enter cottage')).toBe('No enter to test:loft.');
  expect(ada.goesTo('yard').asks('home')).toBe('No home to test:hall.');
  bo.sees();
});

test('an arrival is told before what it sets off', async () => {
  const bell = travelled.listen((world, { actor }) => world.tell('A bell rings for {actor:name}.', { actor }));
  const s = await scene(HALL, listening(bell));
  const [ada, bo] = s.cast('Ada', 'Bo');
  bo.types('north').views();
  ada.types('north');
  bo.sees('Ada arrives from the south.', 'A bell rings for Ada.');
});

test('another feature can change where exits lead', async () => {
  const turned = rerouting.listen((_, { room }) => room.exits.map((exit) => ({ ...exit, direction: 'up' })));
  const [ada] = (await scene(HALL, listening(turned))).cast('Ada');
  expect(ada.asks('north')).toBe('You cannot go north from here.');
  expect(ada.asks('up')).toBe('The Yard\nA bare yard.\nExits: up');
});
