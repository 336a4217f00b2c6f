import { expect, test } from 'vitest';
import { parseProgram } from '../../server/features/programs/parser.ts';
import { loadAreas } from '../../server/formats/index.ts';
import { readPlayer } from '../../server/formats/players/index.ts';
import { pack } from '../../server/formats/tiles/zip.ts';
import { replayAll } from '../../server/games/checkers/pdn/replay.ts';
import { withFindings } from '../../server/runtime/lint/index.ts';
import { standardRules } from '../../server/runtime/rules.ts';
import { readWalkthrough } from '../../server/runtime/walkthroughs/read.ts';
import { mutated, seeded } from '../support/mutations.mjs';
import { SAMPLES, textOf } from '../support/samples.mjs';
import { writeWorld } from '../support/worlds.mjs';
import { folderOf } from './reading.ts';

const RUNS = Number(process.env.MUDWRIGHT_FUZZ_RUNS ?? 20);
const PATIENCE = { timeout: 60_000 + RUNS * 200 };
const rules = standardRules();

/** A failure names its seed, which gives the same damage again. */
async function eachMutation(files, check) {
  for (let seed = 0; seed < RUNS; seed++) {
    try {
      await check(mutated(files, seeded(seed)), seed);
    } catch (cause) {
      throw new Error(`seed ${seed}: ${cause.message}`, { cause });
    }
  }
}

function expectClear(problems) {
  const isClear = ({ line, message }) => line >= 1 && !/undefined|\[object|NaN|Invalid input/.test(message);
  expect(problems.filter((problem) => !isClear(problem))).toEqual([]);
}

test.for(Object.entries(SAMPLES))('%s, damaged, gives an area or an error', PATIENCE, async ([, sample]) => {
  const folder = folderOf({});
  await eachMutation(sample, async (files, seed) => {
    writeWorld(folder, files, pack);
    const loaded = await loadAreas([folder], rules, { lenient: seed % 2 === 1 });
    const problems = withFindings(loaded, rules);
    expect(loaded.areas.length > 0 || problems.some(({ severity }) => severity === 'error')).toBe(true);
    expectClear(problems);
  });
});

test('a damaged player file gives a player, or a line and a cause', PATIENCE, () =>
  eachMutation({ text: textOf('test/fixtures/players/Wren') }, ({ text }) => {
    const read = readPlayer(text);
    if ('cause' in read) expectClear([{ line: read.line, message: read.cause }]);
    else expect(read.name).toBeTypeOf('string');
  }),
);

test('a damaged walkthrough gives steps or errors', PATIENCE, () =>
  eachMutation({ text: textOf('areas/inn.walkthrough') }, ({ text }) => {
    const read = readWalkthrough('inn.walkthrough', Buffer.from(text));
    if (Array.isArray(read)) expectClear(read);
    else expect(read.steps).toBeInstanceOf(Array);
  }),
);

test('a damaged program is parsed without an exception', PATIENCE, () =>
  eachMutation({ text: 'if ispc $n\nor level $n > 5\n say Hello, $n.\nelse\n mob goto 3\nendif\n' }, ({ text }) => {
    expect(() => parseProgram(text)).not.toThrow();
  }),
);

test('so is a damaged checkers record', PATIENCE, () =>
  eachMutation({ text: '[Event "Club"]\n1. 11-15 {sound} 22-18 2. 15x22 (2. 8-11) 25x18 *\n' }, ({ text }) => {
    expect(() => [...replayAll(text)]).not.toThrow();
  }),
);
