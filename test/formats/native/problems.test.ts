import { expect, test } from 'vitest';
import { read } from '../reading.ts';

const problemsOf = async (text) => (await read({ 'a.yaml': text })).said.map((line) => line.slice('a.yaml:'.length));

test('reports every problem in one run, and none that only follows from another', async () => {
  const text = `nme: Inn
resetMinutes: 0
rooms:
  - name: No id
  - id: hall
    desc: Bare.
    exits:
      n: yard
      down: { to: yard, state: lokced }
      up: [yard]
  - { id: yard, name: Yard, description: Mud, and more mud, exits: { south: hall, east: shed } }
  - { id: yard, name: <red>Yard }
  - id: two words
    name: { a: b }
    objects: lamp
creatures:
  - { id: cat, name: a cat, damage: lots, level: 1.5 }
resets:
  - { kind: give, object: games:checkers }
  - { kind: mob }`;
  expect(await problemsOf(text)).toEqual([
    '1: "nme" is not a key that belongs here. Did you mean "name"?',
    '2: "resetMinutes" must be more than 0, but it is 0.',
    '4: item 1 of "rooms" needs "id".',
    '5: item 2 of "rooms" needs "name".',
    '6: "desc" is not a key that belongs here. Did you mean "description"?',
    '8: "n" is not a key that belongs here. Did you mean "north"?',
    '9: "state" must be open, closed or locked, but it is "lokced". Did you mean "locked"?',
    '10: "up" must be text or keys with values, but it is a list. If that is meant as text, put it in quotes.',
    '11: "and more mud" is not a key that belongs here. If it is part of some text with a comma, put all of that text in quotes.',
    '11: the east exit leads to "a:shed", which does not exist.',
    '12: "name" has <red> with no </red> after it. For a plain "<", write "<<".',
    '12: the id "yard" is already used on line 11.',
    '13: "id" may hold only letters, digits, "-" and "_".',
    '14: "name" must be text, but it is keys with values. If that is meant as text, put it in quotes.',
    '15: "objects" must be a list, but it is "lamp".',
    '17: "level" must be a whole number, but it is 1.5.',
    '17: "damage" must be dice, such as 2d6 or 2d6+3.',
    '19: a "give" step needs a "creature" step before it, to say who gets the object.',
    '20: "kind" must be creature, object, contents, give, door, shuffle, remove or kept.',
  ]);
});

const room = (line) => `rooms:\n  - id: a\n    name: A\n${line}\n  - id: b\n    name: B\n`;

test.each([
  ['\tdescription: Tabbed.', /^4: .*tab/],
  ['   description: Too far left.', /^4: the indentation is wrong/],
  ['    description: A sign: keep out', /^4: .*second ": ".*quotes/],
  ['    description: "Never closed', /^4: a quote is opened and never closed/],
  ['    description: "Hello," she says.', /^4: there is more after a closing quote/],
  ['    description: *Splash* goes the fish', /^4: /],
  ['    description Bare.', /^4: this line needs a key/],
  ['    exits: { north: b', /^[45]: a "}" is missing/],
  ['    id: c', /^4: "id" is already given on line 2/],
  ['    description: <red>a</rde>', /^4: .*"rde" is not a colour. Did you mean "red"/],
  ['    description: a</red>', /^4: .*<\/red> with no <red> before it/],
])('%j gets one problem, with its line and cause', async (line, problem) => {
  expect(await problemsOf(room(line))).toEqual([expect.stringMatching(problem)]);
});

test('slips of syntax that are far apart are all reported', async () => {
  const text = `${room('    description: a: b')}    description: c: d\n`;
  expect(await problemsOf(text)).toEqual([expect.stringMatching(/^4: /), expect.stringMatching(/^7: /)]);
});

test('a second document is refused, and an empty one is not', async () => {
  expect(await problemsOf('name: A\n---\nname: B')).toEqual([expect.stringMatching(/^3: a second document/)]);
  expect(await problemsOf('---\nname: A\n---\n')).toEqual([]);
});

test('refuses aliases that multiply or contain themselves, and deep nesting', async () => {
  const levels = Array.from({ length: 30 }, (_, n) => `  - &a${n + 1} [${`*a${n}, `.repeat(9)}]`);
  expect(await problemsOf(['rooms:', '  - &a0 [x]', ...levels].join('\n'))).toEqual([
    expect.stringMatching(/^3: the aliases/),
  ]);
  expect(await problemsOf('rooms: &a [*a]')).toEqual([expect.stringMatching(/^1: the aliases/)]);
  expect(await problemsOf(`rooms: ${'['.repeat(100_000)}`)).toEqual([expect.stringMatching(/^1: .*nested too deeply/)]);
});

test('refuses counts that multiply past the limit', async () => {
  const crowd = `    creatures: [{ creature: c, count: 1000, carries: [${'x, '.repeat(1000)}] }]`;
  expect(await problemsOf(room(crowd))).toEqual(['1: the rooms hold more than 200,000 things in all.']);
});

test('a file indented with tabs is told so, on each such line', async () => {
  const text = 'rooms:\n\t- id: a\n\t\tname: A\n';
  expect(await problemsOf(text)).toEqual(
    [2, 3].map((line) => `${line}: this line is indented with a tab. Use spaces.`),
  );
});

test('explains the slips of a space or a hash that YAML reads another way', async () => {
  const hall = (line) => problemsOf(`rooms:\n  - id: hall\n    name: Hall\n    ${line}\n`);
  expect(await hall('description: Room #1 is open.')).toEqual([expect.stringMatching(/^4: warning: .*comment/)]);
  expect(await hall('description: A room. # A remark')).toEqual([]);
  expect(await hall('exits: { north:hall }')).toEqual(['4: "north:hall" needs a space after its colon.']);
  expect((await hall('objects: [games: checkers]')).join()).toContain('has no space after its colon');
});
