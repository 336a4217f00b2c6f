import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { scene } from '../support/scene.ts';
import { areas, newcomer } from './world.ts';

const source = (name) => readFileSync(new URL(`../../areas/${name}`, import.meta.url), 'utf8');
const story = parse(source('stars.yaml'));
const route = [...source('stars.walkthrough').matchAll(/^> (.*)/gm)].map(([, line]) => line);
const winningRoute = route.slice(0, route.lastIndexOf('launch') + 1);
const upTo = (line) => winningRoute.slice(0, winningRoute.indexOf(line) + 1);
const WON = 'You have brought Bix home';

async function players(...names) {
  const cast = (await scene(undefined, { areas })).cast(...names);
  return cast.map((player) => player.types('enter stars'));
}

/** Does what the last step of each hint says, and tells whether that won. */
function winsByHints(player) {
  for (let stage = 0; stage < story.hints.length; stage++) {
    const answer = [1, 2, 3].map(() => player.asks('hint')).find((hint) => hint.includes('Type "'));
    const lines = [...answer.matchAll(/"([^"]+)"/g)].map(([, line]) => line);
    if (player.asks(...lines).includes(WON)) return true;
  }
  return false;
}

test('S1: the inn leads to a portrait that waits for "start", and the help credits Ramona Harrison', async () => {
  const [ada] = await newcomer();
  expect(ada.asks('look')).toContain('"enter stars"');
  expect(ada.asks('enter stars')).toMatch(/o {3}o.*Type "start"/s);
  expect(ada.asks('south')).toBe('Type "start" to begin.');
  expect(ada.asks('help stars')).toMatch(/"hint".*"home".*Ramona Harrison/s);
  expect(ada.asks('home')).toContain('The Taproom');
});

test('S5: the stars scroll at the opening and the ending', async () => {
  const [ada] = await players('Ada');
  const views = ada.types(...winningRoute).views();
  expect(views.filter(({ kind }) => kind === 'scroll')).toMatchObject([
    { length: 250, caption: expect.stringMatching(/^Lost/) },
    { length: 250, caption: expect.stringMatching(/^Home/) },
  ]);
});

test('S14: players at different stages never block each other, and a win resets only the winner', async () => {
  const [ada, bo] = await players('Ada', 'Bo');
  const head = upTo('use fan on ship').length;
  ada.types(...winningRoute.slice(0, head));
  for (const [index, line] of winningRoute.slice(head).entries()) {
    bo.types(winningRoute[index]);
    ada.types(line);
  }
  expect(ada.read()).toContain(WON);
  expect(bo.read()).toContain('Ada has brought Bix home');
  expect(bo.asks(...winningRoute.slice(winningRoute.length - head))).toContain(WON);
  expect(ada.asks(...winningRoute)).toContain(WON);
});

test('S15: at least 12 places, each on a square of its own, with every way leading back', () => {
  const steps = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };
  const rooms = new Map(story.rooms.map((room) => [room.id, room]));
  const squares = new Map([[story.start, [0, 0]]]);
  for (const [id, [x, y]] of squares) {
    for (const [direction, to] of Object.entries(rooms.get(id).exits)) {
      const square = [x + steps[direction][0], y + steps[direction][1]];
      if (!squares.has(to)) squares.set(to, square);
      expect(squares.get(to), `${id} ${direction}`).toEqual(square);
      expect(Object.values(rooms.get(to).exits)).toContain(id);
    }
  }
  expect(new Set([...squares.values()].map(String)).size).toBe(rooms.size);
  expect(rooms.size).toBeGreaterThanOrEqual(12);
});

test.each([
  ['patch', 'compass', 'fan'],
  ['compass', 'fan', 'patch'],
  ['fan', 'patch', 'compass'],
])('S15: the repairs can be made in the order %s, %s, %s', async (first, second, third) => {
  const [ada] = await players('Ada');
  ada.types(...upTo('go to ninth'), 'go to chip shop', 'north', 'use coin on machine', 'use magnet on needle');
  expect(ada.asks('go to ninth', `use ${first} on ship`)).not.toContain('beeps');
  expect(ada.asks(`use ${second} on ship`)).toContain('something beeps back');
  expect(ada.asks(`use ${third} on ship`)).toContain('Three jobs out of three');
  expect(winsByHints(ada)).toBe(true);
});

test('S15: after any play at all, the hints lead to a win', async () => {
  const thing = fc.constantFrom(...[...story.objects, ...story.creatures].map(({ name }) => name.split(' ').at(-1)));
  const verb = fc.constantFrom('take', 'drop', 'eat', 'use', 'look at', 'talk to', 'mend', 'show');
  const line = fc.oneof(
    fc.constantFrom('north', 'east', 'south', 'west', 'take all', 'drop all', '1', '2', 'launch', 'start', 'hint'),
    fc.constantFrom(...winningRoute),
    fc.tuple(verb, thing).map((words) => words.join(' ')),
    fc.tuple(thing, thing).chain(([a, b]) => fc.constantFrom(`use ${a} on ${b}`, `give ${a} to ${b}`)),
  );
  const play = fc.array(fc.oneof({ weight: 60, arbitrary: line }, fc.constant('home')), {
    minLength: 80,
    maxLength: 120,
  });
  await fc.assert(
    fc.asyncProperty(fc.nat(winningRoute.length - 1), play, async (head, lines) => {
      const [ada] = await players('Ada');
      ada.types(...winningRoute.slice(0, head));
      for (const typed of lines) ada.types(...(typed === 'home' ? ['home', 'enter stars'] : [typed]));
      expect(winsByHints(ada)).toBe(true);
    }),
    { seed: 4, numRuns: 8, examples: [[0, []]] },
  );
});

test('every detail can be looked at by each of its words', async () => {
  const [ada] = await players('Ada');
  ada.types(...upTo('pick up photograph'));
  for (const { id, details } of story.rooms) {
    for (const [words, text] of Object.entries(details)) {
      for (const word of words.split(' '))
        expect.soft(ada.goesTo(`stars:${id}`).asks(`look at ${word}`), `${id} ${word}`).toContain(text);
    }
  }
});

test('every object and creature can be looked at on the way to a win', async () => {
  const [ada] = await players('Ada');
  const unseen = new Set([...story.objects, ...story.creatures]);
  for (const line of winningRoute) {
    ada.types(line);
    // Looking would end a conversation.
    if (line.startsWith('talk')) continue;
    for (const thing of unseen) {
      if (ada.asks(`look at ${thing.name}`).includes(thing.description)) unseen.delete(thing);
    }
  }
  expect([...unseen].map(({ id }) => id)).toEqual([]);
});
