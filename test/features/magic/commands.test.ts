import { describe, expect, test } from 'vitest';
import { adjustCondition } from '../../../server/features/body/index.ts';
import { opponentOf } from '../../../server/features/combat/index.ts';
import { BUILT_IN_SPELLS } from '../../../server/features/magic/table/index.ts';
import { adjustVitals, effectsOf, updateProfile, vitalsOf } from '../../../server/features/sheet/index.ts';
import { practice } from './study.ts';

const PVP = { settings: { 'combat.pvp': true } };
const namesOn = (world, who) => effectsOf(world, who).map(({ name, level }) => `${name} ${level}`);

describe('cast', () => {
  test.each(["cast 'giant strength' bo", 'cast giant strength on bo', 'cast g s bo', 'cast “giant” Bo', 'cast gia bo'])(
    '%s',
    async (line) => {
      const { world, ada, bo, teach } = await practice();
      teach({ 'giant-strength': 100 });
      ada.types(line).sees('You cast giant strength.', 'Bo swells with the might of a giant.');
      bo.sees('Ada casts giant strength.', 'You swell with the might of a giant.');
      expect(vitalsOf(world, ada.entity).mana).toBe(480);
    },
  );

  test('a new spell costs 50, a fizzle half, and a warrior casts at three quarters of their level', async () => {
    const { world, ada } = await practice();
    const mana = () => vitalsOf(world, ada.entity).mana;
    updateProfile(world, ada.entity, { class: 'warrior', level: 5, skills: { armor: 1 } });
    expect(ada.asks('cast armor')).toMatch(/fizzles/);
    expect(mana()).toBe(475);
    updateProfile(world, ada.entity, { skills: { armor: 100 } });
    const began = world.now;
    ada.types('cast armor');
    expect([mana(), world.now - began, namesOn(world, ada.entity)]).toEqual([425, 12, ['armor 3']]);
    expect(ada.asks('cast armor')).toBe('You are already under such a spell.');
    expect(mana()).toBe(425);
  });

  test('refusals say why', async () => {
    const { world, ada, bo, teach } = await practice();
    teach({ fireball: 100, 'stone-skin': 100, identify: 100 });
    expect(ada.asks('cast firebal')).toMatch(/needs a target/);
    expect(ada.asks('cast firbeall')).toMatch(/no spell called "firbeall".*fireball/);
    expect(ada.asks('cast stone bo')).toMatch(/only on its caster/);
    expect(ada.asks('cast identify')).toMatch(/thing that you carry/);
    expect(ada.asks('cast fireball zed')).toMatch(/nobody called "zed"/);
    expect(bo.asks('cast fireball ada')).toMatch(/level 26/);
    expect(ada.asks('cast')).toMatch(/fireball +15 +100%/);
    adjustVitals(world, ada.entity, { mana: -499 });
    expect(ada.asks('cast stone')).toBe('That spell needs 12 mana, and you have 1.');
  });

  test('asks which of two things is meant', async () => {
    const { ada, give, teach } = await practice();
    teach({ identify: 100 });
    ['sword', 'staff'].forEach((id) => give(id));
    expect(ada.asks('cast identify s')).toMatch(/Which one/);
    expect(ada.asks('2')).toMatch(/Holds cause light at level 9/);
  });

  test('an area can add a spell', async () => {
    const { world, ada, teach } = await practice({
      extra: 'spells: { second-wind: { kind: heal, target: self, amount: L/4, mana: 7, levels: { mage: 1 } } }',
    });
    teach({ 'second-wind': 100 });
    adjustVitals(world, ada.entity, { hitPoints: -50 });
    ada.types('cast second wind');
    expect(vitalsOf(world, ada.entity)).toMatchObject({ hitPoints: 560, mana: 493 });
  });
});

describe('items', () => {
  test('a potion casts its first three spells, and a pill does too', async () => {
    const { world, ada, give } = await practice();
    ['potion', 'pill', 'elixir'].forEach((id) => give(id));
    adjustCondition(world, ada.entity, { full: -20 });
    ada.types('quaff potion', 'eat pill');
    expect(namesOn(world, ada.entity)).toEqual(['armor 12', 'fly 12', 'bless 16']);
    expect(ada.asks('quaff elixir')).toBe('You must be level 45 to use an elixir.');
    expect(world.contents(ada.entity)).toHaveLength(1);
  });

  test('a scroll is kept when its spell would be refused, however poor the reader', async () => {
    const { world, ada, give, teach } = await practice();
    const [scroll] = [give('scroll'), give('helm')];
    teach({});
    expect(ada.asks('recite scroll')).toMatch(/thing that you carry/);
    teach({ scrolls: 100 });
    expect(ada.asks('recite scroll helm')).toMatch(/3 against piercing/);
    expect(world.entity(scroll.id)).toBeUndefined();
  });

  test('a wand uses up its charges', async () => {
    const { world, ada, give, ogre, teach } = await practice();
    const [wand, foe] = [give('wand'), ogre()];
    teach({ wands: 100 });
    expect(ada.asks('zap ogre')).toMatch(/Hold a wand first/);
    ada.types('hold wand', 'zap ogre');
    expect([wand.values[2], opponentOf(world, foe)]).toEqual([1, ada.entity]);
    expect(ada.asks('zap')).toMatch(/last charge/);
    expect(world.entity(wand.id)).toBeUndefined();
  });

  test('a staff strikes every foe and no player', async () => {
    const { world, ada, bo, give, ogre, teach } = await practice();
    const foes = [ogre(), ogre()];
    give('staff');
    teach({ staves: 100 });
    ada.types('hold staff', 'brandish');
    for (const foe of foes) expect(vitalsOf(world, foe).hitPoints).toBeLessThan(5000);
    expect(vitalsOf(world, bo.entity).hitPoints).toBe(20);
  });
});

describe('other players', () => {
  const harmful = Object.entries(BUILT_IN_SPELLS)
    .filter(([, { target, unwelcome, reach }]) => target === 'enemy' || unwelcome || reach === 'room')
    .map(([name]) => name);
  const standing = (world, { entity }) => [entity.place, vitalsOf(world, entity), effectsOf(world, entity)];

  test('are safe from every harmful spell', async () => {
    const { world, bo, cast, ogre } = await practice();
    const before = standing(world, bo);
    for (const name of harmful) cast(name, 40, bo.entity);
    cast('fire-breath', 40, ogre());
    expect(standing(world, bo)).toEqual(before);
  });

  test.each([
    [{}, 'test:shed'],
    [PVP, 'test:lawn'],
  ])('are summoned only where players may fight: %j', async (options, place) => {
    const { ada, bo, give, teach } = await practice(options);
    bo.goesTo('shed');
    give('charter');
    teach({ scrolls: 100 });
    ada.types('recite charter bo');
    expect(bo.entity.place).toBe(place);
  });

  test('are safe at a game table, even where players may fight', async () => {
    const { world, ada, bo, cast, give } = await practice(PVP);
    give('chess', bo.entity.place);
    bo.types('sit');
    const before = standing(world, bo);
    for (const name of harmful) cast(name, 40, bo.entity);
    ada.goesTo('shed');
    expect(cast('summon', 40, bo.entity)).toHaveProperty('refused');
    expect(standing(world, bo)).toEqual(before);
  });
});
