import { expect, test } from 'vitest';
import { doorState, resetLid, setDoorState } from '../../../server/features/doors/index.ts';
import { scene } from '../../support/scene.ts';

const HOUSE = `
name: Test
rooms:
  - id: hall
    name: The Hall
    exits:
      north: { to: yard, door: gate, state: closed }
      east: { to: vault, door: door, state: locked, key: key }
      west: { to: yard, door: shutters, state: closed }
      south: yard
    objects: [key, nail, { object: chest, contains: [coin] }, bag]
  - id: yard
    name: The Yard
    exits:
      south: { to: hall, door: gate, state: closed }
      east: { to: vault, door: hatch, state: closed }
  - { id: vault, name: The Vault, exits: { west: { to: hall, door: door, state: locked, key: key } } }
objects:
  - { id: key, name: a door key, keywords: [chest] }
  - { id: nail, name: a nail }
  - { id: coin, name: a coin }
  - { id: bag, name: a bag, type: container }
  - { id: chest, name: an oak chest, type: container, lid: { state: locked, key: key } }
`;
const stateOf = (s, room, direction) => doorState(s.world, s.world.atlas.rooms.resolve(room), direction);

test('a door bars the way until it is opened, and both sides follow', async () => {
  const s = await scene(HOUSE);
  const [ada, bo, cy] = s.cast('Ada', 'Bo', 'Cy');
  cy.goesTo('yard').views();
  ada.types('north', 'open gate');
  ada.sees('The gate to the north is closed. Try "open north".', 'You open the gate to the north.');
  bo.sees('Ada opens the gate to the north.');
  cy.sees('The gate to the south is opened from the other side.');
  expect(ada.asks('north')).toContain('Exits: ');
  ada.types('close gate');
  bo.sees('Ada goes north.', 'The gate to the north is closed from the other side.');
  expect([stateOf(s, 'hall', 'north'), stateOf(s, 'yard', 'south')]).toEqual(['closed', 'closed']);
});

test('a door whose way back leads elsewhere has just the one side', async () => {
  const s = await scene(HOUSE);
  const [ada, bo] = s.cast('Ada', 'Bo');
  bo.goesTo('yard').views();
  ada.types('open west');
  expect([stateOf(s, 'hall', 'west'), stateOf(s, 'yard', 'east')]).toEqual(['open', 'closed']);
  bo.sees();
});

test.each([
  ['open n', 'You open the gate to the north.'],
  ['open the north door', 'You open the gate to the north.'],
  ['open ga', 'You open the gate to the north.'],
  ['open 1.door', 'You open the gate to the north.'],
  ['open door', 'Which one? Type "open north" or "open west".'],
  ['close shutters', 'The shutters to the west are already closed.'],
  ['open east', 'The door to the east is locked.'],
  ['open south', 'There is no door to the south.'],
  ['open south door', 'You see no "south door" here.'],
  ['open gaet', 'You see no "gaet" here. Did you mean "gate"?'],
  ['open nail', 'A nail is not a container.'],
  ['open bag', 'A bag has no lid.'],
  ['open chest', 'An oak chest is locked.'],
  ['unlock door', 'You do not have the key to the door to the east.'],
  ['unlock gate', 'The gate to the north is not locked.'],
  ['lock gate', 'There is no keyhole in the gate to the north.'],
])('%s', async (line, reply) => {
  const [ada] = (await scene(HOUSE)).cast('Ada');
  expect(ada.asks(line)).toBe(reply);
});

test('"door" passes over the doors that need nothing doing', async () => {
  const [ada] = (await scene(HOUSE)).cast('Ada');
  expect(ada.asks('open north', 'open door')).toBe('You open the shutters to the west.');
  expect(ada.asks('open door')).toBe('The door to the east is locked.');
});

test('a carried key locks and unlocks both sides', async () => {
  const s = await scene(HOUSE);
  const [ada] = s.cast('Ada');
  expect(ada.asks('get key', 'get nail', 'unlock east with nail')).toBe('A nail does not fit the door to the east.');
  expect(ada.asks('unlock door with key')).toBe('You unlock the door to the east.');
  expect(stateOf(s, 'vault', 'west')).toBe('closed');
  expect(ada.asks('open east', 'east', 'lock door')).toBe('The door to the west must be closed first.');
  expect(ada.asks('close door', 'lock door')).toBe('You lock the door to the west.');
  expect(stateOf(s, 'hall', 'east')).toBe('locked');
});

test('a lid keeps what is inside out of reach', async () => {
  const s = await scene(HOUSE);
  const [ada, bo] = s.cast('Ada', 'Bo');
  expect(ada.asks('get coin from chest')).toBe('An oak chest is closed.');
  ada.types('get key', 'unlock chest', 'open chest', 'get coin from chest');
  bo.sees(
    'Ada picks up a door key.',
    'Ada unlocks an oak chest.',
    'Ada opens an oak chest.',
    'Ada takes a coin from an oak chest.',
  );
  resetLid(s.world, [...s.world.entities.instances('test:chest')][0]);
  expect(ada.asks('put coin in chest')).toBe('An oak chest is closed.');
});

test('some doors cannot be closed, and some cannot be locked', async () => {
  const [area] = (await scene(HOUSE)).world.atlas.areas.values();
  const exits = [
    { direction: 'north', to: 'test:hall', door: { starts: 'open', flags: ['no-close'] } },
    {
      direction: 'east',
      keywords: ['steel', 'door'],
      to: 'test:hall',
      door: { starts: 'closed', key: 'test:key', flags: ['no-lock'] },
    },
  ];
  const [ada] = (await scene('', { areas: [{ ...area, rooms: [{ ...area.rooms[0], exits }] }] })).cast('Ada');
  expect(ada.asks('close north')).toBe('The door to the north cannot be closed.');
  expect(ada.asks('get key', 'lock east')).toBe('The steel door to the east cannot be locked.');
});

test('doors and lids stay as they were left through a reload and a restart', async () => {
  const s = await scene(HOUSE);
  const [ada] = s.cast('Ada');
  ada.types('open gate', 'get key', 'unlock chest', 'open chest');
  await s.reload(HOUSE.replace('The Hall', 'The Great Hall'));
  await s.restart();
  expect([stateOf(s, 'hall', 'north'), stateOf(s, 'yard', 'south')]).toEqual(['open', 'open']);
  expect(ada.asks('look in chest')).toBe('An oak chest holds:\n  a coin');
});

test('a door that is taken out and written again starts as written', async () => {
  const s = await scene(HOUSE);
  s.join('Ada').types('open west');
  await s.reload(HOUSE.replace('{ to: yard, door: shutters, state: closed }', 'yard'));
  expect(stateOf(s, 'hall', 'west')).toBeUndefined();
  await s.reload(HOUSE);
  expect(stateOf(s, 'hall', 'west')).toBe('closed');
});

test('setDoorState changes one side', async () => {
  const s = await scene(HOUSE);
  setDoorState(s.world, s.world.atlas.rooms.resolve('hall'), 'north', 'locked');
  expect([stateOf(s, 'hall', 'north'), stateOf(s, 'yard', 'south')]).toEqual(['locked', 'closed']);
});
