import { z } from 'zod';
import { expect, test } from 'vitest';
import { command, job, occupy, seconds, timer } from '../../../server/engine/index.ts';
import { verdictOn } from './testing.ts';

const ring = timer('test.ring', (world, owner) => world.reply(world.entity(owner), 'The bell rings.'));
const crack = timer('test.crack', () => {
  throw new Error('The bell cracked.');
});
const double = job({
  name: 'test.double',
  input: z.int(),
  output: z.int(),
  work: (number) => number * 2,
  finish: (world, owner, _, result) => world.reply(world.entity(owner), 'It is {result}.', { result }),
});
const verb = (syntax, run) => command({ syntax, help: 'For a test.', run });
const plugins = [
  {
    name: 'test',
    timers: [ring, crack],
    jobs: [double],
    commands: [
      verb('wind', ({ world, actor }) => world.after(seconds(30), ring, actor)),
      verb('overwind', ({ world, actor }) => world.after(seconds(30), crack, actor)),
      verb('doze', ({ world, actor }) => occupy(world, actor, seconds(30))),
      verb('twice <n:number>', ({ world, actor, n }) => double.start(world, actor, n)),
      verb('draw', ({ world, actor }) => world.reply(actor, 'Lot {n}.', { n: world.dice.below(1e9) })),
    ],
  },
];

test('the first line that differs is shown with what that player saw', async () => {
  const { passed, lines } = await verdictOn('Bo> look\nAda> take spade\n\nBo sees: Ada drops\nnor is this there\n');
  expect(passed).toBe(false);
  expect(lines).toEqual([
    'shed.walkthrough:4: failed after Ada typed "take spade".',
    '  Bo should see:',
    '    Ada drops',
    '  Bo saw:',
    '    Ada picks up a spade.',
  ]);
});

test.each([
  ['the arrival', 'The Shed\n> north\nThe Garden'],
  ['parts of lines, in order', '> look\nShed\ncafé\n25 mice\nnorth'],
  ['any blanks and wrapping', ">look\n  The   Shed\tIt's a\ncafé for\n25 mice. Exits"],
  ["an editor's quotes and accents", '> look\nIt\u2019s a cafe\u0301'],
  ['text that must not appear', "Bo> north\nAda> say hi\ndoes not see: Bo\nBo doesn't see: hi"],
  ['names in any case', 'bo> look\nada> look\nADA> say hi\nBO sees: Ada says'],
  ['text that looks like another line', '> say # wait 30\nsees: # wait 30'],
  ['staff', 'staff: Ada\nAda> goto garden\nThe Garden\nBo> goto garden\nThere is no command'],
  ['time', '> wind\nwait 29\ndoes not see: bell\nwait 1 second\nThe bell rings.'],
  ['time, as a command', '> wind\n> wait 30\nThe bell rings.'],
  ['a command that takes time', '> wind\n> doze\nThe bell rings.'],
  ['jobs', '> twice 21\nIt is 42.'],
  ['coming back', 'Bo> take spade\nBo> quit\nAda> say hi\nBo does not see: hi\nBo> inventory\nThe Shed\na spade'],
  ['a log in colour', '\x1b[1m> look\x1b[0m\n\x1b[36mThe Shed\x1b[0m'],
  ['UTF-16 and CR-LF', Buffer.from('\ufeff> look\r\ncafé\r\n', 'utf16le')],
  ['Windows-1252', Buffer.from('> look\rIt\x92s a caf\xe9\r', 'latin1')],
])('passes: %s', async (_, walkthrough) => {
  expect(await verdictOn(walkthrough, { plugins })).toEqual({
    passed: true,
    lines: [expect.stringContaining('passed')],
  });
});

test.each([
  ['The Garden\n> north', ':1: failed on arriving.'],
  ['> look\nnorth\nThe Shed', 'Traveller should see, after the text of line 2:'],
  ['> look\nThe Shed\nThe Shed', ':3: failed'],
  ['> north\n> south\nThe Garden', ':3: failed'],
  ['> look\n5 mice', ':2: failed'],
  ['> look\nfor 2', ':2: failed'],
  ['> look\nthe shed', ':2: failed'],
  ['> look\nnorth\ndoes not see: The Shed', 'Traveller should not see:'],
  ['Bo> north\nAda> say hi\nBo sees: hi', 'Bo saw nothing.'],
  [
    '> overwind\nwait 60\ndoes not see: bell',
    ':2: a rule went wrong during a wait of 60 seconds.\n  The bell cracked.',
  ],
  ['# Nothing yet\n> look\nwait 3', ':1: this checks nothing.'],
  ['', ':1: this checks nothing.'],
  ['\x01\x02\x03', ':1: this is not a text file.'],
])('fails: %j', async (walkthrough, message) => {
  const { passed, lines } = await verdictOn(walkthrough, { plugins });
  expect(lines.join('\n')).toContain(message);
  expect(passed).toBe(false);
});

test('every malformed line is reported', async () => {
  const written = [
    'seed: x',
    'staff: Zed',
    'Ada> look',
    'Adda does not see: x',
    'sees:',
    'wait 2 minutes',
    'wait 99999',
  ];
  const { passed, lines } = await verdictOn([...written, 'seed: 2', 'R2> look'].join('\n'));
  expect(passed).toBe(false);
  expect(lines.map((line) => line.replace('shed.walkthrough:', ''))).toEqual([
    '1: the seed must be a whole number, as in "seed: 7".',
    '2: no player is called "Zed". A player needs a command, such as "Zed> look".',
    expect.stringMatching(/^4: no player is called "Adda". Did you mean "Ada"/i),
    '5: write the text to look for after the colon.',
    '6: "wait" takes a number of seconds from 0 to 86400, as in "wait 30".',
    '7: "wait" takes a number of seconds from 0 to 86400, as in "wait 30".',
    '8: "seed:" belongs at the top, before the first command.',
    '9: "R2" cannot be a player. Use 2 to 16 letters, A to Z.',
  ]);
});

test("the dice start from the given seed, else the walkthrough's, else 1", async () => {
  const lot = async (heading, seed) => (await verdictOn(`${heading}\n> draw\nnever`, { plugins, seed })).lines.at(-1);
  const [usual, seven] = [await lot(''), await lot('seed: 7')];
  expect(seven).not.toBe(usual);
  expect([await lot('seed: 1'), await lot('seed: 1', 7)]).toEqual([usual, seven]);
});

test('scripts run, and one that is stopped fails the walkthrough with its own file and line', async () => {
  const area = `rooms: [{ id: shed, name: The Shed }]
triggers:
  - { on: verb, verb: kick, do: [script: kick] }
scripts:
  kick: |
    throw new Error('Ouch');
`;
  expect(await verdictOn('> kick\ndoes not see: Ouch', { area })).toEqual({
    passed: false,
    lines: [
      'shed.walkthrough:1: a rule went wrong after Traveller typed "kick".',
      expect.stringMatching(/shed\.yaml:6: .*Ouch/),
    ],
  });
});
