import { describe, expect, test } from 'vitest';
import { scene } from '../../support/scene.ts';

const FILES = {
  'town.yaml': `
name: Town
startsWorld: true
rooms: [{ id: square, name: The Square, entrances: { manor: manor }, objects: [hat] }]
objects: [{ id: hat, name: a hat }]
`,
  'manor.txt': String.raw`1:A draughty porch:gallery:0:0:0:
gallery:A gallery of cracked portraits::vault:1::candle
vault:a vault marked \: keep out.:0:0:0:gallery:gold,old map
`,
};
const GALLERY = 'I am in A gallery of cracked portraits.';
const WITH_CANDLE = `${GALLERY} There is candle here.`;
const HALF_AN_HOUR = 30 * 60;

async function inManor(...names) {
  const s = await scene(FILES);
  const players = s.cast(...names).map((player) => player.types('enter manor'));
  s.forget();
  return [s, ...players];
}

const firstLine = (player, ...lines) => player.asks(...lines).split('\n')[0];

describe('A7: a location is told in the first person', () => {
  test('on starting', async () => {
    const ada = (await scene({ 'manor.txt': FILES['manor.txt'] })).join('Ada');
    ada.sees('I am in A draughty porch.', 'Exits: north');
  });

  test('with a clause for each thing, in order, and never two full stops', async () => {
    const [, ada] = await inManor('Ada');
    ada.types('n').sees(WITH_CANDLE, 'Exits: east, south');
    ada.types('e').sees('I am in a vault marked : keep out. There is gold here. There is old map here.', 'Exits: west');
  });

  test('with a clause each for things that are alike, and each thing offered to a client', async () => {
    const [ada] = (await scene({ 'pit.txt': '1:a pit:0:0:0:0:a coin,a coin\n' })).cast('Ada');
    ada.types('look').sees('I am in a pit. There is a coin here. There is a coin here.', 'Exits: none');
    expect(
      ada
        .types('look')
        .views()[0]
        .objects.map(({ name }) => name),
    ).toEqual(['a coin', 'a coin']);
  });
});

test('A8: the compass moves a player, and a blocked way does not', async () => {
  const [, ada] = await inManor('Ada');
  for (const line of ['north', 'n', 'go north', '  NORTH ']) {
    expect(firstLine(ada, line)).toBe(WITH_CANDLE);
    ada.types('s');
  }
  expect(ada.asks('west')).toMatch(/^I cannot go /);
  expect(firstLine(ada, 'look')).toBe('I am in A draughty porch.');
});

test('A9: things are picked up, carried along and put down', async () => {
  const [, ada] = await inManor('Ada');
  expect(ada.asks('n', 'take candle')).toMatch(/^I \w+.* candle\.$/);
  expect(firstLine(ada, 'look')).toBe(GALLERY);
  expect(ada.asks('e', 'get gold', 'get old map', 'inventory')).toMatch(/^I am .*candle.*gold.*old map/s);
  expect(firstLine(ada, 'w', 's', 'drop map', 'drop candle', 'look')).toBe(
    'I am in A draughty porch. There is old map here. There is candle here.',
  );
});

describe('A13: things are shared and conserved', () => {
  test('of two who reach for one thing, one gets it', async () => {
    const [, ada, bob] = await inManor('Ada', 'Bob');
    ada.types('n', 'take candle');
    expect(bob.asks('n', 'take candle')).toBe('I see no "candle" here.');
  });

  test('a player who walks out leaves them where they stood', async () => {
    const [, ada, bob] = await inManor('Ada', 'Bob');
    expect(ada.asks('n', 'take candle', 's', 'home')).toContain('I leave candle behind.');
    expect(bob.read()).toContain('Ada leaves candle behind.');
    expect(firstLine(bob, 'look')).toBe('I am in A draughty porch. There is candle here.');
  });

  test.each(['quit', 'dropped'])('they fall after 30 minutes away (%s), across a restart too', async (how) => {
    const [s, ada, bob] = await inManor('Ada', 'Bob');
    bob.types('n');
    ada.types('n', 'take candle').leaves(how);
    s.wait(HALF_AN_HOUR - 1);
    await s.restart();
    expect(firstLine(bob, 'look')).toBe(GALLERY);
    s.wait(1);
    bob.sees('Ada has been away a long while, and lets go of candle.');
    expect(firstLine(bob, 'look')).toBe(WITH_CANDLE);
    ada.views();
    ada.returns();
    expect(ada.read()).toContain('I put down candle');
  });

  test('a player who is back in time keeps them', async () => {
    const [s, ada] = await inManor('Ada');
    ada.types('n', 'take candle').leaves();
    s.wait(HALF_AN_HOUR - 1);
    ada.returns();
    s.wait(HALF_AN_HOUR);
    expect(ada.asks('inventory')).toContain('candle');
  });

  test('nothing is placed twice by time, a restart or a reload', async () => {
    const [s, ada] = await inManor('Ada');
    ada.types('n', 'take candle', 'e', 'take gold', 'w', 's', 'drop gold');
    s.wait(2 * HALF_AN_HOUR);
    await s.restart();
    await s.reload({ ...FILES, 'manor.txt': FILES['manor.txt'].replace('draughty', 'snug') });
    expect(firstLine(ada, 'look')).toBe('I am in A snug porch. There is gold here.');
    expect(firstLine(ada, 'n')).toBe(GALLERY);
    expect(firstLine(ada, 'e')).toBe('I am in a vault marked : keep out. There is old map here.');
  });
});

test('G4: players see each other, talk, and keep their progress', async () => {
  const [s, ada, bob] = await inManor('Ada', 'Bob');
  ada.types('look').sees('I am in A draughty porch.', 'Exits: north', 'Bob is here.');
  ada.types('say hello').sees('I say, "hello"');
  ada.types('n', 'take candle', 's', 'smile bob');
  bob.sees('Ada says, "hello"', /^Ada .*north/, /^Ada /, 'Ada smiles at me.');
  ada.types('n');
  await s.restart();
  expect(firstLine(ada, 'look')).toBe(GALLERY);
  expect(ada.asks('inventory')).toContain('candle');
});

test('G6: town belongings wait outside, however long the player is away', async () => {
  const s = await scene(FILES);
  const [ada] = s.cast('Ada');
  expect(ada.asks('take hat', 'enter manor', 'drop hat')).toBe('I am not carrying any "hat".');
  expect(ada.asks('n', 'take candle', 'home', 'inventory')).toMatch(/:\n {2}a hat$/);
  ada.leaves();
  s.wait(HALF_AN_HOUR);
  ada.returns();
  expect(ada.asks('inventory')).toMatch(/:\n {2}a hat$/);
});
