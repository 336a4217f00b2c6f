import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { ProgressLine } from '../../server/cli/progress/line.ts';
import { progressStyle, withProgress } from '../../server/cli/progress/index.ts';
import { folderOf } from '../formats/reading.ts';

/** What a terminal is left showing. */
const screenOf = (written) => stripVTControlCharacters(written.replace(/[^\n]*\r\x1b\[K/g, ''));

function fakeLine() {
  const writes = [];
  const write = (text) => void writes.push(text);
  const own = new ProgressLine(write);
  return { writes, own, drawer: new ProgressLine(write, own.memory), screen: () => screenOf(writes.join('')) };
}

test.each([
  [true, {}, 'redrawn'],
  [true, { TERM: 'dumb' }, 'sentences'],
  [true, { MUDWRIGHT_PROGRESS: 'reader' }, 'sentences'],
  [true, { MUDWRIGHT_PROGRESS: 'off', TERM: 'dumb' }, undefined],
  [undefined, { MUDWRIGHT_PROGRESS: 'reader' }, undefined],
])('with isTTY %s and %o, progress is %s', (isTTY, env, style) => {
  expect(progressStyle({ stderr: { isTTY, fd: 2 }, env })).toBe(style);
});

test('quick work writes nothing at all', () => {
  const { writes, own, drawer } = fakeLine();
  drawer.draw('redrawn', 'Reading', 999);
  own.hold();
  expect(writes).toEqual([]);
});

test('the line is redrawn only when it changes, and makes way for other output', () => {
  const { writes, own, drawer, screen } = fakeLine();
  for (const elapsedMs of [1000, 1500, 65_000]) drawer.draw('redrawn', 'Reading', elapsedMs);
  expect([writes.length, screen()]).toEqual([2, '1:05 Reading']);
  own.hold();
  drawer.draw('redrawn', 'Reading', 65_200);
  writes.push('A warning.\n');
  own.release();
  drawer.draw('redrawn', 'Reading', 65_500);
  expect(screen()).toBe('A warning.\n1:05 Reading');
});

test('a screen reader gets a plain sentence now and then', () => {
  const { writes, own, drawer } = fakeLine();
  for (let second = 0; second < 30; second++) drawer.draw('sentences', `File ${second}`, second * 1000);
  own.hold();
  expect(writes).toEqual(['File 3. 3 seconds so far.\n', 'File 18. 18 seconds so far.\n']);
});

test('the line is drawn while the work holds its thread, and is gone after a failure', async () => {
  const file = join(folderOf({}), 'terminal');
  const fd = openSync(file, 'a');
  onTestFinished(() => closeSync(fd));
  const screen = () => screenOf(readFileSync(file, 'utf8'));
  let seen = '';
  const work = async ({ step }) => {
    step('Reading a\nb\x07.are');
    const never = new Int32Array(new SharedArrayBuffer(4));
    for (let tries = 0; tries < 200 && !(seen = screen()); tries++) Atomics.wait(never, 0, 0, 50);
    throw new Error('damaged');
  };
  await expect(withProgress(work, { stderr: { isTTY: true, fd }, env: {} })).rejects.toThrow('damaged');
  expect(seen).toMatch(/^0:\d\d Reading a b \.are$/);
  expect(screen()).toBe('');
});
