import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import * as engine from '../../server/engine/index.ts';
import { setLevel } from '../../server/features/growth/index.ts';
import { updateProfile } from '../../server/features/sheet/index.ts';
import { loadAreas } from '../../server/formats/index.ts';
import { standardRules } from '../../server/runtime/rules.ts';
import { corpusPath, describeWithCorpus } from '../support/corpus.ts';
import { simulate } from './crowd.mjs';

async function run(path) {
  const rules = standardRules();
  const { areas } = await loadAreas([path], rules);
  const town = areas.filter(({ realm }) => realm === engine.DEFAULT_REALM);
  const setup = { engine, rules, setLevel, updateProfile, areas: town, seed: 1 };
  const { faults, lines } = simulate({ ...setup, players: 50, minutes: 10, samples: 2, secondsBetweenLines: 3 });
  expect(faults).toEqual([]);
  expect(lines).toBeGreaterThan(5000);
}

test('fifty random players raise no fault in the bundled town, and leave each thing in one place', () =>
  run(fileURLToPath(new URL('../../areas', import.meta.url))));

describeWithCorpus('the stock ROM world', () => {
  test('bears fifty random players too', () => run(corpusPath('areas', 'rom24')));
});
