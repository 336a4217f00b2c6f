import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readSettings } from '../../server/cli/settings/config.ts';
import { originsSetting } from '../../server/cli/settings/gateway.ts';
import { valueOf } from '../../server/engine/settings.ts';
import { temporaryFolder } from '../support/server.ts';

function fileOf(contents) {
  const file = join(temporaryFolder(), 'mud.yaml');
  writeFileSync(file, contents);
  return file;
}

const CONFIG = 'limits:\n  connections: 5\n  loginsPerMinute: 6\nworld.start: 3001\nlog:\n  # level: debug\n';
const settingsOf = async (options) => (await readSettings(options)).settings;
const wrongUsage = (message) => expect.objectContaining({ exitCode: 2, message: expect.stringContaining(message) });

test.each([
  ['plain', CONFIG],
  ['with a mark and CRLF', `\ufeff${CONFIG.replaceAll('\n', '\r\n')}`],
  ['with CR', CONFIG.replaceAll('\n', '\r')],
  ['in UTF-16', Buffer.from(`\ufeff${CONFIG}`, 'utf16le')],
])('a file %s gives nested and dotted keys, and --set wins', async (_, contents) => {
  expect(await settingsOf({ config: fileOf(contents), set: ['limits.connections=7'] })).toEqual({
    'limits.connections': 7,
    'limits.loginsPerMinute': 6,
    'world.start': 3001,
  });
});

test('an empty file chooses nothing, and a label that looks like a number stays as typed', async () => {
  expect(await settingsOf({ config: fileOf('# nothing\n'), set: ['world.start=007'] })).toEqual({
    'world.start': '007',
  });
});

test.each(['https://A.example/, http://b.example:81', '[https://a.example, http://b.example:81/play]'])(
  'origins can be written %s',
  async (value) => {
    const origins = valueOf(originsSetting, await settingsOf({ set: [`web.origins=${value}`] }));
    expect(origins).toEqual(['https://a.example', 'http://b.example:81']);
  },
);

test.each([
  ['limits.conections=5', 'Did you mean "limits.connections"?'],
  ['colour=red', 'The settings are '],
  ['limits.connections=many', 'limits.connections cannot be "many". It takes a whole number from 1'],
  ['limits.connections=', 'cannot be empty'],
  ['limits.connections=*alias', 'cannot be "*alias"'],
  ['web.origins=mud.example', 'It takes a list of addresses'],
  ['limits.connections', 'takes KEY=VALUE'],
])('--set %s is refused', async (assignment, message) => {
  await expect(readSettings({ set: [assignment] })).rejects.toThrow(wrongUsage(message));
});

test.each([
  ['limits:\n  connections: 5\n  conections: 5\n', 'mud.yaml:3: there is no setting "limits.conections"'],
  ['\nlimits.connections: 0\n', 'mud.yaml:2: limits.connections cannot be 0.'],
  ['limits.connections: &loop [*loop]\n', 'mud.yaml:1: limits.connections cannot be '],
  ['limits:\n\tconnections: 5\n', 'mud.yaml:2: this is not valid YAML'],
  ['limits.connections=5\n', 'mud.yaml:1: write each setting like'],
])('a bad file names its line: %j', async (contents, message) => {
  await expect(readSettings({ config: fileOf(contents) })).rejects.toThrow(wrongUsage(message));
});

test('a missing file is refused', async () => {
  await expect(readSettings({ config: join(temporaryFolder(), 'none.yaml') })).rejects.toThrow(
    wrongUsage('no such file'),
  );
});
