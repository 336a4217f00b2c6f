import { expect, onTestFinished, test, vi } from 'vitest';
import { checkCommand } from '../../server/cli/check.ts';
import { folderOf } from '../formats/reading.ts';

const INN = `rooms:
  - { id: hall, name: Hall, exits: { north: harbour:pier }, objects: [lamp] }
objects:
  - { id: lamp, name: a lamp }
`;

async function check(...words) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  await checkCommand().parseAsync(words, { from: 'user' });
  const status = process.exitCode ?? 0;
  process.exitCode = undefined;
  return { status, output: log.mock.calls.join('\n') };
}

test('--json prints one object, and warnings alone succeed', async () => {
  const { status, output } = await check(folderOf({ 'inn.yaml': INN, README: 'Hello.' }), '--json');
  expect(status).toBe(0);
  expect(JSON.parse(output)).toEqual({
    noEffect: [],
    areas: [
      {
        id: 'inn',
        file: 'inn.yaml',
        format: 'native',
        rooms: 1,
        exits: 1,
        mobiles: 0,
        objects: 1,
        resets: 1,
        shops: 0,
      },
    ],
    problems: [
      {
        severity: 'warning',
        file: 'inn.yaml',
        line: 2,
        kind: 'nowhere',
        message: expect.stringContaining('harbour:pier'),
      },
    ],
    skipped: ['README'],
  });
});

test('an error is printed with its file and line, and fails', async () => {
  const { status, output } = await check(
    folderOf({ 'inn.yaml': INN.replace('harbour:pier', 'hal'), README: 'Hello.' }),
  );
  expect(status).toBe(1);
  expect(output.split('\n')).toEqual([
    'inn.yaml (native): 1 room, 1 exit, 1 object, 1 reset',
    'Skipped: README',
    'inn.yaml:2: the north exit leads to "inn:hal", which does not exist. Did you mean "inn:hall"?',
    '1 area: 1 error, 0 warnings.',
  ]);
});

test('damage that --lenient would leave out comes with that advice', async () => {
  const { output } = await check(folderOf({ 'pit.are': '#ROOMS\n#1\nA pit~\nDark.~\n0 0 x\nS\n#0\n#$\n' }));
  expect(output).toContain('add --lenient');
});

test('a missing path is a problem in the JSON too', async () => {
  const { status, output } = await check('--json', 'no-such-place');
  expect(status).toBe(1);
  expect(JSON.parse(output).problems).toEqual([
    { severity: 'error', file: 'no-such-place', line: 1, message: 'there is no such file or folder.' },
  ]);
});

const WINNABLE = '"a ford,0,Coin,5";"a market,0,Pedlar,9";"a tower,0,Chest,10"';

test('a tile map is searched, and its winning route is printed', async () => {
  const folder = folderOf({ 'glade.csv': WINNABLE });
  const { areas, problems } = JSON.parse((await check(folder, '--json')).output);
  expect(problems).toEqual([]);
  expect(areas[0].route.join(' ')).toMatch(/^(get|take) coin east pay east unlock$/i);
  expect((await check(folder)).output).toContain(
    `\n  ${areas[0].routeSummary}\n  Route: ${areas[0].route.join(', ')}\n`,
  );
});

test('a map that cannot be won gets a warning that says why', async () => {
  const { status, output } = await check(
    folderOf({ 'glade.csv': WINNABLE, 'glade.rules.yaml': 'life: { start: 1 }' }),
    '--json',
  );
  const { areas, problems } = JSON.parse(output);
  expect(status).toBe(0);
  expect(areas[0].route).toBeUndefined();
  expect(problems).toEqual([{ severity: 'warning', file: 'glade.csv', line: 1, message: areas[0].routeSummary }]);
});

test('a map that lacks a merchant is warned about once', async () => {
  const { output } = await check(folderOf({ 'glade.csv': WINNABLE.replace(',Pedlar,9', '') }));
  expect(output.match(/no merchant/g)).toHaveLength(1);
});

test('a long report is grouped, and gives its detail on request', async () => {
  const area = (at) => `rooms:\n  - { id: a, name: A, exits: { up: b } }\n  - { id: b, name: B${at} }`;
  const folder = folderOf(Object.fromEntries(Array.from({ length: 30 }, (_, at) => [`w${at}.yaml`, area(at)])));
  expect((await check(folder)).output.split('\n')).toEqual([
    '30 files (native): 60 rooms, 30 exits',
    'One-way exits: 30 warnings in 30 files (--only one-way)',
    expect.stringContaining('  w0.yaml:2: the up exit'),
    'Rooms that cannot be reached: 29 warnings in 29 files (--only unreachable)',
    expect.stringContaining('  w1.yaml:2: this area'),
    expect.stringContaining('--all'),
    '30 areas: 0 errors, 59 warnings.',
  ]);
  const listed = async (...words) => {
    vi.mocked(console.log).mockClear();
    return (await check(folder, ...words)).output.match(/: warning: |"warning"/g).length;
  };
  expect(await listed('--only', 'one-way')).toBe(30);
  expect(await listed('--in', 'w7')).toBe(2);
  expect(await listed('--all')).toBe(59);
  expect(await listed('--json')).toBe(59);
});
