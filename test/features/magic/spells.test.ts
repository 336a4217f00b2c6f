import { describe, expect, test } from 'vitest';
import { Dice, refuse } from '../../../server/engine/index.ts';
import { leaderOf } from '../../../server/features/groups/index.ts';
import { formula, onCurve, workOut } from '../../../server/features/magic/formula.ts';
import { chanceToLast } from '../../../server/features/magic/kinds/effects.ts';
import { spellsIn } from '../../../server/features/magic/stored.ts';
import { BUILT_IN_SPELLS } from '../../../server/features/magic/table/index.ts';
import {
  addEffect,
  adjustVitals,
  effectsOf,
  enchantments,
  grant,
  hasEffect,
  hasObjectFlag,
  HOUR,
  isAffected,
  positionOf,
  vitalsOf,
} from '../../../server/features/sheet/index.ts';
import { weatherOf } from '../../../server/features/time/index.ts';
import { loadAreas } from '../../../server/formats/index.ts';
import { standardRules } from '../../../server/runtime/rules.ts';
import { corpusPath, describeWithCorpus } from '../../support/corpus.ts';
import { scene } from '../../support/scene.ts';
import { practice } from './study.ts';

const afflict = (world, who, name, flag) =>
  addEffect(world, who, { name, level: 1, hours: 9, modifiers: flag ? [grant(flag)] : [] });

/** Sets the stage for a spell, and returns its target and a reading that the spell must change. */
function stage({ world, ada, give, ogre }, name, spell) {
  const me = ada.entity;
  const foe = ogre(['summon', 'portal'].includes(spell.kind) ? 'shed' : 'lawn');
  const effectsOn = (who) => () => effectsOf(world, who).length;
  const hears = (pattern) => () => pattern.test(ada.read());
  switch (spell.kind) {
    case 'heal':
      adjustVitals(world, me, { hitPoints: -50, mana: -50, movement: -50 });
      return [me, () => vitalsOf(world, me)[spell.restores ?? 'hitPoints']];
    case 'cure':
    case 'remove-curse':
    case 'cancel':
      afflict(world, me, 'armor', spell.cures);
      return [me, effectsOn(me)];
    case 'dispel':
    case 'reveal':
      afflict(world, foe, 'invisibility', 'hide');
      return [foe, effectsOn(foe)];
    case 'effect':
    case 'sleep':
    case 'charm':
      return spell.target === 'enemy' ? [foe, effectsOn(foe)] : [me, effectsOn(me)];
    case 'teleport':
    case 'recall':
      ada.goesTo('shed');
      return [me, () => me.place];
    case 'summon':
      return [foe, () => foe.place];
    case 'create':
      return [me, () => world.contents(me.place).length];
    case 'portal':
      give('stone');
      ada.types('hold stone');
      return [foe, () => world.contents(me.place).length];
    case 'locate':
      give('sword', foe);
      return [give('sword'), hears(/Carried by an ogre/)];
    case 'fill': {
      const cup = give('cup');
      return [cup, () => cup.values[1]];
    }
    case 'enchant': {
      const item = give(spell.object === 'weapon' ? 'sword' : 'helm');
      return [item, () => world.get(enchantments, item)];
    }
    case 'identify':
      return [give('sword'), hears(/Damage: 2 to 12/)];
    case 'detect-poison':
      return [give('cup'), hears(/no poison in a cup/)];
    case 'know-alignment':
      return [foe, hears(/An ogre is wicked/)];
    case 'farsight':
      ogre('shed');
      return [me, hears(/1 step to the north, The Shed: an ogre/)];
    default:
      if (name === 'call-lightning') while (weatherOf(world) !== 'rain') world.pulse();
      give('sword', foe);
      return [foe, () => vitalsOf(world, foe).hitPoints];
  }
}

test.each(Object.entries(BUILT_IN_SPELLS))('%s does its work', async (name, spell) => {
  const room = await practice();
  const [target, reading] = stage(room, name, spell);
  const before = reading();
  let after = before;
  // A save or a bad roll may spoil a cast.
  for (let tries = 0; tries < 6 && after === before; tries++) {
    expect(room.cast(name, 30, target)).toBeUndefined();
    after = reading();
  }
  expect(after).not.toEqual(before);
  room.s.wait(4);
});

describe('figures', () => {
  const extreme = (pick) => ({
    roll: ({ count, sides }) => count * pick(1, sides),
    between: pick,
  });
  const span = (text, level) =>
    [Math.min, Math.max].map((pick) => workOut(text, { dice: extreme(pick), level, hitPoints: 1 }));

  test.each([
    ['cure-light', 7, 14],
    ['cause-light', 7, 14],
    ['cure-serious', 12, 26],
    ['cause-serious', 12, 26],
    ['cure-critical', 17, 38],
    ['cause-critical', 17, 38],
    ['heal', 100, 100],
    ['refresh', 20, 20],
    ['acid-blast', 20, 240],
    ['flamestrike', 16, 128],
    ['earthquake', 22, 36],
    ['high-explosive', 30, 120],
  ])('%s at level 20 is %i to %i', (name, least, most) => {
    expect(span(BUILT_IN_SPELLS[name].amount, 20)).toEqual([least, most]);
  });

  test.each([
    ['magic-missile', { 1: 3, 50: 14, 60: 14 }],
    ['chill-touch', { 3: 6, 50: 27 }],
    ['lightning-bolt', { 9: 25, 14: 40, 50: 64 }],
    ['colour-spray', { 11: 30, 16: 55, 50: 79 }],
    ['fireball', { 15: 30, 20: 55, 25: 80, 50: 130 }],
  ])('the bolt of %s', (name, points) => {
    for (const [level, typical] of Object.entries(points))
      expect(onCurve(BUILT_IN_SPELLS[name].bolt, Number(level))).toBe(typical);
  });

  test.each([
    ['armor', 24, { armour: -20 }],
    ['shield', 33, { armour: -20 }],
    ['stone-skin', 25, { armour: -40 }],
    ['bless', 31, { hitroll: 3, saves: -3 }],
    ['sanctuary', 4, {}],
    ['protection-evil', 24, { saves: -1 }],
    ['fly', 28, {}],
    ['invisibility', 37, {}],
    ['detect-invis', 25, {}],
    ['giant-strength', 25, { strength: 3 }],
    ['haste', 6, { dexterity: 3 }],
    ['blindness', 26, { hitroll: -4 }],
    ['poison', 25, { strength: -2 }],
    ['curse', 50, { hitroll: -3, saves: 3 }],
    ['weaken', 12, { strength: -5 }],
  ])('%s at level 25 lasts %i hours on another', async (name, hours, amounts) => {
    const { world, cast, ogre } = await practice();
    const foe = ogre();
    for (let tries = 0; tries < 4 && !hasEffect(world, foe, name); tries++) cast(name, 25, foe);
    const [effect] = effectsOf(world, foe);
    expect(effect.hours).toBe(hours);
    const stats = effect.modifiers.filter(({ grants }) => !grants).map(({ stat, amount }) => [stat, amount]);
    expect(Object.fromEntries(stats)).toEqual(amounts);
  });

  test.each([
    // 3 at level 1 gives 1 to 6, and a save halves that.
    ['magic-missile', 1, [0, 1, 2, 3, 4, 5, 6]],
    // 100, or 50 after a save. The part above 35 is halved.
    ['harm', 3, [42, 67]],
  ])('the damage that %s deals', async (name, level, expected) => {
    const { world, cast, ogre } = await practice();
    const foe = ogre();
    const dealt = new Set();
    for (let count = 0; count < 150; count++) {
      world.atomically(() => {
        world.dice.state = Dice.seeded(count).state;
        cast(name, level, foe);
        dealt.add(5000 - vitalsOf(world, foe).hitPoints);
        return refuse('Undone.');
      });
    }
    expect([...dealt].toSorted((a, b) => a - b)).toEqual(expected);
  });

  test('resisting a dispel', () => {
    expect([chanceToLast(10, 10), chanceToLast(12, 10), chanceToLast(1, 30), chanceToLast(30, 1)]).toEqual([
      50, 60, 5, 95,
    ]);
  });

  test.each(['', '1d', '2 +', '(L', 'L L', 'level', '1.5', '('.repeat(5000)])('bad formula %# is refused', (text) => {
    expect(formula.safeParse(text).success).toBe(false);
  });
});

test('a charm makes a follower until it wears off', async () => {
  const { s, world, ada, cast, ogre } = await practice({
    extra: 'spells: { charm-person: { unavoidable: yes, hours: 1 } }',
  });
  const foe = ogre();
  cast('charm-person', 10, foe);
  expect(leaderOf(world, foe)).toBe(ada.entity);
  s.pulses(3 * HOUR);
  expect([isAffected(world, foe, 'charm'), leaderOf(world, foe)]).toEqual([false, undefined]);
});

test('a sleeper does not hit back, until it is hurt', async () => {
  const { world, cast, ogre } = await practice({ extra: 'spells: { sleep: { unavoidable: yes } }' });
  const foe = ogre();
  cast('sleep', 10, foe);
  expect(positionOf(world, foe)).toBe('sleeping');
  cast('cause-light', 10, foe);
  expect([positionOf(world, foe), hasEffect(world, foe, 'sleep')]).toEqual(['fighting', false]);
});

test('a spell on an object fades, and a curse can be lifted', async () => {
  const { s, world, cast, give } = await practice();
  const [sword, ring] = [give('sword'), give('ring')];
  cast('curse', 1, sword);
  expect(hasObjectFlag(world, sword, 'no-drop')).toBe(true);
  s.pulses(2 * HOUR);
  cast('remove-curse', 40, ring);
  expect([sword, ring].map((item) => hasObjectFlag(world, item, 'no-drop'))).toEqual([false, false]);
});

test('cancellation leaves poison alone', async () => {
  const { world, ada, cast } = await practice();
  afflict(world, ada.entity, 'poison', 'poison');
  expect(cast('cancellation', 40).refused).toMatch(/no spell/);
});

describeWithCorpus('the stock world', () => {
  test('has no spell on an object that the table lacks', async () => {
    const { areas } = await loadAreas([corpusPath('areas', 'rom24')], standardRules());
    const { world } = await scene(undefined, { areas });
    const room = world.atlas.defaultStart();
    const used = new Set(
      areas.flatMap(({ objects }) => objects).flatMap((def) => spellsIn(world, world.createObject(def, room))),
    );
    expect(used.size).toBeGreaterThanOrEqual(66);
    expect([...used].filter((name) => !(name in BUILT_IN_SPELLS))).toEqual([]);
  }, 60_000);
});
