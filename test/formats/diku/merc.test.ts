import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { describeProblem, loadAreas } from '../../../server/formats/index.ts';
import { scene } from '../../support/scene.ts';
import { EXTENSIONS, folderOf, read } from '../reading.ts';

const FORGE = readFileSync(new URL('forge.are', import.meta.url), 'utf8');
const ENVY_1 = FORGE.replace(/(\n\d+ \d+ [\d|]+\n)(\d+) (\d+) (-?\d+) (\d+)\n/g, '$1$2~ $3~ $4~ $5~\n').replace(
  '36~',
  'protection~',
);
const ENVY_2 = ENVY_1.replace('8 8 2', '8 Dwarf~ 2').replace('400\n0 0 0', '400\n0 fire imp~ 0');
const GREETING = '>speech_prog hello~\nsay Mind the sparks.\n~\n|\n';

const forge = (text) => read({ 'forge.are': text });

test('a creature has the strength of its level, whatever its dice and position say', async () => {
  const { area, said } = await forge(FORGE);
  expect(said).toEqual([]);
  expect(area.source.format).toBe('merc');
  expect(area.mobiles[1]).toMatchObject({
    hitPoints: { count: 1, sides: 76, bonus: 104 },
    damage: { count: 1, sides: 11, bonus: 4 },
    armour: [38, 38, 38, 38],
    wealth: 5,
    kept: [{ name: 'unused', text: '17 6 1d4+30 1d4+3 100 400' }],
  });
  expect(area.mobiles[1].startPosition).toBeUndefined();
  expect(area.mobiles[0].wealth).toBeUndefined();
});

test('an object has the strength of its bearer, or of its rank in the shop', async () => {
  const { objects, resets } = (await forge(FORGE)).area;
  const [poker, sword, dagger, apron, tonic] = objects;
  expect(poker).toMatchObject({ level: 8, cost: 640, weight: 30, values: [0, 4, 3, 0, 0] });
  expect(poker.valueNames).toEqual(['dagger', null, null, 'pierce', null]);
  expect(apron.values).toEqual([4, 4, 4, 4, 0]);
  expect([dagger.level, sword.level]).toEqual([5, 15]);
  expect(tonic.valueNames).toEqual([null, 'sanctuary', null, null, null]);
  expect(resets.at(-1)).toEqual({ kind: 'give', object: 'forge:103', slot: 'body' });
});

test('Envy names its spells and races, and has locks, sectors and slots of its own', async () => {
  expect((await forge(ENVY_1)).area.source.format).toBe('envy1');
  const text = ENVY_2.replace('2 -1 101', '7 -1 101').replace('0 8 0\nS', '0 16384 8\nS').replace('1 16\n', '1 18\n');
  const { area, said } = await forge(text);
  expect(said).toEqual([]);
  expect(area.source.format).toBe('envy');
  expect(area.mobiles[1]).toMatchObject({ race: 'fire-imp', wealth: 1000 });
  expect(area.objects[4].valueNames[1]).toBe('protection-evil');
  expect(area.rooms[0].exits[0].door.flags).toEqual(['bashproof', 'no-pass']);
  expect(area.rooms[1]).toMatchObject({ flags: ['silent'], terrain: 'underwater' });
  expect(area.resets.at(-2).slot).toBe('second-wield');
});

test.each([
  ['keyed', '#AREADATA\nName The Forge~\nVNUMs 100 199\nEnd\n'],
  ['ROM 2.4', '#AREA\nforge.are~\nThe Forge~\nSmith~\n100 199\n'],
])('a %s header changes nothing below it', async (_, header) => {
  const { area, said } = await forge(FORGE.replace(/.*\n/, header));
  const usual = (await forge(FORGE)).area;
  expect(said).toEqual([]);
  expect({ ...area, source: usual.source }).toMatchObject({ mobiles: usual.mobiles, objects: usual.objects });
});

test.each([
  ['mobiles', '20 0 0 0d0+0 0d0+0', '$& 7 7', 'values', '7 7'],
  ['mobiles', '4000 0', '$& 3', 'values', '3'],
  ['mobiles', '128 500 S', '128 64 500 S', 'flags', '64'],
  ['objects', '0 9 9 11', '$& 4 5', 'values', '4 5'],
  ['objects', 'A\n18 1', '$& 256', 'values', '256'],
  ['objects', '3 7 0', '$&\nQ\non~\noff~\nuse~\n~\n~\n~\n2 9', 'Q', 'on~\noff~\nuse~\n~\n~\n~\n2 9'],
  ['rooms', '2 -1 101', '$&\nT\nknock~\nA knock.~\n~\nall~\n1 0 0', 'T', 'knock~\nA knock.~\n~\nall~\n1 0 0'],
])('what a server added to its %s after "%s" is kept, with a warning', async (part, before, after, name, text) => {
  const { area, problems } = await forge(FORGE.replace(before, after));
  const [{ kept, ...usual }] = (await forge(FORGE)).area[part];
  expect(problems.map(({ severity }) => severity)).toEqual(['warning']);
  expect(area[part][0]).toEqual({ ...usual, kept: [...(kept ?? []), { name, text }] });
});

test("a keyed header can name the recall room, and an object's special is kept", async () => {
  const text = ENVY_2.replace(/.*\n/, '#AREADATA\nRecall 101\nEnd\n').replace(
    '#SHOPS',
    '#SPECIALS\nO 100 spec_hum\nS\n$&',
  );
  const { area, problems } = await forge(text);
  expect(area).toMatchObject({ traits: { recall: 101 }, kept: [{ name: 'special O', text: '100 spec_hum' }] });
  expect(problems.map(({ severity }) => severity)).toEqual(['warning']);
});

test('a missing number is an error, and the next record is read', async () => {
  const { area, said } = await forge(FORGE.replace('20 0 0 0d0+0', '20 0 0'));
  expect(said).toEqual([expect.stringMatching(/^forge\.are:13: .*mobile 100: expected dice/)]);
  expect(area.mobiles[1].level).toBe(10);
});

test('programs come from the files that are listed or named, and from nowhere else', async () => {
  const list = '#MOBPROGS\nM 100 Smith.prg\nM 101 ../forge.are\nM 101 broken.prg\nM 999 smith.prg\nS\n#$';
  const text = FORGE.replace('#$', () => list).replace('400\n0 0 0\n', '$&>in_file_prog smith.prg~\n|\n');
  const folder = folderOf({
    'AREA.LST': 'forge.are\n$\n',
    'forge.are': text,
    'MOBProgs/smith.prg': GREETING,
    'MOBProgs/broken.prg': '>rand_prog 5~\nsay oh',
  });
  const { areas, problems } = await loadAreas([folder], EXTENSIONS);
  expect(areas[0].programs.map(({ code }) => code)).toEqual(['say Mind the sparks.', 'say Mind the sparks.']);
  expect(areas[0].mobiles.map(({ programs }) => programs.length)).toEqual([1, 1]);
  expect(problems.map(describeProblem)).toEqual([
    expect.stringMatching(/warning.*MOBProgs folder.*\.\.\/forge\.are/),
    expect.stringMatching(/broken\.prg, line 2: the file ends before/),
    expect.stringMatching(/warning.*mobiles of other files/),
  ]);
});

test('an Envy area is played: its program answers, its shop sells and its recall holds', async () => {
  const text = ENVY_2.replace('Dwarf~ 2\n', `$&${GREETING}`).replace('#MOBILES', '#RECALL 101\n$&');
  const [ada] = (await scene({ 'forge.are': text })).cast('Ada');
  expect(ada.asks('say hello')).toContain('Mind the sparks.');
  expect(ada.asks('buy tonic')).toContain('10 coins');
  expect(ada.asks('recall')).toContain('The Furnace');
});
