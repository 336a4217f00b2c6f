import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderOf } from '../formats/reading.ts';
import { runCli } from '../support/server.ts';

test('convert writes a file with the schema hint, and says what it skipped', async () => {
  const source = folderOf({ 'porch.txt': '1:a porch:0:0:0:0:mat', 'README.md': 'Notes.' });
  const out = join(folderOf({}), 'world');
  expect(await runCli(['convert', source, '--out', out])).toMatchObject({
    code: 0,
    stderr: '',
    stdout: expect.stringMatching(/^Skipped: README.md\nConverted 1 area into .*: 1 file written, 0 unchanged\./),
  });
  const [, schema] = /^# yaml-language-server: \$schema=(.*)\n/.exec(readFileSync(join(out, 'porch.yaml'), 'utf8'));
  expect(JSON.parse(readFileSync(join(out, schema), 'utf8')).title).toBe('Mudwright area');
});
