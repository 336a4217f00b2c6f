import { expect, test } from 'vitest';
import { scene } from '../../support/scene.ts';

const ROAD = `
name: Road
rooms:
  - { id: a, name: Gate, description: A gate., exits: { north: b } }
  - { id: b, name: Lane, description: A lane., exits: { north: c, south: a } }
  - { id: c, name: Cross, description: A cross., exits: { east: d, south: b, northeast: a } }
  - { id: d, name: Mill, description: A mill., exits: { west: c } }
`;

async function pair() {
  const s = await scene(ROAD);
  const [ada, bo] = s.cast('Ada', 'Bo');
  return { s, ada, bo };
}

test.each([
  ['n;n', 'c'],
  ['n ; n;', 'c'],
  [';n;;n', 'c'],
  ['west;n', 'b'],
  ['chat off;mail;mail read 1;n', 'b'],
  ['2ne', 'a'],
  ['2n1e', 'd'],
  ['.nne', 'd'],
  ['walk 2 north, east', 'd'],
  ['walk 2n ne n', 'b'],
  ['3n1e', 'c'],
  ['walk 3n;e', 'c'],
  ['say bye;;2n', 'c'],
  ['walk 0n', 'a'],
  ['walk 99999999999999999999999n', 'a'],
])('"%s" ends in room %s', async (line, room) => {
  const { ada } = await pair();
  expect(ada.types(line).entity.place).toBe(`test:${room}`);
});

test('a route says where it stopped', async () => {
  const { ada } = await pair();
  ada.types('3w').sees('You cannot go west from here.', 'Stopped there, with 2 commands left undone.');
});

test('speech keeps its semicolons, through an alias too', async () => {
  const { ada, bo } = await pair();
  ada.types('say hi; bye', "';)", 'emote winks ;;', 'alias t tell bo', 'alias tt t $*', 'tt one; north', 'chat a;n');
  bo.sees('Ada says, "hi; bye"', 'Ada says, ";)"', 'Ada winks ;;', 'Ada tells you, "one; north"', 'Ada chats, "a;n"');
});

test('an alias places its words, and outlives a restart', async () => {
  const { s, ada, bo } = await pair();
  ada.types('alias swap say $2 $1 $$1;;say all: $*', 'alias hi say hello');
  await s.restart();
  ada.types('SWAP a $1', 'hi;hi', 'unalias hi', 'hi');
  bo.sees('Ada says, "$1 a $1"', 'Ada says, "all: a $1"', 'Ada says, "hello"', 'Ada says, "hello"');
});

test('no alias expands for ever', async () => {
  const { ada } = await pair();
  expect(ada.asks('alias say say well,', 'say hi')).toBe('You say, "well, hi"');
  expect(ada.asks('alias ping pong', 'alias pong ping', 'ping')).toMatch(/^There is no command "ping"/);
  for (let level = 0; level < 20; level++) {
    ada.types(`alias w${level} w${level + 1};w${level + 1}`, `alias l${level} l${level + 1} $* $* $* $*`);
  }
  expect(ada.asks('w0')).toMatch(/^That is too much for one line/);
  expect(ada.asks('l0 word')).toMatch(/^That is too much for one line/);
  expect(ada.asks('alias quit north')).toMatch(/keeps its own meaning/);
});

test('"!" repeats the whole of the last line', async () => {
  const { ada } = await pair();
  expect(ada.asks('!')).toMatch(/there is none yet/);
  expect(ada.types('exits;n', '', '!').entity.place).toBe('test:c');
});

test('an editor gets lines as they were typed, and none that were typed ahead', async () => {
  const { ada } = await pair();
  expect(ada.asks('alias x north', 'note write Hi;;north')).toMatch(/1 command left undone/);
  expect(ada.asks('x', 'n;n', '!', '2n', '.show')).toMatch(/x\nn;n\n!\n2n$/);
});

test('aliases that are slow just to read are refused after a fixed number of look-ups', async () => {
  const lookUps = [];
  const counter = { name: 'counter', verbSources: [{ layer: 'table', vocabulary: () => void lookUps.push(1) }] };
  const [ada] = (await scene(undefined, { features: [counter] })).cast('Ada');
  for (let level = 0; level < 30; level++)
    ada.types(`alias x${level} x${level + 1};${Array.from({ length: 50 }, (_, n) => `z${level}y${n}`).join(';')}`);
  lookUps.length = 0;
  expect(ada.asks(`alias all ${'x0;'.repeat(130)}`, 'all')).toMatch(/^That is too much for one line/);
  expect(lookUps.length).toBeLessThan(1000);
});

test('a line holds as many commands as the setting says, be they different or aliases', async () => {
  const [ada] = (await scene(undefined, { settings: { 'limits.commandsInLine': 10 } })).cast('Ada');
  ada.types('alias lk look');
  expect(ada.asks('lk;'.repeat(10)).match(/A bare hall/g)).toHaveLength(10);
  expect(ada.asks('look;exits;score;who;inventory;time;weather;help;alias;north')).toContain('A bare yard');
  expect(ada.asks('lk;'.repeat(11))).toMatch(/holds 10 commands at most. None of it was done/);
});
