import { describe, expect, test } from 'vitest';
import { opponentOf, startFight, dealDamage } from '../../../server/features/combat/index.ts';
import { doorState } from '../../../server/features/doors/index.ts';
import { casting } from '../../../server/features/magic/index.ts';
import { coinsOf } from '../../../server/features/purse/index.ts';
import { positionOf, putOn } from '../../../server/features/sheet/index.ts';
import { CLERIC, MAGE, spellsAt, UNDEAD } from '../../../server/features/specials/casters.ts';
import { specials } from '../../../server/features/specials/index.ts';
import { SPECIALS } from '../../../server/formats/diku/rom/tables.ts';
import { beast, stage } from '../creatures/stage.ts';

const calls = [];
const witness = { name: 'witness', listeners: [casting.listen((_, call) => void calls.push(call))] };

const objects = [
  { id: 'peel', name: 'a peel', type: 'trash' },
  { id: 'gem', name: 'a gem', type: 'gem', cost: 10 },
  { id: 'whistle', name: 'a whistle' },
  { id: 'board', name: 'a board', game: 'chess' },
];

async function withSpecial(behaviour, { own = {}, others = [], ...options } = {}) {
  const area = {
    objects,
    creatures: [beast('actor', own), beast('bobby'), ...others],
    specials: [
      { creature: 'actor', behaviour },
      { creature: 'bobby', behaviour: 'patrolman' },
    ],
  };
  const staged = await stage(area, { ...options, features: [witness] });
  calls.length = 0;
  return { ...staged, actor: staged.put('actor') };
}

const spellsCast = () => calls.map(({ spell }) => spell);

test('all of the stock specials are known', () => {
  expect(new Set(specials.understands.special)).toEqual(new Set(SPECIALS));
});

test('a level limits the spells, and weights repeat them', () => {
  expect(spellsAt(MAGE, 7)).toEqual(['blindness', 'chill-touch', 'weaken']);
  expect([MAGE, CLERIC, UNDEAD].map((spells) => spellsAt(spells, 21).length)).toEqual([16, 16, 16]);
});

const ELEMENTS = ['acid', 'fire', 'frost', 'gas', 'lightning'];

test.each([
  ...ELEMENTS.map((element) => [`breath-${element}`, [`${element}-breath`]]),
  ['breath-any', ELEMENTS.map((element) => `${element}-breath`)],
  ['cast-mage', ['blindness', 'chill-touch']],
  ['mayor', ['blindness', 'chill-touch']],
  ['cast-cleric', ['blindness', 'cause-serious']],
  ['cast-undead', ['chill-touch', 'curse', 'weaken']],
  ['cast-judge', ['high-explosive']],
  ['poison', ['poison']],
])('%s casts %j, and only in a fight', async (behaviour, spells) => {
  const { s, world, ada, actor, until } = await withSpecial(behaviour, {
    own: { level: 6 },
    profile: { hitPoints: 1e6 },
  });
  s.wait(40);
  expect(spellsCast()).toEqual([]);
  startFight(world, ada.entity, actor);
  until(() => spells.every((spell) => spellsCast().includes(spell)), 400);
  expect(new Set(spellsCast())).toEqual(new Set(spells));
  expect(calls[0]).toMatchObject({ caster: actor, level: 6, target: ada.entity });
});

test('cast-adept helps only players below level 11', async () => {
  const { s, ada, hero } = await withSpecial('cast-adept');
  hero('Bo', { level: 11 });
  s.wait(4 * 200);
  expect(new Set(calls.map(({ target }) => target))).toEqual(new Set([ada.entity]));
  expect(new Set(spellsCast()).size).toBe(7);
});

describe.each(['executioner', 'guard'])('%s', (behaviour) => {
  const options = { settings: { 'combat.pvp': true } };

  test.each([
    ['bash bo', 'killer'],
    ['steal coins from bo', 'thief'],
  ])('goes for one who did "%s", and not their victim', async (line, crime) => {
    const skills = { steal: 1, bash: 1 };
    const { s, world, ada, actor, hero } = await withSpecial(behaviour, { ...options, profile: { skills } });
    const bo = hero('Bo', { alignment: 500 });
    expect(ada.asks(line)).toContain(`You are now wanted as a ${crime}.`);
    s.wait(4);
    expect(ada.read()).toContain(`The actor shouts, "Stop, ${crime}!" and charges at you.`);
    expect(opponentOf(world, actor)).toBe(ada.entity);
    expect(bo.asks('score')).not.toContain('Wanted');
  });
});

test('a mark lapses after a day', async () => {
  const { s, ada, hero } = await withSpecial('fido', {
    settings: { 'combat.pvp': true },
    profile: { skills: { steal: 1 } },
  });
  hero('Bo');
  ada.types('steal coins from bo');
  s.wait(23 * 60);
  expect(ada.asks('score')).toContain('as a thief');
  s.wait(60);
  expect(ada.read()).toContain('The guards are no longer looking for you.');
});

test.each([
  ['guard', { alignment: -500 }, 'other'],
  ['guard', { alignment: 200 }, 'ada'],
  ['patrolman', { level: 11 }, 'other'],
  ['patrolman', { level: 9 }, 'ada'],
])('a %s who sees Ada fight one with %j takes on %s', async (behaviour, traits, side) => {
  const { s, world, ada, actor, put, make } = await withSpecial(behaviour, { others: [beast('other', traits)] });
  const other = put('other');
  putOn(world, actor, make('whistle', actor), 'neck');
  startFight(world, ada.entity, other);
  s.wait(4);
  expect(opponentOf(world, actor)).toBe({ ada: ada.entity, other }[side]);
  expect(ada.read().includes('a long blast on a whistle')).toBe(behaviour === 'patrolman');
});

test.each([
  ['troll-member', 2101],
  ['ogre-member', 2100],
])('%s attacks group %i once the patrolman has gone', async (behaviour, group) => {
  const { s, world, actor, put } = await withSpecial(behaviour, { others: [beast('rival', { group })] });
  const [rival, bobby] = [put('rival'), put('bobby')];
  s.wait(20);
  expect(opponentOf(world, actor)).toBeUndefined();
  world.remove(bobby);
  s.wait(4);
  expect(opponentOf(world, actor)).toBe(rival);
});

test('fido eats a corpse and leaves what was in it', async () => {
  const { s, world, ada, put, make } = await withSpecial('fido', { others: [beast('rat', { hitPoints: '1d1' })] });
  const rat = put('rat');
  const gem = make('gem', rat);
  dealDamage(world, { victim: rat, amount: 10, kind: 'bash', noun: 'fall' });
  s.wait(4);
  expect(ada.read()).toMatch(/The actor gobbles up .*rat/);
  expect(gem.place).toBe('test:yard');
});

test('a janitor takes rubbish alone', async () => {
  const { s, world, actor, drop } = await withSpecial('janitor');
  const [, , , peel] = ['gem', 'whistle', 'board', 'peel'].map((id) => drop(id));
  s.wait(20);
  expect(world.contents(actor)).toEqual([peel]);
});

test('a thief takes at most half its level per cent, and nothing from a seated player', async () => {
  const { s, world, ada, hero, drop, until } = await withSpecial('thief');
  const bo = hero('Bo');
  drop('board');
  bo.types('sit');
  until(() => coinsOf(world, ada.entity) < 500);
  expect([495, 490, 485, 480, 475]).toContain(coinsOf(world, ada.entity));
  s.wait(4 * 200);
  expect(coinsOf(world, bo.entity)).toBe(500);
});

test('a nasty ambushes its betters, snatches a tenth, and runs', async () => {
  const { world, ada, actor, until } = await withSpecial('nasty', { own: { level: 9 } });
  expect(until(() => opponentOf(world, actor) === ada.entity, 1)).toBe(true);
  const hasRun = new Set();
  until(() => {
    hasRun.add(actor.place);
    if (actor.place !== ada.entity.place) ada.goesTo(actor.place);
    return hasRun.size === 2 && coinsOf(world, ada.entity) < 500;
  });
  expect(hasRun.size).toBe(2);
  expect(ada.read()).toContain('The actor snatches 50 coins from your purse!');
});

test('the mayor shuts the gates at 20:00, goes home, and opens them at 6:00', async () => {
  const gate = { to: 'yard', door: 'gate', state: 'open' };
  const rooms = [
    { id: 'yard', name: 'The Yard' },
    { id: '3138', name: 'Office' },
    { id: '3040', name: 'West', exits: { west: gate } },
    { id: '3041', name: 'East', exits: { east: gate } },
  ];
  const area = {
    rooms,
    resetMinutes: 'never',
    creatures: [beast('mayor')],
    specials: [{ creature: 'mayor', behaviour: 'mayor' }],
  };
  const { s, world, put, room } = await stage(area);
  const mayor = put('mayor', '3138');
  const gates = () => [doorState(world, room('3040'), 'west'), doorState(world, room('3041'), 'east')];
  s.wait(15 * 60);
  expect([...gates(), mayor.place, positionOf(world, mayor)]).toEqual(['closed', 'closed', 'test:3138', 'sleeping']);
  s.wait(10 * 60);
  expect(gates()).toEqual(['open', 'open']);
});
