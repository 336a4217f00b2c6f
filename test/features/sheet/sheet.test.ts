import { expect, test } from 'vitest';
import { refuse } from '../../../server/engine/index.ts';
import {
  addEffect,
  adjustVitals,
  armourOf,
  attributeOf,
  chanceToSave,
  damrollOf,
  grant,
  hasFlag,
  hitrollOf,
  isAffected,
  maximaOf,
  putOn,
  resistanceOf,
  setPosition,
  skillOf,
  takeOff,
  updateProfile,
  vitalsOf,
} from '../../../server/features/sheet/index.ts';
import { readAreas } from '../../../server/formats/index.ts';
import { standardRules } from '../../../server/runtime/rules.ts';
import { scene } from '../../support/scene.ts';

const YARD = `rooms: [{ id: yard, name: Yard, objects: [mail], creatures: [troll] }]
objects:
  - id: mail
    name: a mail shirt
    type: armor
    values: [5, 4, 3, 0, 0]
    modifiers: [{ stat: dexterity, amount: 5 }, { stat: hit-points, amount: 10 }, { stat: save-spell, amount: -2 }]
creatures:
  - { id: troll, name: a troll, race: troll, level: 12, size: large, flags: [warrior, sentinel], hitPoints: 1d1+99, damage: 1d4+2, without: { resist: [charm] }, resist: [weapon], vulnerable: [slash] }
`;

async function yard() {
  const s = await scene(YARD);
  const [ada] = s.cast('Ada');
  const [mail, troll] = s.world.contents('test:yard');
  return { s, world: s.world, ada, player: ada.entity, mail, troll };
}

test('armour counts three times on the body, and dexterity only while awake', async () => {
  const { world, player, mail } = await yard();
  const armour = () => ['pierce', 'bash', 'slash', 'exotic'].map((kind) => armourOf(world, player, kind));
  putOn(world, player, mail, 'body');
  expect([attributeOf(world, player, 'dexterity'), armour()]).toEqual([18, [55, 58, 61, 70]]);
  setPosition(world, player, 'sleeping');
  expect(armour()).toEqual([85, 88, 91, 100]);
  takeOff(world, player, mail);
  expect(armour()).toEqual([100, 100, 100, 100]);
});

test('what is undone with a command leaves the sheet as it was', async () => {
  const { world, player, mail } = await yard();
  world.atomically(() => {
    putOn(world, player, mail, 'body');
    expect(maximaOf(world, player).hitPoints).toBe(30);
    return refuse('No.');
  });
  expect(maximaOf(world, player).hitPoints).toBe(20);
});

test("a creature's figures come from its level, class, size and race", async () => {
  const { world, troll } = await yard();
  // Strength is 11 + 12/4, 3 for a warrior and 1 for its size.
  expect([attributeOf(world, troll, 'strength'), hitrollOf(world, troll), damrollOf(world, troll)]).toEqual([18, 2, 5]);
  expect(
    ['sword', 'second-attack', 'third-attack', 'dodge', 'fireball'].map((name) => skillOf(world, troll, name)),
  ).toEqual([70, 46, 8, 0, 64]);
  expect([hasFlag(world, troll, 'affects', 'regeneration'), hasFlag(world, troll, 'resist', 'charm')]).toEqual([
    true,
    false,
  ]);
  expect(['pierce', 'slash', 'fire', 'cold'].map((kind) => resistanceOf(world, troll, kind))).toEqual([
    'resistant',
    'vulnerable',
    'vulnerable',
    'normal',
  ]);
  adjustVitals(world, troll, { hitPoints: -30 });
  adjustVitals(world, troll, { hitPoints: 10, mana: 1000 });
  expect(vitalsOf(world, troll)).toEqual({ ...maximaOf(world, troll), hitPoints: 80 });
});

test('saving throws follow the levels, the gear and the class', async () => {
  const { world, player, mail, troll } = await yard();
  expect([
    chanceToSave(world, troll, 10, 'fire'),
    chanceToSave(world, troll, 1, 'cold'),
    chanceToSave(world, player, 30, 'cold'),
  ]).toEqual([58, 95, 5]);
  putOn(world, player, mail, 'body');
  expect(chanceToSave(world, player, 3, 'cold')).toBe(44);
  updateProfile(world, player, { class: 'mage' });
  expect(chanceToSave(world, player, 3, 'cold')).toBe(39);
});

test('an effect counts down through a restart, and is told of as it ends', async () => {
  const { s, world, ada, player } = await yard();
  addEffect(world, player, {
    name: 'fly',
    level: 1,
    hours: 1,
    modifiers: [grant('flying')],
    wearsOff: '{Actor} {land}.',
  });
  s.wait(60);
  await s.restart();
  expect(isAffected(s.world, ada.entity, 'flying')).toBe(true);
  s.wait(60);
  ada.sees('You land.');
  expect(isAffected(s.world, ada.entity, 'flying')).toBe(false);
});

test("an owner's file changes a table field by field, and reloads", async () => {
  const { s, world, troll } = await yard();
  await s.reload({ 'test.yaml': YARD, 'house.yaml': 'races:\n  troll: { vulnerable: [cold] }\n' });
  expect(['fire', 'cold'].map((kind) => resistanceOf(world, troll, kind))).toEqual(['normal', 'vulnerable']);
  expect(isAffected(world, troll, 'regeneration')).toBe(true);
});

test.each([
  ['classes:\n  bard: { prime: wisdom }\n', /needs "hitPoints"/],
  ['races:\n  troll: { vulnerabel: [cold] }\n', /Did you mean "vulnerable"/],
])('a slip in a table is an error with its line: %j', async (text, message) => {
  const { problems } = await readAreas([{ name: 'house.yaml', bytes: Buffer.from(text) }], standardRules());
  expect(problems).toMatchObject([{ severity: 'error', line: 2, message: expect.stringMatching(message) }]);
});
