import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dealDamage } from '../../../server/features/combat/index.ts';
import { usesOf } from '../../../server/features/programs/index.ts';
import { parseProgram } from '../../../server/features/programs/parser.ts';
import { adjustVitals, vitalsOf } from '../../../server/features/sheet/index.ts';
import { scene } from '../../support/scene.ts';

const area = (uses, programs) => `
name: Test
rooms:
  - { id: hall, name: The Hall, description: A hall., exits: { north: yard } }
  - { id: yard, name: The Yard, description: A yard., exits: { south: hall } }
  - { id: cell, name: The Cell, description: A cell. }
objects:
  - { id: key, name: a key, type: key, values: [7, 0, 0, 0, 0] }
creatures:
  - id: owl
    name: the owl
    keywords: [owl]
    sex: female
    level: 5
    hitPoints: 1d1+499
    flags: [sentinel]
    programs: ${JSON.stringify(uses)}
  - { id: mouse, name: a mouse, level: 1, flags: [sentinel] }
programs: ${JSON.stringify(Object.entries(programs).map(([id, code]) => ({ id, code })))}
resets:
  - { kind: creature, creature: owl, room: hall }
`;
const STORY = 'name: Tale\nrealm: story\nrooms:\n  - { id: start, name: Start, description: A start. }';

async function owlWith(trigger, argument, code, { more = {}, uses = [], allowFaults = false } = {}) {
  const text = area([{ trigger, argument, program: 'main' }, ...uses], { main: code, ...more });
  const s = await scene({ 'test.yaml': text, 'zed.yaml': STORY }, { allowFaults });
  const [ada, admin] = s.cast('Ada', 'Admin');
  admin.goesTo('test:cell');
  s.forget();
  const [owl] = s.world.entities.instances('test:owl');
  return { s, ada, admin, owl };
}
const onWord = (code, options) => owlWith('speech', 'hoot', code, options);
const SAID = 'You say, "hoot"';

test('variables are filled in once, and the phrase must match', async () => {
  const { ada } = await onWord('* a comment\nsay Hello $n, I am $I.\nmob echo $i preens $l {wings} for $m, $$n.');
  ada.types('say Hoot').sees('You say, "Hoot"');
  ada.types('say hoot').sees(SAID, 'The owl says, "Hello Ada, I am the owl."', 'Owl preens her {wings} for them, $n.');
});

test.each([
  ['if ispc $n', true],
  ['if isnpc $n', false],
  ['if level $i == 5', true],
  ['if level $i > 5', false],
  ['if money $n >= 500', true],
  ['if players == 1\nand mobs == 0\nand clones == 0\nand order == 0', true],
  ['if ispc $n\nor ispc $n\nand isnpc $n', false],
  ['if isnpc $n\nand isnpc $n\nor ispc $n', true],
  ['if rand 100', true],
  ['if rand 0', false],
  ['if exists $t', false],
  ['if carries $n key', false],
  ['if name $n ada\nand race $n human\nand class $n warrior\nand pos $n standing', true],
  ['if act $i sentinel\nand sex $i == 2\nand hpcnt $i == 100\nand istarget $n', true],
  ['if mobexists owl\nand mobhere owl', true],
  ['if mobexists mouse\nor objexists key\nor isimmort $n', false],
])('%j is %s', async (test, holds) => {
  const { ada } = await onWord(`${test}\nmob echo Yes.\nelse\nmob echo No.\nbreak\nendif\nmob echo On.`);
  ada.types('say hoot').sees(SAID, ...(holds ? ['Yes.', 'On.'] : ['No.']));
});

test('things are made, handed over and taken away, here and elsewhere', async () => {
  const { s, ada, owl } = await onWord('mob oload key\ngive key $n\nmob at yard mob mload mouse', {
    uses: [{ trigger: 'give', argument: 'key', program: 'thanks' }],
    more: { thanks: 'if objval0 $o == 7\nmob junk $o\nmob at yard mob purge\nmob transfer $n yard' },
  });
  const places = (id) => [...s.world.entities.instances(id)].map(({ place }) => place);
  ada.types('say hoot').sees(SAID, 'The owl gives a key to you.');
  expect([places('test:mouse'), owl.place]).toEqual([['test:yard'], 'test:hall']);
  ada.types('give key to owl');
  expect([places('test:mouse'), places('test:key'), ada.entity.place]).toEqual([[], [], 'test:yard']);
});

test('greet fires on arrival, and a delay remembers its target through a restart', async () => {
  const { s, ada } = await owlWith('greet', '100', 'mob remember $n\nmob delay 2', {
    uses: [{ trigger: 'delay', argument: '100', program: 'later' }],
    more: { later: 'mob echoat $q Still here, $q?' },
  });
  ada.types('north', 'south').read();
  await s.restart();
  s.wait(3);
  ada.sees();
  s.wait(20);
  ada.sees('Still here, Ada?');
});

test.each(['n', 'go north'])('an exit program runs in place of "%s"', async (line) => {
  const { ada } = await owlWith('exit', '0', 'say Not that way.');
  ada.types(line).sees('The owl says, "Not that way."');
  expect(ada.entity.place).toBe('test:hall');
});

test.each([
  ['random', '100', []],
  ['grall', '100', ['north', 'south']],
  ['act', 'goes north', ['north', 'south']],
  ['surrender', '100', ['kill owl', 'surrender']],
])('the %s trigger fires', async (trigger, argument, lines) => {
  const { s, ada, admin } = await owlWith(trigger, argument, 'mob zecho Fired.');
  ada.types(...lines);
  s.wait(8);
  expect(admin.read()).toContain('Fired.');
});

test('entry fires when the creature walks in', async () => {
  const { s, ada, admin } = await onWord('north', {
    uses: [{ trigger: 'entry', argument: '100', program: 'look' }],
    more: { look: 'mob zecho Fired.' },
  });
  s.wait(8);
  expect(admin.read()).not.toContain('Fired.');
  ada.types('say hoot');
  s.wait(1);
  expect(admin.read()).toContain('Fired.');
});

test('an exit program can let somebody through', async () => {
  const { ada } = await owlWith('exall', 'north', 'mob force $n north');
  expect(ada.types('north').entity.place).toBe('test:yard');
});

test('act hears a sentence as the creature would, and an echo between two dies away', async () => {
  const { s, ada } = await owlWith('act', 'twit', 'say twit, $n');
  s.world.createMobile(s.world.atlas.mobiles.get('test:owl'), s.world.atlas.rooms.get('test:hall'));
  ada.types('say twit');
  s.wait(5);
  expect(ada.read()).toContain('The owl says, "twit, Ada"');
  s.wait(5);
  ada.sees();
});

test('a bribe must be big enough', async () => {
  const { ada } = await owlWith('bribe', '50', 'mob echo Thanks.');
  expect(ada.asks('give 49 coins to owl')).not.toContain('Thanks.');
  expect(ada.asks('give 50 coins to owl')).toContain('Thanks.');
});

test('kill, fight, hpcnt and death each have their moment', async () => {
  const names = { fight: '100', hpcnt: '50', death: '100' };
  const { s, ada, owl } = await owlWith('kill', '100', 'say on kill', {
    uses: Object.entries(names).map(([trigger, argument]) => ({ trigger, argument, program: trigger })),
    more: Object.fromEntries(Object.keys(names).map((name) => [name, `say on ${name}`])),
  });
  const heard = () => ada.read().match(/(?<="on )\w+/g);
  ada.types('kill owl');
  expect(heard()).toEqual(['kill']);
  s.wait(3);
  expect(heard()).toEqual(['fight']);
  adjustVitals(s.world, owl, { hitPoints: -300 });
  s.wait(3);
  expect(heard()).toEqual(['fight', 'hpcnt']);
  dealDamage(s.world, { victim: owl, amount: 5000, kind: 'other', noun: 'blow' });
  expect(heard()).toEqual(['death']);
});

test('damage without a last word leaves one hit point', async () => {
  const { s, ada } = await onWord('mob damage $n 900 900');
  expect(vitalsOf(s.world, ada.types('say hoot').entity).hitPoints).toBe(1);
});

test.each([
  ['mob ehco x', /was stopped at line 3: there is no mob command "ehco"/],
  ['if level $n', /line 3: compare with/],
  ['endif', /line 3: this "endif" has no "if"/],
  ['mob call main', /only 5 deep/],
  ['mob transfer $n zed:start', /line 3: "zed:start" belongs to another realm/],
  ['mob call wide\n'.repeat(40), /"wide" was stopped at line \d+: it took more than 1000 steps/],
])('a program that fails is undone, and builders are told: %#', async (line, why) => {
  const more = { wide: 'mob forget\n'.repeat(40) };
  const { s, ada, admin } = await onWord(`mob mload mouse\nsay Boo\n${line}`, { more, allowFaults: true });
  ada.types('say hoot', 'say hoot').sees(SAID, SAID);
  admin.sees(why);
  expect(s.world.entities.instances('test:mouse').size).toBe(0);
});

test.each(['help', 'config reader on', 'home', 'say rude', 'goto yard'])(
  'not even an admin can be forced to "%s"',
  async (line) => {
    const { admin } = await onWord(`mob force $n ${line}`, { allowFaults: true });
    admin.goesTo('test:hall').read();
    admin.types('say hoot').sees(SAID, /skipped line 1: a program cannot make a player use/);
  },
);

test('an area lists its triggers, checks and commands', async () => {
  const { s } = await onWord('if odd $n\nmob at yard mob dance\nendif');
  expect(usesOf(s.world.atlas.areas.get('test')).map(({ kind, name }) => `${kind}: ${name}`)).toEqual([
    'program trigger: speech',
    'program check: odd',
    'program command: at',
    'program command: dance',
  ]);
});

test('any lines are either read, or blamed on one of them', () => {
  const line = fc.oneof(fc.constantFrom('if ispc $n', 'or', 'and x', 'else', 'endif', 'mob', 'end'), fc.string());
  const blamesRealLine = (lines) => (parseProgram(lines.join('\n')).mistake?.line ?? 0) <= lines.length;
  fc.assert(fc.property(fc.array(line), blamesRealLine), { seed: 1 });
});
