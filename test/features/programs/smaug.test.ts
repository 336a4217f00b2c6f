import { expect, test } from 'vitest';
import { withoutEffect } from '../../../server/features/coverage/report.ts';
import { vitalsOf } from '../../../server/features/sheet/index.ts';
import { scene } from '../../support/scene.ts';

/** Each program is `[host, trigger, argument, code]`. */
async function keep(...programs) {
  const on = (wanted) =>
    JSON.stringify(
      programs.flatMap(([host, trigger, argument], index) =>
        host === wanted ? { trigger, argument, program: `p${index}` } : [],
      ),
    );
  const text = `
numbered: true
rooms:
  - id: 1
    name: The Hall
    exits: { north: 2, east: { to: 3, door: gate, state: locked } }
    creatures: [10]
    objects: [20, 21]
    programs: ${on('hall')}
  - { id: 2, name: The Yard, exits: { south: 1 }, programs: ${on('yard')} }
  - { id: 3, name: The Cell }
objects:
  - { id: 20, name: a ring, keywords: [ring], wear: [ankle], programs: ${on('ring')} }
  - { id: 21, name: a lever, type: lever, portable: false, values: [${512 + 2048 + 32}], programs: ${on('lever')} }
creatures:
  - { id: 10, name: the owl, keywords: [owl], level: 5, flags: [sentinel], programs: ${on('owl')} }
programs: ${JSON.stringify(programs.map(([, , , code], index) => ({ id: `p${index}`, dialect: 'smaug', code })))}
`;
  const s = await scene({ 'keep.yaml': text }, { allowFaults: true });
  const [ada] = s.cast('Ada');
  s.forget();
  return { s, ada };
}

test.each([
  ['ispc($n)', true],
  ['level ($i) >= 6', false],
  ['class($n) == Mage\nor class($n) == Warrior', true],
  ['name($n) / ad', true],
  ['name($n) != Ada', false],
  ['clan($n) != Seekers', true],
  ['inroom($n) == 1', true],
  ['mobinroom(10) < 1', false],
  ['ovnumroom(20) == 1', true],
  ['islocked(east)', true],
  ['isaffected($n) == Flying', false],
])('if %s is %s', async (check, holds) => {
  const { s, ada } = await keep(['owl', 'speech', 'hoot', `if ${check}\nmpe _red &YYes.\nelse\nmea 0.$n No.\nendif`]);
  ada.types('say HOOT').sees('You say, "HOOT"', holds ? 'Yes.' : 'No.');
  expect(s.faults).toEqual([]);
});

test('speech runs every program that fits, and forgives punctuation without doubling', async () => {
  const { ada } = await keep(
    ['owl', 'speech', 'p how much', 'mpecho Ten.'],
    ['owl', 'speech', 'p how much?', 'mpecho Ten?'],
    ['hall', 'speech', 'price much', 'say Hush, $n.'],
  );
  ada.types('say how much?').sees('You say, "how much?"', 'Ten?', 'The Hall says, "Hush, Ada."');
  ada.types('say how muchly').sees('You say, "how muchly"');
});

test('rooms act on leaving, entering and by themselves, and leave nobody behind', async () => {
  const { s, ada } = await keep(
    ['hall', 'leave', '100', 'mpechoat $n Mind the step.'],
    ['yard', 'entry', '100', 'mpoload 20 1\ngive ring $n'],
    ['yard', 'rand', '100', 'mptrans $r 3'],
  );
  const before = [...s.world.entities.all()].length;
  ada.types('north');
  expect(String(ada.read())).toMatch(/Mind the step\..*The Yard.*Someone gives a ring to you/s);
  s.wait(5);
  expect([ada.entity.place, [...s.world.entities.all()].length, s.faults]).toEqual(['keep:3', before + 1, []]);
  s.forget();
});

test('objects answer to being taken and worn', async () => {
  const { ada } = await keep(['ring', 'get', '100', 'mpe $O hums.'], ['ring', 'wear', '100', 'mpdamage $n 3']);
  ada.types('get ring').sees('You pick up a ring.', 'A ring hums.');
  ada.types('wear ring').sees('You put a ring round an ankle.');
});

test('a lever opens its door, and its program a passage', async () => {
  const { s, ada } = await keep(['lever', 'pull', '100', 'mpopenpassage 1 2 5\nmpdamage $n 3']);
  const { hitPoints } = vitalsOf(s.world, ada.entity);
  ada.types('pull lever').sees('You pull a lever.', 'The gate to the east is now open.');
  expect(vitalsOf(s.world, ada.entity).hitPoints).toBe(hitPoints - 3);
  ada.types('down').read();
  expect(ada.entity.place).toBe('keep:2');
});

test('act understands the old wording of a departure', async () => {
  const { s, ada } = await keep(['owl', 'act', 'p leaves north.', 'yell Come back!']);
  ada.types('north').read();
  s.wait(1);
  ada.sees('The owl yells, "Come back!"');
});

test('a line that cannot run is passed over and reported, both in play and by check', async () => {
  const { s, ada } = await keep(
    ['owl', 'speech', 'hoot', 'mpfavor $n 5\nfrobnicate\nif ispkill($n)\nendif\nmpe Still here.\nendif\nmpe Never.'],
    ['ring', 'repair', '100', "c 'dragon song' $n"],
  );
  ada.types('say hoot').sees('You say, "hoot"', 'Still here.');
  expect(s.faults).toHaveLength(1);
  expect(withoutEffect(s.world.rules, [...s.world.atlas.areas.values()]).map(({ name }) => name)).toEqual([
    'p0 at its line 6',
    'ispkill()',
    'mpfavor',
    'repair on an object',
    'dragon-song',
    'frobnicate',
  ]);
});
