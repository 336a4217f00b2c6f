import { expect, test } from 'vitest';
import { refuse } from '../../../server/engine/index.ts';
import { moving } from '../../../server/features/movement/index.ts';
import { boardsSeenBy, room } from '../room.ts';
import { rowsOf } from './playing.ts';

const house = (den = '') => `
name: Test
rooms:
  - { id: hall, name: The Hall, exits: { north: yard }, objects: [games:checkers] }
  - { id: yard, name: The Yard, exits: { south: hall } }
  - { id: den, name: The Den, objects: [games:checkers], ${den} }
`;

/** Ada plays Bo in that room, and Cy is in the yard. */
async function playingIn(place, area = house(), options = {}) {
  const at = await room(area, options);
  for (const player of [at.ada, at.bo]) player.goesTo(place).types('sit');
  at.cy.goesTo('test:yard');
  at.s.forget();
  return at;
}

test('"games" is its own word, beside a board and away from one', async () => {
  const { ada } = await room();
  expect(ada.asks('games')).toMatch(/^Nobody is at a board/);
  expect(ada.asks('north', 'games')).toMatch(/^Nobody is at a board/);
  expect(ada.asks('game checkers reset')).toBe('There is no game here.');
});

test('it lists the tables of the whole world', async () => {
  const { cy } = await playingIn('test:den');
  expect(rowsOf(cy, 'games')).toEqual([['1', 'checkers', 'Ada against Bo', 'The Den']]);
  expect(rowsOf(cy.types('south', 'sit'), 'games')[1]).toEqual(['2', 'checkers', 'Cy seated', 'The Hall']);
});

test.each(['games 1', 'games watch 1'])('"%s" goes there and watches', async (line) => {
  const { ada, cy } = await playingIn('test:den');
  expect(cy.asks(line)).toMatch(/^The Den.*now watching/s);
  ada.sees('Cy comes to watch a game.');
  ada.types('move 11-15');
  expect(boardsSeenBy(cy).filter(({ aside }) => !aside)).toHaveLength(1);
  expect(cy.asks(line)).toMatch(/^You are now watching/);
});

test('the number of a table that has ended leads nowhere, even after a restart', async () => {
  const { s, ada, cy, refused } = await playingIn('test:den');
  cy.types('games');
  ada.types('resign').goesTo('test:hall').types('sit');
  await s.restart();
  expect(rowsOf(cy, 'games').map(([number]) => number)).toEqual(['2']);
  expect(refused(cy, 'games 1')).toMatch(/^Nobody is playing at number 1 now/);
  expect(refused(cy, 'games chess')).toBe('"chess" is not a whole number.');
});

test.each(['flags: [private]', 'flags: [gods-only]', 'owner: Ada'])('a room with %s is closed to it', async (den) => {
  const { cy, refused } = await playingIn('test:den', house(den));
  expect(rowsOf(cy, 'games')[0][3]).toBe('a private room');
  expect(refused(cy, 'games 1')).toBe('That game is in a private room, so you cannot go and watch it.');
});

test('so is another realm', async () => {
  const cave = 'name: Cave\nrealm: adventure\nrooms: [{ id: mouth, name: Mouth, objects: [games:checkers] }]';
  const { cy, refused } = await playingIn('cave:mouth', { 'test.yaml': house(), 'cave.yaml': cave });
  cy.types('games');
  expect(refused(cy, 'games 1')).toMatch(/inside an adventure/);
});

test('whatever stops a move stops this one', async () => {
  const glue = { name: 'glue', listeners: [moving.listen(() => refuse('{Actor} {are} stuck.'))] };
  const { cy } = await playingIn('test:den', house(), { features: [glue] });
  expect(cy.asks('games 1')).toBe('You are stuck.');
  expect(cy.entity.place).toBe('test:yard');
});
