import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { describeProblem, loadAreas, readAreas } from '../../../server/formats/index.ts';
import { firstDifference } from '../../../server/formats/native/essence.ts';
import { writeArea } from '../../../server/formats/native/write.ts';
import { standardRules } from '../../../server/runtime/rules.ts';
import { corpusPath, describeWithCorpus } from '../../support/corpus.ts';

const rules = standardRules();
const errorsOf = ({ problems }) => problems.filter(({ severity }) => severity === 'error').map(describeProblem);

async function roundTrip(path) {
  const source = await loadAreas([path], rules, { lenient: true });
  const files = source.areas.map((area) => ({ name: `${area.id}.yaml`, bytes: Buffer.from(writeArea(area)) }));
  const back = await readAreas(files, rules);
  expect([...errorsOf(source), ...errorsOf(back)]).toEqual([]);
  const differences = source.areas.map((area, index) => firstDifference(area, back.areas[index])?.concat(area.id));
  expect(differences.filter(Boolean)).toEqual([]);
  return { files, back: back.areas };
}

test('the bundled native, colon and tile areas come back the same, and are then written the same', async () => {
  const { files, back } = await roundTrip(fileURLToPath(new URL('../../../areas', import.meta.url)));
  expect(back.map(({ realm }) => realm)).toEqual(expect.arrayContaining(['town', 'adventure', 'tiles']));
  expect(back.map((area) => writeArea(area))).toEqual(files.map(({ bytes }) => String(bytes)));
});

describeWithCorpus('real worlds in the native format', () => {
  test.each([
    'rom24',
    'merc',
    'envy',
    'wild',
    'smaug/classic',
    'smaug/v1',
    'smaug/fuss',
    'circle/stock31',
    'circle/tba',
  ])(
    '%s comes back the same',
    async (world) => {
      const { files, back } = await roundTrip(corpusPath('areas', world));
      expect(writeArea(back.at(-1))).toBe(String(files.at(-1).bytes));
    },
    60_000,
  );
});
