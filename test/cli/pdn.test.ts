import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { pdnCommand } from '../../server/cli/pdn.ts';
import { folderOf } from '../formats/reading.ts';

const GOOD = '[Black "Zoë"]\n1. 11-15 22-18 2. 15x22 25x18 1-0\n';

async function pdn(files, names = Object.keys(files)) {
  const folder = folderOf(files);
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  await pdnCommand().parseAsync(
    names.map((name) => join(folder, name)),
    { from: 'user' },
  );
  const status = process.exitCode ?? 0;
  process.exitCode = undefined;
  return { status, lines: log.mock.calls.map(([line]) => line.replace(join(folder, '/'), '')) };
}

test('games replay however their file was saved', async () => {
  const files = {
    'plain.pdn': GOOD + GOOD,
    'wide.pdn': Buffer.from(`\ufeff${GOOD.replaceAll('\n', '\r\n')}`, 'utf16le'),
    'old.pdn': Buffer.from(`${GOOD.replaceAll('\n', '\r')}\x1a`, 'latin1'),
  };
  expect(await pdn(files)).toEqual({ status: 0, lines: ['4 games, 4 replayed'] });
});

test('a bad move is reported by file, line, game and ply, with nothing that a terminal would obey', async () => {
  expect(await pdn({ 'club.pdn': `${GOOD}\n1. 11-15\n15-19 *\n${GOOD}9-13 2\x1bc` })).toEqual({
    status: 1,
    lines: [
      'club.pdn:5: game 2, ply 2: "15-19" is illegal: White has no piece on 15.',
      'club.pdn:8: game 4, ply 2: "2 c" is not a move.',
      '4 games, 2 replayed',
    ],
  });
});

test.each([
  ['missing.pdn', 'there is no such file'],
  ['empty.pdn', 'there is no game'],
  ['letter.pdn', 'there is no game'],
  ['picture.pdn', 'not a text file'],
  ['.', 'this is a folder'],
])('%s fails the run, and the other files are still read', async (name, cause) => {
  const files = { 'good.pdn': GOOD, 'empty.pdn': '', 'letter.pdn': 'Dear Bo,', 'picture.pdn': '\x01\x02\x03' };
  expect(await pdn(files, [name, 'good.pdn'])).toEqual({
    status: 1,
    lines: [expect.stringContaining(cause), '1 games, 1 replayed'],
  });
});
