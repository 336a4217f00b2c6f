import { describe, expect, test } from 'vitest';
import { labelOf } from '../../../server/engine/index.ts';
import { doorState, setDoorState } from '../../../server/features/doors/index.ts';
import { shopStock, wornOn } from '../../../server/features/resets/index.ts';
import { resetTimer } from '../../../server/features/resets/schedule.ts';
import { FERRY, ferryShop, ferryZone } from '../../support/circle.mjs';
import { scene } from '../../support/scene.ts';

const PORCH = 'name: Porch\nstartsWorld: true\nrooms: [{ id: porch, name: Porch }]';

/** An inn beside a porch, where players begin. */
const inn = ({ hall = '', yard = '', rest = '', minutes = '{ empty: 2, occupied: 10 }' }) => ({
  'porch.yaml': PORCH,
  'inn.yaml': `
name: Inn
resetMinutes: ${minutes}
rooms:
  - { id: hall, name: Hall, exits: { north: { to: yard, door: gate } }, ${hall} }
  - { id: yard, name: Yard, exits: { south: { to: hall, door: gate } }, ${yard} }
objects:
  - { id: lamp, name: a lamp }
  - { id: coin, name: a coin }
  - { id: chest, name: a chest, type: container, lid: { state: closed } }
  - { id: bag, name: a bag, type: container }
creatures:
  - { id: cat, name: a cat }
  - { id: dog, name: a dog }
${rest}`,
});

/** Such as `chest(coin coin) cat`. */
function held(s, place) {
  const things = s.world.contents(place).filter(({ kind }) => kind !== 'player');
  return things.map((thing) => `${labelOf(thing.def)}(${held(s, thing)})`.replace('()', '')).join(' ');
}
const first = (s, label) => [...s.world.entities.instances(`inn:${label}`)][0];
const hallOf = (s) => s.world.atlas.rooms.get('inn:hall');
const GATE_SHUT = 'resets: [{ kind: door, room: hall, direction: north, state: closed }]';

function visitAndWait(s, player) {
  player.goesTo('inn').goesTo('porch');
  s.wait(120);
}

describe('the first fill', () => {
  test('puts each thing in its own holder', async () => {
    const hall = `objects: [lamp, lamp, { object: bag, contains: [coin, coin] }, { object: bag, contains: [lamp] }],
      creatures: [{ creature: cat, carries: [coin] }, cat]`;
    expect(held(await scene(inn({ hall })), 'inn:hall')).toBe('lamp lamp bag(coin coin) bag(lamp) cat(coin) cat');
  });

  test('fills a container that a later file places', async () => {
    const early = `${PORCH}\nresets: [{ kind: contents, object: "inn:coin", container: "inn:bag", count: 2 }]`;
    const { 'inn.yaml': late } = inn({ hall: 'objects: [bag]' });
    expect(held(await scene({ 'a.yaml': early, 'inn.yaml': late }), 'inn:hall')).toBe('bag(coin coin)');
  });

  test('keeps to the limits, and gives nothing after a creature that was not made', async () => {
    const rest = `resets:
  - { kind: creature, creature: cat, room: hall, roomLimit: 1, worldLimit: 2 }
  - { kind: creature, creature: cat, room: hall, roomLimit: 1, worldLimit: 2 }
  - { kind: give, object: lamp }
  - { kind: creature, creature: cat, room: yard, roomLimit: 5, worldLimit: 2 }
  - { kind: give, object: coin, slot: hold }
  - { kind: give, object: bag, slot: hold }
  - { kind: creature, creature: cat, room: yard, roomLimit: 5, worldLimit: 2 }`;
    const s = await scene(inn({ rest }));
    expect([held(s, 'inn:hall'), held(s, 'inn:yard')]).toEqual(['cat', 'cat(coin bag)']);
    expect(['coin', 'bag'].map((label) => s.world.get(wornOn, first(s, label)))).toEqual(['hold', undefined]);
  });

  test('gives an object past its limit one time in five, but always to a shopkeeper', async () => {
    const gifts = (creature, object) =>
      `  - { kind: creature, creature: ${creature}, room: hall, roomLimit: 1 }\n` +
      `  - { kind: give, object: ${object}, worldLimit: 1 }\n`.repeat(500);
    const rest = `shops: [{ keeper: dog }]\nresets:\n${gifts('cat', 'coin')}${gifts('dog', 'lamp')}`;
    const s = await scene(inn({ rest }));
    expect(Math.abs(s.world.contents(first(s, 'cat')).length - 100)).toBeLessThan(30);
    expect(s.world.contents(first(s, 'dog'))).toHaveLength(500);
    expect(['lamp', 'coin'].map((label) => s.world.get(shopStock, first(s, label)))).toEqual([true, undefined]);
  });
});

describe('a timed reset', () => {
  const hall = 'objects: [lamp, { object: chest, contains: [coin] }], creatures: [{ creature: cat, carries: [bag] }]';

  test('puts back what has gone, shuts doors and lids, and then sleeps until a visit', async () => {
    const s = await scene(inn({ hall, rest: GATE_SHUT }));
    const [ada] = s.cast('Ada');
    expect(s.world.remaining(resetTimer, 'inn')).toBeUndefined();
    ada.goesTo('inn').types('get lamp', 'open chest', 'get coin from chest', 'open north').goesTo('porch');
    await s.restart();
    s.wait(119);
    expect(held(s, 'inn:hall')).toBe('chest cat(bag)');
    s.wait(1);
    expect(held(s, 'inn:hall')).toBe('chest(coin) cat(bag) lamp');
    expect(doorState(s.world, hallOf(s), 'north')).toBe('closed');
    expect(s.world.remaining(resetTimer, 'inn')).toBeUndefined();
    expect(ada.goesTo('inn').asks('get coin from chest')).toMatch(/closed/);
  });

  test('waits longer for an occupied area, and leaves its floors until it is empty', async () => {
    const s = await scene(inn({ hall, rest: 'restocksUnseen: true' }));
    const [ada] = s.cast('Ada');
    ada.goesTo('inn:yard');
    for (const label of ['cat', 'lamp', 'coin']) s.world.remove(first(s, label));
    s.wait(599);
    expect(held(s, 'inn:hall')).toBe('chest');
    s.wait(1);
    expect(held(s, 'inn:hall')).toBe('chest cat(bag)');
    ada.leaves();
    s.wait(120);
    expect(held(s, 'inn:hall')).toBe('chest(coin) cat(bag) lamp');
  });

  test('otherwise restocks an area that is never empty, and puts its doors back as they are written', async () => {
    const s = await scene(inn({ hall }));
    const [ada] = s.cast('Ada');
    ada.goesTo('inn:hall').types('get lamp', 'open gate');
    s.wait(600);
    expect(ada.asks('look')).toMatch(/Exits: \(north\)[^]*lamp/);
  });

  test('leaves values alone, and neither replaces nor equips a creature that lives', async () => {
    const s = await scene(inn({ hall }));
    s.world.setValues(first(s, 'lamp'), [1, 2, 3, 4, 5]);
    s.world.move(first(s, 'cat'), 'inn:yard');
    s.world.remove(first(s, 'bag'));
    visitAndWait(s, s.join('Ada'));
    expect([held(s, 'inn:hall'), held(s, 'inn:yard')]).toEqual(['lamp chest(coin)', 'cat']);
    expect(first(s, 'lamp').values).toEqual([1, 2, 3, 4, 5]);
  });

  test("never fills a player's bag", async () => {
    const s = await scene(inn({ hall: 'objects: [{ object: bag, contains: [coin] }]' }));
    const ada = s.join('Ada').goesTo('inn').types('get coin from bag', 'get bag');
    visitAndWait(s, ada);
    expect([held(s, ada.entity), held(s, 'inn:hall')]).toEqual(['coin bag', 'bag(coin)']);
  });

  test('follows a visit to any area that it supplies, or the end of one of its creatures', async () => {
    const s = await scene(inn({ hall, rest: 'resets: [{ kind: object, object: coin, room: "porch:porch" }]' }));
    s.world.remove(first(s, 'cat'));
    s.wait(120);
    expect(held(s, 'inn:hall')).toContain('cat');
    s.join('Ada').types('get coin').leaves();
    s.wait(120);
    expect(held(s, 'porch:porch')).toBe('coin');
  });

  test('never comes to an area without minutes, until a reload gives it some', async () => {
    const s = await scene(inn({ hall: 'objects: [lamp]', minutes: 'never' }));
    const ada = s.join('Ada').goesTo('inn').types('get lamp');
    visitAndWait(s, ada);
    expect(held(s, 'inn:hall')).toBe('');
    ada.goesTo('inn');
    await s.reload(inn({ hall: 'objects: [lamp]' }));
    ada.leaves();
    s.wait(120);
    expect(held(s, 'inn:hall')).toBe('lamp');
  });
});

describe.each(['reload', 'restart'])('changed files, by a %s', (change) => {
  test('add only what is new, at once, and leave doors as they were', async () => {
    const s = await scene(inn({ hall: 'objects: [lamp, bag], creatures: [cat]', rest: GATE_SHUT }));
    s.join('Ada').goesTo('inn').types('get lamp');
    setDoorState(s.world, hallOf(s), 'north', 'open');
    const hall =
      'objects: [coin, { object: bag, contains: [coin] }, lamp], creatures: [dog, { creature: cat, carries: [coin] }]';
    await s[change](inn({ hall, rest: GATE_SHUT }));
    expect(held(s, 'inn:hall')).toBe('bag(coin) cat(coin) coin dog');
    expect(doorState(s.world, hallOf(s), 'north')).toBe('open');
  });

  test('follow a change in how many there are', async () => {
    const s = await scene(inn({ hall: 'objects: [coin, coin, lamp], creatures: [cat, cat]' }));
    s.join('Ada').goesTo('inn').types('get lamp');
    await s[change](inn({ hall: 'objects: [coin, lamp, lamp], creatures: [cat]' }));
    expect(held(s, 'inn:hall')).toBe('coin cat lamp');
  });

  test('move what nobody has touched, and lose nothing that somebody has', async () => {
    const things = 'objects: [lamp, coin, { object: bag, contains: [coin] }], creatures: [cat]';
    const s = await scene(inn({ hall: things }));
    const ada = s.join('Ada').goesTo('inn').types('get bag');
    s.world.move(first(s, 'coin'), first(s, 'cat'));
    await s[change](inn({ yard: things }));
    expect(held(s, 'inn:hall')).toBe('coin');
    expect(held(s, 'inn:yard')).toBe('lamp coin bag(coin) cat');
    expect(held(s, ada.entity)).toBe('bag(coin)');
  });

  test('move a unique creature to an earlier file, and take it back when that file goes', async () => {
    const step = (room) =>
      `resets: [{ kind: creature, creature: "inn:cat", room: "${room}", roomLimit: 1, worldLimit: 1 }]`;
    const annex = (rest) => ({ 'annex.yaml': `name: Annex\nrooms: [{ id: shed, name: Shed }]\n${rest}` });
    const s = await scene({ ...annex(''), ...inn({ rest: step('inn:hall') }) });
    await s[change]({ ...annex(step('inn:yard')), ...inn({}) });
    expect([held(s, 'inn:hall'), held(s, 'inn:yard')]).toEqual(['', 'cat']);
    await s[change](inn({}));
    expect(held(s, 'inn:yard')).toBe('');
  });
});

describe('a CircleMUD zone', () => {
  const ferry = (commands, { mode, ...shop } = {}) => ({
    ...FERRY,
    'zon/7.zon': ferryZone(commands, mode),
    'shp/7.shp': ferryShop(shop),
  });
  const KEEPER = 'M 0 700 1 700';

  test('runs a conditional step only after a success, and never passes a limit', async () => {
    const s = await scene(ferry('M 0 701 2 701\nG 1 702 1\nO 1 700 9 701\nM 0 701 1 701\nO 1 701 9 701'));
    s.cast('Ada');
    expect(held(s, '7:701')).toBe('701(702) 700');
    s.wait(200);
    expect(held(s, '7:701')).toBe('701(702) 700 701');
  });

  test('removes and replaces a container, with what it holds', async () => {
    const s = await scene(ferry('R 0 700 701\nO 1 701 1 700\nP 1 702 9 701\nP 1 702 9 701'));
    const [ada] = s.cast('Ada');
    ada.types('get pearl from crate');
    expect(held(s, '7:700')).toBe('701(702)');
    s.wait(61);
    expect(held(s, '7:700')).toBe('701(702 702)');
  });

  test.each([
    [0, '', ''],
    [1, '', '702'],
    [2, '702', '702'],
  ])('resets as mode %i says', async (mode, whileThere, afterwards) => {
    const s = await scene({ ...ferry('O 0 702 9 700', { mode }), 'porch.yaml': PORCH });
    const [ada] = s.cast('Ada');
    ada.goesTo('700').types('get pearl');
    s.wait(130);
    expect(held(s, '7:700')).toBe(whileThere);
    ada.goesTo('porch');
    s.wait(61);
    expect(held(s, '7:700')).toBe(afterwards);
  });

  test('has no end of its products, and one of anything else, through a reload too', async () => {
    const files = ferry(`${KEEPER}\nG 1 702 5`);
    const s = await scene(files);
    const [ada] = s.cast('Ada');
    expect(ada.asks('list')).toMatch(/pearl +103 +0 +1\n.*tonic +23 +0 +plenty$/);
    await s.reload({ ...files, 'obj/7.obj': files['obj/7.obj'].replace('a tonic', 'a cordial') });
    expect(ada.asks('list')).toMatch(/pearl +103 +0 +1\n.*cordial +23 +0 +plenty$/);
  });

  test.each([
    [{ room: 701 }, /does not trade here/],
    [{ refuses: 4 }, /will not trade with neutral customers/],
    [{ hours: '25 26 27 28' }, /The shop is shut/],
    [{ hours: '-2 -1 0 23' }, /tonic/],
  ])('trades by its own terms: %o', async (shop, reply) => {
    const [ada] = (await scene(ferry(KEEPER, shop))).cast('Ada');
    expect(ada.asks('list')).toMatch(reply);
  });
});
