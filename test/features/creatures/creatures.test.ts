import { describe, expect, test } from 'vitest';
import { travel } from '../../../server/engine/index.ts';
import { opponentOf, startFight, stopFighting } from '../../../server/features/combat/index.ts';
import { menace } from '../../../server/features/creatures/aggression.ts';
import { adjustVitals, positionOf, setPosition } from '../../../server/features/sheet/index.ts';
import { beast, stage } from './stage.ts';

const FAR = { 'far.yaml': 'name: Far\nrooms:\n  - { id: moor, name: The Moor }' };

describe('wandering', () => {
  /** How many of a herd leave by the only exit in 64 turns. */
  async function leavers(creature, { exit = 'hall', hall = {}, yard = {}, size = 40 } = {}) {
    const rooms = [
      { id: 'yard', name: 'The Yard', exits: { south: exit }, ...yard },
      { id: 'hall', name: 'The Hall', ...hall },
    ];
    const { s, put } = await stage({ rooms, creatures: [beast('cow', { flags: [], ...creature })] }, { files: FAR });
    const herd = Array.from({ length: size }, () => put('cow'));
    s.wait(64 * 4);
    return herd.filter(({ place }) => place !== 'test:yard').length;
  }

  test('takes an exit one turn in 256', async () => {
    // 600 x (1 - (255/256)^64) is 133, give or take 10.
    const gone = await leavers({}, { size: 600 });
    expect(gone).toBeGreaterThan(100);
    expect(gone).toBeLessThan(166);
  });

  test.each([
    ['no level', { level: undefined }, {}],
    ['sentinel', { flags: ['sentinel'] }, {}],
    ['rest', { startPosition: 'resting' }, {}],
    ['stay-area', { flags: ['stay-area'] }, { exit: 'far:moor' }],
    ['indoors-only', { flags: ['indoors-only'] }, { hall: { terrain: 'field' } }],
    ['outdoors-only', { flags: ['outdoors-only'] }, { yard: { terrain: 'field' } }],
    ['no-mob', {}, { hall: { flags: ['no-mob'] } }],
    ['a closed door', {}, { exit: { to: 'hall', door: true } }],
  ])('is stopped by %s', async (_why, creature, map) => {
    expect(await leavers(creature, map)).toBe(0);
  });

  test('a stray vanishes in the end, and one that came home does not', async () => {
    const { s, world, ada, put, room } = await stage({ creatures: [beast('cow')] }, { files: FAR });
    const [stray, returned] = [put('cow'), put('cow')];
    for (const cow of [stray, returned]) travel(world, cow, room('moor'));
    travel(world, returned, room('yard'));
    ada.leaves();
    s.wait(200 * 60);
    expect([world.entity(stray.id), world.entity(returned.id)]).toEqual([undefined, returned]);
  });
});

describe('aggression', () => {
  const wolf = (flags = []) => ({ creatures: [beast('wolf', { flags: ['sentinel', 'aggressive', ...flags] })] });

  test.each([
    [15, true],
    [16, false],
  ])('a level 10 wolf meets a player of level %i', async (level, attacks) => {
    const { s, world, ada, put } = await stage(wolf(), { profile: { level } });
    const creature = put('wolf', 'hall');
    expect(world.ownersOf(menace.slot)).toEqual([]);
    ada.types('south');
    s.pulses(12);
    expect(opponentOf(world, creature) === ada.entity).toBe(attacks);
    expect(world.ownersOf(menace.slot)).toEqual([]);
  });

  test('staff are left alone', async () => {
    const { s, world, hero, put } = await stage(wolf());
    const creature = put('wolf', 'hall');
    hero('Admin').types('south');
    s.wait(20);
    expect(opponentOf(world, creature)).toBeUndefined();
  });

  test('a wimpy one waits until its prey sleeps', async () => {
    const { s, world, ada, put } = await stage(wolf(['wimpy']));
    const creature = put('wolf');
    s.wait(20);
    expect(opponentOf(world, creature)).toBeUndefined();
    setPosition(world, ada.entity, 'sleeping');
    s.wait(10);
    expect(opponentOf(world, creature)).toBe(ada.entity);
  });
});

test('a wimpy creature runs when badly hurt', async () => {
  const { world, ada, put, until } = await stage({ creatures: [beast('hare', { flags: ['sentinel', 'wimpy'] })] });
  const hare = put('hare');
  adjustVitals(world, hare, { hitPoints: -17000 });
  startFight(world, ada.entity, hare);
  expect(until(() => hare.place === 'test:hall')).toBe(true);
});

test.each([
  [{ group: 7 }, 'ada'],
  [{ group: 8 }, undefined],
  [{ offence: ['assist-all'] }, 'ada'],
  [{ offence: ['assist-race'], race: 'orc' }, 'ada'],
  [{ offence: ['assist-race'], race: 'cat' }, undefined],
  [{ offence: ['assist-alignment'], alignment: -400 }, 'ada'],
  [{ offence: ['assist-alignment'], alignment: 0 }, undefined],
  [{ offence: ['assist-vnum'] }, undefined],
  [{ offence: ['assist-players'], level: 5 }, 'orc'],
  [{ offence: ['assist-players'], level: 4 }, undefined],
])('an onlooker with %j turns on %s', async (onlooker, side) => {
  const creatures = [beast('orc', { group: 7, race: 'orc', alignment: -900 }), beast('onlooker', onlooker)];
  const { s, world, ada, put } = await stage({ creatures });
  const [orc, helper] = [put('orc'), put('onlooker')];
  startFight(world, ada.entity, orc);
  s.wait(45);
  expect(opponentOf(world, helper)).toBe({ ada: ada.entity, orc }[side]);
});

test('a scavenger takes the costliest first, and leaves what is not for it', async () => {
  const objects = [
    { id: 'cup', name: 'a cup', cost: 5 },
    { id: 'gem', name: 'a gem', cost: 50 },
    { id: 'pin', name: 'a pin', cost: 1 },
    { id: 'board', name: 'a board', cost: 900, game: 'chess' },
  ];
  const creatures = [beast('magpie', { flags: ['sentinel', 'scavenger'] })];
  const { s, world, ada, put, drop, make, room } = await stage({ objects, creatures });
  const magpie = put('magpie');
  const [cup, gem] = ['cup', 'gem', 'pin', 'board'].map((id) => drop(id));
  drop('gem', { privateTo: ada.entity });
  make('gem', room('yard'));
  s.wait(600 * 4);
  expect(world.contents(magpie)).toEqual([gem, cup]);
});

test('a room line follows a creature through a fight and back to its default position', async () => {
  const bear = beast('bear', { roomLine: 'A bear snores.', startPosition: 'sleeping', defaultPosition: 'resting' });
  const { s, world, ada, put } = await stage({ creatures: [bear] });
  const creature = put('bear');
  s.wait(10);
  expect(ada.asks('look')).toContain('A bear snores.');
  ada.types('kill bear');
  expect(ada.asks('look')).toContain('The bear is here, fighting you.');
  for (const fighter of [creature, ada.entity]) stopFighting(world, fighter);
  s.wait(5);
  expect(positionOf(world, creature)).toBe('resting');
  expect(ada.asks('look')).toContain('The bear is resting here.');
});
