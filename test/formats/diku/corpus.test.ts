import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadAreas } from '../../../server/formats/index.ts';
import { standardRules } from '../../../server/runtime/rules.ts';
import { corpusPath, describeWithCorpus } from '../../support/corpus.ts';
import { scene } from '../../support/scene.ts';

const RULES = standardRules();
const load = (path) => loadAreas([corpusPath('areas', path)], RULES);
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
  // As in `check`, an exit or a reset that is only kept counts too.
  const kept = (kind) => [...areas, ...rooms].flatMap((part) => part.kept ?? []).filter(({ name }) => name === kind);
  const exits = [...rooms.flatMap((room) => room.exits), ...kept('exit')];
  return [rooms, exits, mobiles, objects, [...resets, ...kept('reset')], shops].map(({ length }) => length);
}

const FORMATS = { rom24: 'rom', 'rom-derived': 'rot' };

describeWithCorpus('real areas', () => {
  test('each file has the known dialect and counts, and no errors', async () => {
    const files = rows();
    expect(files.length).toBeGreaterThan(200);
    for (const { path, dialect, counts } of files) {
      const { areas, problems } = await load(path);
      expect.soft(errorsIn(problems), path).toEqual([]);
      expect.soft(countsOf(areas), path).toEqual(counts);
      // Without creatures, several dialects read a file alike.
      if (counts[2] > 0) expect.soft(areas[0]?.source.format, path).toBe(FORMATS[dialect] ?? dialect);
    }
  }, 60_000);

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
