// Hunts for patterns that go quadratic, by putting a long run of one character or word somewhere in a small file.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadAreas } from '../../../dist/server/formats/index.js';
import { readPlayer } from '../../../dist/server/formats/players/index.js';
import { pack } from '../../../dist/server/formats/tiles/zip.js';
import { withFindings } from '../../../dist/server/runtime/lint/index.js';
import { standardRules } from '../../../dist/server/runtime/rules.js';
import { seeded, withOneChanged, withRun } from '../../support/mutations.mjs';
import { SAMPLES, textOf } from '../../support/samples.mjs';
import { writeWorld } from '../../support/worlds.mjs';

const RUNS = Number(process.env.MUDWRIGHT_FUZZ_RUNS ?? 100);
const LENGTH = 8000;
/** A run that takes this long is tried at four times the length: linear work takes 4 times as long, quadratic 16. */
const SUSPECT_MS = 25;
const MOST_RATIO = 9;

async function hunt(report, name, sample, read) {
  const msFor = async (seed, length) => {
    const random = seeded(seed);
    const files = withOneChanged(sample, random, (text) => withRun(text, random, length));
    const before = process.cpuUsage();
    await read(files);
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  };
  const slow = [];
  for (let seed = 0; seed < RUNS; seed++) {
    if ((await msFor(seed, LENGTH)) < SUSPECT_MS) continue;
    const short = await msFor(seed, LENGTH);
    if (short < SUSPECT_MS) continue;
    const isSlow = async () => (await msFor(seed, 4 * LENGTH)) > MOST_RATIO * short;
    if ((await isSlow()) && (await isSlow())) slow.push(seed);
  }
  report.target(
    `${name}: ${slow.length > 0 ? `quadratic with seeds ${slow.join(', ')}` : `${RUNS} runs`}`,
    slow.length === 0,
  );
}

export async function run(report) {
  const rules = standardRules();
  await hunt(report, 'a player', { text: textOf('test/fixtures/players/Wren') }, ({ text }) => readPlayer(text));
  for (const [name, sample] of Object.entries(SAMPLES)) {
    const folder = mkdtempSync(join(tmpdir(), 'mudwright-runs-'));
    await hunt(report, name, sample, async (files) => {
      writeWorld(folder, files, pack);
      withFindings(await loadAreas([folder], rules), rules);
    }).finally(() => rmSync(folder, { recursive: true }));
  }
}
