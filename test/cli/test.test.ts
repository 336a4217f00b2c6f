import { expect, onTestFinished, test, vi } from 'vitest';
import { testCommand } from '../../server/cli/test.ts';
import { folderOf } from '../formats/reading.ts';
import { SHED } from '../runtime/walkthroughs/testing.ts';

async function run(files, ...options) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  await testCommand().parseAsync([folderOf(files), ...options], { from: 'user' });
  const status = process.exitCode ?? 0;
  process.exitCode = undefined;
  return { status, output: log.mock.calls.join('\n') };
}

test('succeeds when all pass, wherever the world starts', async () => {
  const files = { 'shed.yaml': SHED, 'shed.walkthrough': '> look\nThe Shed' };
  const { status, output } = await run(files, '--seed', '5', '--set', 'world.start=garden');
  expect(output).toMatch(/shed\.walkthrough: passed \(1 command, 1 check\)\.\n1 walkthrough: 1 passed, 0 failed\.$/);
  expect(status).toBe(0);
});

test('goes on after a failure, sums up, and fails', async () => {
  const files = { 'shed.yaml': SHED, 'shed.a.walkthrough': 'The Garden', 'shed.b.walkthrough': 'The Shed' };
  const { status, output } = await run(files);
  expect(output).toMatch(/a\.walkthrough:1: failed[^]*b\.walkthrough: passed.*\n2 walkthroughs: 1 passed, 1 failed\.$/);
  expect(status).toBe(1);
});

test.each([
  [{ 'shed.yaml': SHED }, /^No walkthroughs were found/],
  [
    { 'shed.yaml': SHED.replace('north: garden', 'north: gardn'), 'shed.walkthrough': 'The Shed' },
    /^shed\.yaml:2: .*\nNo walkthroughs were run\.$/,
  ],
])('fails when there is nothing that can be run', async (files, message) => {
  await expect(run(files)).rejects.toMatchObject({ exitCode: 1, message: expect.stringMatching(message) });
});
