import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readAreas } from '../../../server/formats/index.ts';
import { describeWithCorpus, corpusPath } from '../../support/corpus.ts';
import { EXTENSIONS, read } from '../reading.ts';

const fixture = (name) => readFileSync(new URL(name, import.meta.url), 'utf8');
const CLASSIC = fixture('kiln.are');
const KEYED = fixture('kiln-keyed.are');
const kiln = (text) => read({ 'kiln.are': text });
const errorsOf = ({ problems }) => problems.filter(({ severity }) => severity === 'error');
const IN_ROOMS = CLASSIC.replace(/#RESETS[^S]*S\n/, '')
  .replace('0 -1 701\nS', '0 -1 701\nR M 0 700 1 700\n R G 0 701 1\n R E 0 700 1 16\nS')
  .replace('0 -1 700\nS', '0 -1 700\nR O 0 702 1 701\n R P 0 701 1 702\nS')
  .replace('1 30 3\n', "1 30 3\n'invis' 'NONE' 'NONE'\n");

test('flags, values, exits, programs and resets get our names', async () => {
  const loaded = await kiln(CLASSIC);
  const { area } = loaded;
  expect(errorsOf(loaded)).toEqual([]);
  expect(area).toMatchObject({ name: 'The Kiln', credits: 'Mudwright', resetMinutes: { empty: 20, occupied: 20 } });
  expect(area.mobiles[0]).toMatchObject({
    name: [{ text: 'the ' }, { text: 'potter', colour: 'bright-red' }],
    affects: ['detect-invisible', 'venomshield'],
    damage: { count: 1, sides: 6, bonus: 4 },
    attack: 'bite',
    offence: ['kick', 'dodge', 'fast'],
    startPosition: 'sitting',
    programs: [{ trigger: 'greet', program: 'kiln:m700-1', argument: '100' }],
  });
  expect(area.programs[0].code).toBe('if ispc($n)\n  say Mind the glaze.\nendif');
  expect(area.objects).toMatchObject([
    { valueNames: ['dagger', null, null, 'pierce', null], modifiers: [{ grants: { set: 'resist', flags: ['cold'] } }] },
    { level: 3, valueNames: [null, 'invisibility', null, null, null] },
    { weight: 90, lid: { starts: 'closed' } },
  ]);
  expect(area.rooms).toMatchObject([
    {
      flags: ['indoors', 'no-magic'],
      exits: [{ direction: 'northeast', door: { starts: 'closed' }, flags: ['hidden'] }],
      entrances: [{ name: 'chute', to: 'kiln:701' }],
    },
    { terrain: 'swamp', capacity: 2 },
  ]);
  expect(area.resets.at(-1)).toEqual({ kind: 'contents', object: 'kiln:701', container: 'kiln:702', count: 1 });
  expect(area.kept).toContainEqual({ name: 'reset', text: 'T 4 1 5 701' });
});

test.each([
  ['smaug', IN_ROOMS],
  ['smaugfuss', KEYED],
])('another form (%s) gives the same definitions', async (format, text) => {
  const [{ area: classic }, { area }] = [await kiln(CLASSIC), await kiln(text)];
  expect(area.source.format).toBe(format);
  for (const part of ['rooms', 'mobiles', 'objects', 'resets', 'shops', 'programs'])
    expect(area[part]).toEqual(classic[part]);
});

test("a server's own keys, flags and numbers are kept, with a warning", async () => {
  const keyed = await kiln(KEYED.replace('Sector   swamp~', 'Smell    wet\nash~\nLight 3\nFlags  sooty~'));
  expect(errorsOf(keyed)).toEqual([]);
  expect(keyed.area.rooms[1]).toMatchObject({
    flags: ['sooty'],
    kept: [
      { name: 'Smell', text: 'wet\nash' },
      { name: 'Light', text: '3' },
    ],
  });
  expect(keyed.said.join('\n')).toContain('Smell');
  const classic = await kiln(CLASSIC.replace('108 112 2', '108 112 2 77').replace('33 2\n', '33 2\n5 6 7\n'));
  expect(classic.area.mobiles[0].kept.map(({ text }) => text)).toEqual(['77', '5 6 7']);
});

test.each([
  [KEYED.replace('Keywords flask~', 'Keywords flask'), 58, /object 701: the value of Keywords has no closing ~/],
  [KEYED.replace('Values   40 5', 'Values   forty 5'), 74, /object 702: .*"forty"/],
  [CLASSIC.replace('40 5 -1 0', '40 five -1 0'), 59, /object 702: .*"five"/],
])('damage names its line, and the next record is read (%#)', async (text, line, message) => {
  const loaded = await kiln(text);
  expect(errorsOf(loaded)).toMatchObject([{ line, message: expect.stringMatching(message) }]);
});

test('a key-value file that is cut short says so', async () => {
  expect((await kiln(KEYED.slice(0, 900))).said.join('\n')).toContain('cut short');
});

test.each([
  ['a vnum', CLASSIC.replace('#700\n', '#700 77\n')],
  ['a direction', CLASSIC.replace(/^D\d+$/m, '$& 77')],
  ['a G reset', CLASSIC.replace(/^ *G +\d+ +\d+ +\d+/m, '$& 77')],
  ['a Vnum key', KEYED.replace(/^Vnum.*/m, '$& 77')],
])('a number added after %s is kept', async (_, text) => {
  const loaded = await kiln(text);
  expect(errorsOf(loaded)).toEqual([]);
  expect(JSON.stringify(loaded.area)).toContain('"text":"77"');
});

test("an area's name without its tilde does not swallow the next section", async () => {
  const loaded = await kiln(CLASSIC.replace('The Kiln~', 'The Kiln'));
  expect(errorsOf(loaded)).toMatchObject([{ line: 1, message: expect.stringContaining('~ that should close') }]);
});

test.each([
  ['a key-value file that is cut short', KEYED.slice(0, 900), 'cut short'],
  ["what a damaged reset's mobile was to carry", CLASSIC.replace(/^M \d+ 700/m, 'M x'), "its mobile's line"],
])('a lenient loading warns of %s', async (_, text, words) => {
  const loaded = await readAreas([{ name: 'kiln.are', bytes: Buffer.from(text) }], EXTENSIONS, { lenient: true });
  expect(errorsOf(loaded)).toEqual([]);
  expect(loaded.problems).toContainEqual(expect.objectContaining({ message: expect.stringContaining(words) }));
});

describeWithCorpus('real SMAUG areas', () => {
  test('have the counts of counts.tsv, with what is only kept', async () => {
    const rows = readFileSync(corpusPath('areas', 'counts.tsv'), 'utf8')
      .split('\n')
      .map((line) => line.split('\t'))
      .filter(([, dialect]) => dialect?.startsWith('smaug'));
    expect(rows.length).toBeGreaterThan(0);
    for (const [path, dialect, ...counts] of rows) {
      const loaded = await kiln(readFileSync(corpusPath('areas', path)));
      const { source, rooms, mobiles, objects, resets, shops } = loaded.area;
      const kept = (name) => [loaded.area, ...rooms].flatMap((part) => part.kept ?? []).filter((k) => k.name === name);
      const exits = [...rooms.flatMap((room) => room.exits), ...kept('exit')];
      const found = [rooms, exits, mobiles, objects, [...resets, ...kept('reset')], shops].map(({ length }) => length);
      expect([path, source.format, found, errorsOf(loaded)]).toEqual([
        path,
        dialect,
        counts.slice(0, 6).map(Number),
        [],
      ]);
    }
  });
});
