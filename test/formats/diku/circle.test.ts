import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { describeProblem, loadAreas } from '../../../server/formats/index.ts';
import { corpusPath, describeWithCorpus } from '../../support/corpus.ts';
import { FERRY, TBA_FERRY } from '../../support/circle.mjs';
import { EXTENSIONS, folderOf, read } from '../reading.ts';

const changed = (name, from, to) => ({ ...FERRY, [name]: FERRY[name].replace(from, to) });
const under = (prefix, files) => Object.fromEntries(Object.entries(files).map(([name, text]) => [prefix + name, text]));
const load = (path, options) => loadAreas([path], EXTENSIONS, options);

describe('a zone', () => {
  test('is one area, in our names and units', async () => {
    const { area, said } = await read(FERRY);
    expect(said).toEqual([]);
    expect(area).toMatchObject({ id: '7', name: 'The Ferry', source: { file: 'zon/7.zon', format: 'circle' } });
    expect(area.rooms[0]).toMatchObject({ description: '   Ropes creak.', flags: ['indoors', 'safe'] });
    expect(area.rooms[0].exits).toMatchObject([{ to: '7:701', door: { flags: ['pickproof'] } }]);
    expect(area.mobiles[0]).toMatchObject({
      hitroll: 2,
      armour: [50, 50, 50, 50],
      affects: ['sanctuary'],
      attack: 'bite',
    });
    expect(area.objects[0]).toMatchObject({ weight: 10, valueNames: [null, 'armor', 'identify', null, null] });
    expect(area.shops).toMatchObject([
      { keeper: '7:700', buys: ['potion', 'drink'], buyPercent: 115, rooms: ['7:700'] },
    ]);
  });

  test('of tbaMUD has its own flags, colours and tildes, and keeps its triggers', async () => {
    const { area, said } = await read(TBA_FERRY);
    expect(area).toMatchObject({ builders: 'Maud', resetsOnlyEmpty: true, source: { format: 'tba' } });
    expect(area.rooms[0]).toMatchObject({
      name: [{ text: 'The ~Wet~ Quay', colour: 'red' }],
      exits: [{ direction: 'northwest', flags: ['hidden'] }],
      kept: [{ name: 'trigger', text: '700' }],
    });
    expect(area.mobiles[0].affects).toEqual(['sanctuary']);
    expect(area.kept).toContainEqual({
      name: 'trigger 700',
      text: 'Gull~\n2 g 100\n~\n* Cry.\n%echo% A gull cries.\n~',
    });
    expect(said).toContain('trg/7.trg:1: warning: triggers are kept, but not yet run: "700".');
  });

  test('says that its commands go with a damaged header, if the loading is lenient', async () => {
    const { problems } = await load(folderOf(changed('zon/7.zon', '700 799', '700 x')), { lenient: true });
    expect(problems.map(describeProblem).join()).toContain('none of the commands of this zone');
  });

  test('that is cut short gives what comes before the cut, if the loading is lenient', async () => {
    const { areas, problems } = await load(folderOf(changed('wld/7.wld', /0 -1 700[^]*/, '')), { lenient: true });
    expect(areas[0].rooms).toHaveLength(1);
    expect(problems.filter(({ severity }) => severity === 'error')).toEqual([]);
    expect(problems.map(describeProblem).join()).toContain('cut short in room 701');
  });

  test.each([
    ['obj/7.obj', '1 20 4', '1 20 4 9', /^obj\/7.obj:8: warning: unknown trailing values/],
    ['obj/7.obj', '1 20 4', '1 20 4\nQ\n1 2', /^obj\/7.obj:9: warning: unknown entries/],
    ['obj/7.obj', '5 1 201', '5 1 177', /^obj\/7.obj:1: warning: .*spell-177/],
    ['zon/7.zon', '700 799', 'Maud\n700 799', /^zon\/7.zon:3: warning: unknown header lines/],
    ['zon/7.zon', '1 700   The', '1 700 75   The', /^zon\/7.zon:5: warning: unknown trailing values/],
    ['zon/7.zon', 'G 1 700 50', 'D 0 700 0 4', /^zon\/7.zon:6: warning: unknown zone commands/],
    ['mob/7.mob', 'BareHandAttack', 'Luck', /^mob\/7.mob:12: warning: unknown keys.*Luck/],
    ['wld/7.wld', '2 -1 701', '2 -1 799', /^wld\/7.wld:9: warning: the north exit leads to "799"/],
    ['wld/7.wld', '2 -1 701', '2 x 701', /^wld\/7.wld:9: in room 700: expected a number for the exit's key/],
    ['wld/7.wld', /0 -1 700[^]*/, '', /^wld\/7.wld:\d+: the file has been cut short in room 701/],
    ['shp/7.shp', '1.15', '1.15 77', /^shp\/7.shp:\d+: warning: unknown trailing values.*what customers pay/],
    ['zon/7.zon', 'M 0 700 1 700', 'M 0 700 1', /^zon\/7.zon:5: in this zone command: .* the room/],
    ['shp/7.shp', /[^]+/, '\0\x01\x02\x03\x04'.repeat(20), /^shp\/7.shp:1: this is not a text file/],
  ])('says where %s has "%s" changed', async (name, from, to, message) => {
    expect((await read(changed(name, from, to))).said).toContainEqual(expect.stringMatching(message));
  });

  test('loads without its damaged records when lenient', async () => {
    const { areas, problems } = await load(folderOf(changed('wld/7.wld', '7 de 0', '7')), { lenient: true });
    expect(areas[0].rooms.map(({ id }) => id)).toEqual(['7:701']);
    expect(problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  });
});

describe('a world', () => {
  const world = { ...FERRY, 'zon/8.zon': '#8\nSpare~\n899 5 0\nS\n$\n', 'zon/index': '7.zon\n$\n' };

  test.each(['', 'lib', 'lib/world', 'lib/world/zon', 'lib/world/zon/index', 'lib/world/zon/7.zon'])(
    'is found from "%s", by its index',
    async (path) => {
      const { areas, problems } = await load(join(folderOf(under('lib/world/', world)), path));
      expect(problems).toEqual([]);
      expect(areas.map(({ id, rooms, shops }) => [id, rooms.length, shops.length])).toEqual([['7', 2, 1]]);
    },
  );

  test('can be flat, and changes its fingerprint with any file', async () => {
    const folder = folderOf(Object.fromEntries(Object.entries(FERRY).map(([name, text]) => [name.slice(4), text])));
    const [before] = (await load(folder)).areas;
    writeFileSync(join(folder, '7.obj'), FERRY['obj/7.obj'].replace('a tonic', 'a cordial'));
    const [after] = (await load(folder)).areas;
    expect(after.objects[0].name).toBe('a cordial');
    expect(after.source.fingerprint).not.toBe(before.source.fingerprint);
  });

  test('misses a file that its index lists', async () => {
    const { problems } = await load(folderOf({ ...FERRY, 'wld/index': '7.wld\n9.wld\n$\n' }));
    expect(problems.map(describeProblem)).toEqual(['wld/index:2: "9.wld" is listed, but there is no such file.']);
  });
});

describeWithCorpus('real worlds', () => {
  test.each(['circle/stock31', 'circle/tba'])(
    '%s has the known counts',
    async (world) => {
      const rows = readFileSync(corpusPath('areas', 'counts.tsv'), 'utf8').split('\n');
      const { areas, problems } = await load(corpusPath('areas', world));
      expect(problems.filter(({ severity }) => severity === 'error')).toEqual([]);
      const counted = areas.map(({ source, rooms, mobiles, objects, resets, shops }) => {
        const lists = [rooms, rooms.flatMap(({ exits }) => exits), mobiles, objects, resets, shops];
        return [`${world}/${source.file}`, source.format, ...lists.map(({ length }) => length)].join(' ');
      });
      const known = rows.filter((row) => row.startsWith(world)).map((row) => row.split('\t').slice(0, 8).join(' '));
      expect(counted.toSorted()).toEqual(known.toSorted());
    },
    30_000,
  );
});
