import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderOf } from '../formats/reading.ts';
import { runCli } from '../support/server.ts';

const FILES = { 'porch.txt': '1:a porch:0:0:0:0:mat', 'shed.txt': '1:a shed:0:0:0:0:rake' };

test('map draws the chosen area, into a folder that it makes', async () => {
  const out = join(folderOf({}), 'maps', 'porch.svg');
  expect(await runCli(['map', folderOf(FILES), '--area', 'porch', '--out', out])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^Drew 1 room of 1 area in /),
  });
  expect(readFileSync(out, 'utf8').match(/data-room="[^"]*"/g)).toEqual(['data-room="porch:1"']);
});

test('map writes over no area, and draws nothing of a broken one', async () => {
  const folder = folderOf({ ...FILES, 'bad.yaml': 'rooms: [{ id: a, nmae: A }]' });
  const [porch, out] = [join(folder, 'porch.txt'), join(folder, 'out.svg')];
  expect(await runCli(['map', porch, '--out', porch])).toMatchObject({ code: 2 });
  expect(readFileSync(porch, 'utf8')).toBe(FILES['porch.txt']);
  expect(await runCli(['map', folder, '--out', out])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^bad.yaml:1: [^]*Nothing was written/),
  });
  expect(existsSync(out)).toBe(false);
});
