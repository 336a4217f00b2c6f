import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadAreas } from '../../../server/formats/index.ts';
import { standardRules } from '../../../server/runtime/rules.ts';
import { corpusPath, describeWithCorpus } from '../../support/corpus.ts';
import { scene } from '../../support/scene.ts';

const load = (path) => loadAreas([corpusPath('areas', path)], standardRules());
const errorsIn = (problems) => problems.filter(({ severity }) => severity === 'error');

function rows() {
  const lines = readFileSync(corpusPath('areas', 'counts.tsv'), 'utf8').trim().split('\n').slice(1);
  return lines
    .map((line) => line.split('\t'))
    .map(([path, dialect, ...counts]) => ({ path, dialect, counts: counts.slice(0, 6).map(Number) }));
}

function countsOf(areas) {
  const [rooms, mobiles, objects, resets, shops] = ['rooms', 'mobiles', 'objects', 'resets', 'shops'].map((part) =>
    areas.flatMap((area) => area[part]),
  );
  return [rooms, rooms.flatMap(({ exits }) => exits), mobiles, objects, resets, shops].map(({ length }) => length);
}

describeWithCorpus('real ROM areas', () => {
  test('each file has the known counts, and no errors', async () => {
    const files = rows().filter(
      ({ path, dialect }) => path.startsWith('rom24/') || (path.startsWith('wild/') && /^(rom24|helps)$/.test(dialect)),
    );
    expect(files.length).toBeGreaterThan(60);
    for (const { path, counts } of files) {
      const { areas, problems } = await load(path);
      expect.soft(errorsIn(problems), path).toEqual([]);
      expect.soft(countsOf(areas), path).toEqual(counts);
    }
  }, 30_000);

  test('a file of another dialect gets one error that names it', async () => {
    const names = {
      merc: 'Merc',
      envy: 'Envy',
      envy1: 'Envy',
      smaug: 'SMAUG',
      smaugfuss: 'SMAUG',
      rom23: 'ROM 2.3',
      rot: 'ROT',
      'rom-derived': 'changed ROM',
    };
    const files = rows().filter(({ dialect, counts }) => dialect in names && counts[2] > 0);
    expect(files.length).toBeGreaterThan(60);
    for (const { path, dialect } of files) {
      const messages = (await load(path)).problems.map(({ message }) => message);
      expect.soft(messages, path).toEqual([expect.stringContaining(names[dialect])]);
    }
  }, 30_000);

  test('the stock world loads whole, and fills as it does in ROM', async () => {
    const { areas, problems } = await load('rom24');
    expect(errorsIn(problems)).toEqual([]);
    expect(countsOf(areas).toSpliced(4, 1)).toEqual([3126, 7320, 986, 1266, 62]);
    const entities = [...(await scene(undefined, { areas })).world.entities.all()];
    const count = (wanted) => entities.filter(({ kind }) => kind === wanted).length;
    expect(Math.abs(count('mobile') / 2170 - 1)).toBeLessThan(0.03);
    expect(Math.abs(count('object') / 2200 - 1)).toBeLessThan(0.03);
  }, 30_000);
});
