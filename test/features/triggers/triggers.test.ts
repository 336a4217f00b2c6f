import { describe, expect, test } from 'vitest';
import { coinsOf } from '../../../server/features/purse/index.ts';
import { scene } from '../../support/scene.ts';

/** A hall with a lamp, a bell and a cat, and a yard behind a locked gate. Each part takes more YAML keys. */
const area = ({ top = '', hall = '', yard = '', lamp = '', bell = '', cat = '' }) => `
playerFlags: [a, b, constructor]
sharedFlags: [lit]
${top}
rooms:
  - { id: hall, name: Hall, description: Bare., objects: [lamp, bell], creatures: [cat], exits: { north: yard, east: { to: yard, door: gate, state: locked } }, ${hall} }
  - { id: yard, name: Yard, exits: { south: hall, west: { to: hall, door: gate, state: locked } }, ${yard} }
objects:
  - { id: lamp, name: a lamp, ${lamp} }
  - { id: bell, name: a bell, portable: false, ${bell} }
  - { id: gem, name: a gem }
creatures:
  - { id: cat, name: the cat, ${cat} }
`;

async function play(parts, options?) {
  const s = await scene(area(parts), options);
  const [ada, bo] = s.cast('Ada', 'Bo');
  return { s, ada, bo };
}
const onPray = (effects, more = '') => ({ hall: `triggers: [{ on: verb, verb: pray, ${more} do: ${effects} }]` });

describe('a trigger runs', () => {
  test('on entering, after the room is shown, and for a new character', async () => {
    const s = await scene(
      area({
        top: 'triggers: [{ on: enter, do: { tell: Welcome. } }]',
        cat: 'triggers: [{ on: enter, once: a, do: { announce: "{Thing} {eye} {actor}." } }]',
      }),
    );
    const ada = s.join('Ada');
    expect(ada.read()).toMatch(/^Hall[^]*\nWelcome\.\nThe cat eyes you\.$/);
    expect(ada.asks('north', 'south')).not.toMatch(/Welcome|eyes/);
    await s.restart();
    ada.sees();
  });

  test('on leaving by one way, where it can refuse, but never `home`', async () => {
    const { ada, bo } = await play({
      hall: 'triggers: [{ on: leave, direction: north, if: { has: lamp }, do: { others: A light goes. } }, { on: leave, refuse: Too dark. }]',
      yard: 'triggers: [{ on: leave, refuse: Stuck. }]',
    });
    expect(ada.asks('north')).toBe('Too dark.');
    ada.types('get lamp', 'north');
    bo.sees('Ada picks up a lamp.', 'A light goes.', 'Ada goes north.');
    expect(ada.asks('south')).toBe('Stuck.');
    expect(ada.asks('home')).toContain('Hall');
  });

  test('on looking, taking and dropping', async () => {
    const { ada } = await play({
      lamp: `triggers: [{ on: look, do: [tell: It is hot., set: a] }, { on: take, if: { flag: a }, do: { tell: Ouch. } },
        { on: take, refuse: Look first. }, { on: drop, do: { tell: Clang. } }]`,
    });
    expect(['get lamp', 'look lamp', 'get lamp', 'drop lamp'].map((line) => ada.asks(line))).toEqual([
      'Look first.',
      'It is hot.',
      'You pick up a lamp.\nOuch.',
      'You drop a lamp.\nClang.',
    ]);
  });

  test('on a gift, which leaves play; other gifts are just held', async () => {
    const { s, ada } = await play({
      ...onPray('{ give: gem }'),
      cat: 'triggers: [{ on: give, item: gem, if: { has: gem }, do: { coins: 7 } }]',
    });
    ada.types('pray', 'get lamp', 'give all to cat');
    expect(s.world.contents(s.world.contents('test:hall')[1]).map(({ def }) => def)).toEqual(['test:lamp']);
    expect([s.world.entities.instances('test:gem').size, coinsOf(s.world, ada.entity)]).toEqual([0, 507]);
  });

  test('on whole words that are said', async () => {
    const { ada } = await play({ cat: 'triggers: [{ on: say, words: [fish, good cat], do: { tell: Purr. } }]' });
    expect(['say selfish', 'say Good, cat!', 'say FISH?'].map((line) => ada.asks(line).endsWith('Purr.'))).toEqual([
      false,
      true,
      true,
    ]);
  });

  test('on using one thing on another, in either order or by a question', async () => {
    const { ada } = await play({ lamp: 'triggers: [{ on: use, target: bell, do: { tell: Dong. } }]' });
    expect(ada.asks('use lamp on bell')).toBe('You have to pick up a lamp first.');
    expect(ada.asks('get lamp', 'use the lamp on the bell')).toBe('Dong.');
    expect(ada.asks('use bell with lamp')).toBe('Dong.');
    expect([ada.asks('use the lamp'), ada.prompt, ada.asks('the bell')]).toEqual([
      'Use a lamp on what?',
      'On what? ',
      'Dong.',
    ]);
    expect(ada.asks('use lamp on cat')).toBe('Nothing comes of using a lamp on the cat.');
    expect(ada.asks('use lamp', 'n')).toMatch(/^Yard/);
  });

  test('on a custom verb, which leaves the usual command its other uses', async () => {
    const { ada } = await play({ bell: 'triggers: [{ on: verb, verb: [ring, open], do: { tell: Ding. } }]' });
    expect(['ring bell', 'ring', 'ring on the bell', 'open bell', 'ring cat'].map((line) => ada.asks(line))).toEqual([
      'Ding.',
      'Ding.',
      'Ding.',
      'Ding.',
      'Nothing happens.',
    ]);
    expect(ada.asks('open gate')).toContain('locked');
    expect(ada.asks('north', 'ring bell')).toContain('There is no command');
  });

  test('every so often, once for each player, and only while someone is there', async () => {
    const { s, ada, bo } = await play({
      yard: 'triggers: [{ on: timer, every: 10, do: [announce: Drip., add: { flag: lit }] }]',
    });
    for (const player of [ada, bo]) player.types('north');
    s.forget();
    s.wait(20);
    ada.sees('Drip.', 'Drip.');
    for (const player of [ada, bo]) player.types('south');
    s.wait(20);
    expect(s.world.ownersOf(s.world.rules.timers.find(({ name }) => name === 'triggers.room').slot)).toEqual([]);
  });

  test("when a player's timer runs out, across a restart, or on their return", async () => {
    const { s, ada, bo } = await play({
      top: 'triggers: [{ on: timer, name: fuse, do: { tell: Bang. } }]',
      ...onPray('{ start: { timer: fuse, seconds: 5 } }'),
    });
    for (const player of [ada, bo]) player.types('pray');
    bo.leaves();
    await s.restart();
    s.forget();
    s.wait(5);
    ada.sees('Bang.');
    bo.returns();
    expect(bo.read()).toMatch(/Bang\.$/);
  });
});

test.each([
  ['{ flag: constructor }', false],
  ['{ not: { flag: a }, in: hall, here: [cat, bell], coins: 500, chance: 100 }', true],
  ['{ any: [has: lamp, in: yard, coins: 501, chance: 0] }', false],
  ['{ count: { flag: a, atMost: 0 } }', true],
  ['{ count: { flag: a, atLeast: 1 } }', false],
])('the condition %s is %s', async (condition, expected) => {
  const { ada } = await play(onPray(`{ if: ${condition}, do: { tell: "true" }, else: { tell: "false" } }`));
  expect(ada.asks('pray')).toBe(String(expected));
});

test("flags are one player's or everybody's, and change descriptions", async () => {
  const descriptions = 'descriptions: [{ if: { flag: a }, text: Holy. }, { if: { flag: lit }, add: Candles burn. }]';
  const { s, ada, bo } = await play({ hall: `${descriptions}, ${onPray('{ set: [a, lit] }').hall}` });
  ada.types('pray');
  await s.restart();
  expect([ada, bo].map((player) => player.asks('look').split('\n')[1])).toEqual([
    'Holy. Candles burn.',
    'Bare. Candles burn.',
  ]);
});

test('effects make, destroy, open and move', async () => {
  const { ada, bo } = await play(
    onPray('[place: gem, place: gem, remove: cat, take: lamp, door: { direction: east, state: open }, move: yard]'),
  );
  expect(ada.asks('get lamp', 'pray')).toContain('Exits: south, west');
  expect(ada.asks('i')).toBe('You are not carrying anything.');
  expect(bo.asks('look')).toBe('Hall\nBare.\nExits: north, east\nA bell is here.\nA gem is here.');
});

test('triggers that set each other off for ever are stopped and undone', async () => {
  const { s, ada } = await play(
    {
      hall: 'triggers: [{ on: enter, if: { flag: a }, do: { move: yard } }]',
      yard: 'triggers: [{ on: enter, do: [set: a, move: hall] }]',
    },
    { allowFaults: true },
  );
  expect(ada.asks('north')).toMatch(/^Sorry/);
  expect(s.faults).toEqual([new Error('The "enter" triggers of test.yaml set each other off without end.')]);
});

test('a conversation offers what applies, goes deeper, and gives a quest', async () => {
  const { s, ada } = await play({
    top: 'quests: [{ id: fish, name: Find fish, notes: [text: It is hungry., { if: { has: lamp }, text: Not that. }] }]',
    cat: `conversation: { greeting: [{ if: { quest: fish }, text: Well? }, text: Mrow.], topics: [
      { ask: Hungry?, once: a, reply: Very., topics: [{ ask: I will help., once: b, do: { begin: fish } }] },
      { ask: Goodbye., end: true }] }`,
  });
  expect(ada.asks('talk to cat')).toMatch(/^The cat says, "Mrow\."\n.*\n {2}1\. Hungry\?\n {2}2\. Goodbye\.$/);
  expect(ada.asks('3')).toContain('from 1 to 2');
  expect(ada.asks('1')).toMatch(/^You say, "Hungry\?"\nThe cat says, "Very\."\n.*\n {2}1\. I will help\.$/);
  await s.restart();
  expect(ada.asks('1')).toMatch(/New in the journal: Find fish\n.*\n {2}1\. Goodbye\.$/);
  expect([ada.asks('1'), ada.prompt]).toEqual(['You say, "Goodbye."', '> ']);
  expect(ada.asks('talk')).toContain('Well?');
  expect(ada.asks('journal')).toBe('Find fish\n  It is hungry.');
});

test('hints go from a nudge to the answer, for the stage that the player is at', async () => {
  const { ada } = await play({ top: 'hints: [{ if: { not: { has: lamp } }, steps: [It is dark., Get the lamp.] }]' });
  expect(['hint', 'hint', 'hint'].map((line) => ada.asks(line))).toEqual([
    'Hint 1 of 2: It is dark.',
    'Hint 2 of 2: Get the lamp.',
    'Hint 2 of 2: Get the lamp.',
  ]);
  expect(ada.asks('get lamp', 'hint')).toBe('There is no hint for this.');
});

test('a leave trigger that moves the player takes the place of the step', async () => {
  const s = await scene(`rooms:
  - { id: a, name: Hall, exits: { north: b }, triggers: [{ on: leave, do: { move: c } }] }
  - { id: b, name: Loft }
  - { id: c, name: Pit }`);
  expect(s.cast('Ada')[0].asks('north')).toBe('Pit\nExits: none');
});
