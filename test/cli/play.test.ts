import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli, temporaryFolder } from '../support/server.ts';

function fileWith(name, text) {
  const path = join(temporaryFolder(), name);
  writeFileSync(path, text);
  return path;
}

test('piped lines run in order, and print plain text', async () => {
  const path = fileWith('house.txt', '1:A porch:hall:0:0:0:\nhall:A hall:0:0:1:0:candle\n');
  const { code, stdout } = await runCli(['play', path], { input: '\uFEFFn\r\nget candle\nquit\nlook\n' });
  expect(code).toBe(0);
  expect(stdout.split('\n')).toEqual([
    'I am in A porch.',
    'Exits: north',
    '> n',
    'I am in A hall. There is candle here.',
    'Exits: south',
    '> get candle',
    'I pick up candle.',
    '> quit',
    '',
  ]);
});

test('`wait` lets game time pass, in which resets come round', async () => {
  const path = fileWith(
    'a.yaml',
    'name: A\nresetMinutes: 10\nrooms: [{ id: a, name: A, creatures: [cat] }]\ncreatures: [{ id: cat, name: a cat }]',
  );
  const { stdout } = await runCli(['play', path, '--admin'], { input: 'purge\nwait 60\nlook\nwait 1200\nlook' });
  expect(
    stdout
      .split('> look')
      .slice(1)
      .map((reply) => /cat/.test(reply)),
  ).toEqual([false, true]);
});

test('a seed fixes the transcript', async () => {
  const run = (seed) => runCli(['play', '--seed', seed, '--set', 'world.start=random'], { input: 'look\n' });
  const [first, again, other] = await Promise.all([run('5'), run('5'), run('6')]);
  expect(again).toEqual(first);
  expect(other.stdout).not.toBe(first.stdout);
});

test.each([
  [['play', 'no-such-file.yaml'], 1, /no-such-file\.yaml/],
  [['play', '--set', 'world.start=nowhere'], 1, /world\.start/],
  [['play', '--seed', 'x'], 2, /whole number/],
  [['plya'], 2, /Did you mean play/],
  [[], 2, /Usage/],
])('%j fails with a clear message', async (args, code, message) => {
  const result = await runCli(args);
  expect(result).toMatchObject({ code, stderr: expect.stringMatching(message) });
  expect(result.stderr).not.toMatch(/\n\s+at /);
});
