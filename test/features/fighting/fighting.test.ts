import { describe, expect, test } from 'vitest';
import { isBusy } from '../../../server/engine/index.ts';
import { opponentOf, startFight } from '../../../server/features/combat/index.ts';
import * as odds from '../../../server/features/fighting/odds.ts';
import { stealChance } from '../../../server/features/fighting/thieving.ts';
import { coinsOf } from '../../../server/features/purse/index.ts';
import * as sheet from '../../../server/features/sheet/index.ts';
import { beast, stage } from '../creatures/stage.ts';

const SKILLS = 'kick bash trip dirt-kicking disarm backstab rescue berserk envenom steal peek sword'.split(' ');
const knowing = (percent) => Object.fromEntries(SKILLS.map((name) => [name, percent]));
const weapon = (id, kind, attack) => ({
  id,
  name: `a ${id}`,
  type: 'weapon',
  wear: ['wield'],
  values: [0, 2, 4, 0, 0],
  valueNames: [kind, null, null, attack],
});
const objects = [
  weapon('sword', 'sword', 'slash'),
  weapon('club', 'mace', 'pound'),
  { id: 'bun', name: 'a bun', type: 'food' },
  { id: 'board', name: 'a board', game: 'chess' },
];

/** Ada, of level 10 with strength 16 and dexterity 13, and a level 8 orc with 13 in everything. */
async function duel({ skill = 100, orc = {}, profile = {}, ...options } = {}) {
  const creatures = [beast('orc', { level: 8, armour: [50, 50, 50, 50], ...orc })];
  const staged = await stage({ objects, creatures }, { ...options, profile: { skills: knowing(skill), ...profile } });
  const arm = (who, id = 'sword') => {
    const item = staged.make(id, who);
    sheet.putOn(staged.world, who, item, 'wield');
    return item;
  };
  return { ...staged, orc: staged.put('orc'), arm };
}

describe('chances, worked out by hand', () => {
  test('against an even foe', async () => {
    const { world, ada, orc, arm } = await duel({ skill: 60 });
    const me = ada.entity;
    expect(odds.bashChance(world, me, orc)).toBe(60 + 16 - 17 - 2 + 2);
    expect(odds.tripChance(world, me, orc)).toBe(60 + 13 - 19 + 4);
    expect(odds.dirtChance(world, me, orc)).toBe(60 + 13 - 26 + 4 - 20);
    expect(odds.berserkChance(world, me)).toBe(60 + 25 - 50);
    arm(me);
    expect(odds.disarmChance(world, me, orc, arm(orc))).toBe(36 + (30 - 60) / 2 + 13 - 26 + 4);
    expect(stealChance(world, me, orc)).toBe(11);
    sheet.setPosition(world, orc, 'sleeping');
    expect(stealChance(world, me, orc)).toBe(71);
  });

  test('against a huge, fast one, whose dexterity is 15', async () => {
    const { world, ada, orc } = await duel({ skill: 60, orc: { size: 'huge', offence: ['fast'] } });
    expect(odds.bashChance(world, ada.entity, orc)).toBe(60 - 30 + 16 - 20 - 1 - 30 + 2);
    expect(odds.tripChance(world, ada.entity, orc)).toBe(60 - 20 + 13 - 22 - 20 + 4);
    expect(odds.dirtChance(world, ada.entity, orc)).toBe(60 + 13 - 30 - 25 + 4 - 20);
  });
});

test.each([
  ['kick', 1, 30, 12],
  ['bash', 2, 12, 24],
  ['trip', 2, 6, 24],
  ['dirt', 2, 5, 24],
])('%s does %i to %i damage, and lags %i pulses', async (verb, least, most, lag) => {
  const { s, world, ada, orc } = await duel({ profile: { level: 30 } });
  startFight(world, ada.entity, orc);
  ada.types(verb);
  const lost = 20000 - sheet.vitalsOf(world, orc).hitPoints;
  expect(lost).toBeGreaterThanOrEqual(least);
  expect(lost).toBeLessThanOrEqual(most);
  expect(sheet.isAffected(world, orc, 'blind')).toBe(verb === 'dirt');
  expect(isBusy(world, orc)).toBe(verb === 'bash' || verb === 'trip');
  s.pulses(lag - 1);
  expect(isBusy(world, ada.entity)).toBe(true);
  s.pulses(1);
  expect(isBusy(world, ada.entity)).toBe(false);
});

test('a missed bash floors the basher and starts the fight, and they are soon up again', async () => {
  const { s, world, ada, orc } = await duel({ skill: 1 });
  expect(ada.asks('bash orc')).toContain('You tumble to the ground.');
  expect(opponentOf(world, orc)).toBe(ada.entity);
  s.wait(10);
  expect(sheet.positionOf(world, ada.entity)).toBe('fighting');
});

test('refusals say why', async () => {
  const { ada, hero, make } = await duel({ orc: { affects: ['flying'] } });
  make('club', ada.entity);
  expect(ada.asks('kick')).toBe('You are not fighting anyone.');
  expect(ada.asks('bash me')).toBe('You cannot do that to yourself.');
  expect(ada.asks('trip orc')).toBe('The orc is flying, out of reach of a trip.');
  expect(ada.asks('backstab orc')).toBe('You must wield a weapon to backstab.');
  expect(ada.asks('envenom club')).toBe('A club has no edge or point to carry venom.');
  expect(hero('Bo').asks('backstab orc')).toMatch(/does not learn "backstab"/);
});

test('a disarmed creature snatches its weapon up, but not into its hand', async () => {
  const { world, ada, orc, arm } = await duel({ profile: { level: 30 } });
  arm(ada.entity);
  const club = arm(orc, 'club');
  startFight(world, ada.entity, orc);
  expect(ada.asks('disarm')).toBe("You knock a club out of the orc's hand!\nThe orc picks up a club.");
  expect(sheet.slotOf(world, club)).toBeUndefined();
});

test('a backstab on a sleeper is multiplied', async () => {
  const { world, ada, orc, arm } = await duel({ orc: { startPosition: 'sleeping' }, profile: { level: 30 } });
  arm(ada.entity);
  ada.types('backstab orc');
  // The least is 2 x 2 x 5; a plain blow on a sleeper does at most 22.
  expect(20000 - sheet.vitalsOf(world, orc).hitPoints).toBeGreaterThan(22);
});

test('rescue draws the foe of a group member', async () => {
  const { world, ada, orc, hero } = await duel();
  const bo = hero('Bo');
  bo.types('follow ada', 'kill orc');
  expect(ada.asks('rescue bo')).toMatch(/only those in your group/);
  ada.types('group bo', 'rescue bo');
  expect([opponentOf(world, orc), opponentOf(world, ada.entity)]).toEqual([ada.entity, orc]);
});

test('berserk trades armour, mana and movement for harder blows', async () => {
  const { world, ada } = await duel();
  const me = ada.entity;
  sheet.adjustVitals(world, me, { hitPoints: -19000 });
  ada.types('berserk');
  expect(sheet.vitalsOf(world, me)).toEqual({ hitPoints: 1020, mana: 50, movement: 50 });
  expect([sheet.hitrollOf(world, me), sheet.damrollOf(world, me), sheet.armourOf(world, me, 'bash')]).toEqual([
    3, 4, 120,
  ]);
});

test('venom stays in food, and dries on a blade', async () => {
  const { s, world, ada, make } = await duel();
  const [bun, sword] = ['bun', 'sword'].map((id) => make(id, ada.entity));
  ada.types('envenom bun', 'envenom sword');
  expect([bun.values[3], sheet.hasWeaponFlag(world, sword, 'poison')]).toEqual([1, true]);
  s.wait(6 * 60);
  expect([bun.values[3], sheet.hasWeaponFlag(world, sword, 'poison')]).toEqual([1, false]);
});

describe('stealing', () => {
  test('a thief peeks, then takes what is loose from a sleeper', async () => {
    const { ada, orc, make, arm } = await duel({ orc: { startPosition: 'sleeping' } });
    make('bun', orc);
    arm(orc);
    expect(ada.asks('peek orc')).toMatch(/^The orc is carrying:\s+a bun$/);
    expect(ada.asks('steal sword from orc')).toBe('You find no "sword" on the orc.');
    expect(ada.asks('steal bun orc')).toBe('You slip a bun from the orc.');
  });

  test('a creature that notices fights', async () => {
    const { world, ada, orc } = await duel({ skill: 10 });
    expect(ada.asks('steal coins from orc')).toContain('The orc catches you trying to steal!');
    expect(opponentOf(world, orc)).toBe(ada.entity);
  });

  test('players are safe unless the setting says otherwise', async () => {
    const { ada, hero } = await duel();
    hero('Bo');
    expect(ada.asks('steal coins from bo')).toBe('You may not steal from Bo.');
  });

  test('with it, coins change hands, though never at a table', async () => {
    const { world, ada, hero, drop } = await duel({ settings: { 'combat.pvp': true } });
    const [bo, cy] = [hero('Bo'), hero('Cy')];
    sheet.setPosition(world, bo.entity, 'sleeping');
    ada.types('steal coins from bo');
    const taken = coinsOf(world, ada.entity) - 500;
    expect([8, 16, 25, 33, 41, 50, 58, 66, 75, 83]).toContain(taken);
    expect(coinsOf(world, bo.entity)).toBe(500 - taken);
    drop('board');
    cy.types('sit');
    expect(ada.asks('steal coins from cy')).toBe('You may not steal from Cy.');
  });
});

test.each([
  ['bash', /barges into you|orc tumbles/],
  ['berserk', /orc lets out a roar/],
  ['disarm', /orc knocks a sword|orc tries to disarm/],
  ['kick', /orc's kick/],
  ['kick-dirt', /spray of dirt/],
  ['trip', /orc's trip/],
])('a creature uses %s only if flagged', async (flag, sign) => {
  for (const offence of [[flag], []]) {
    const { s, world, ada, orc, arm } = await duel({ orc: { level: 30, offence } });
    arm(ada.entity);
    startFight(world, orc, ada.entity);
    s.wait(3 * 80);
    expect(sign.test(ada.read())).toBe(offence.length > 0);
  }
});
