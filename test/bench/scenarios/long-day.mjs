// Fifty random players for 24 hours of simulated real time: 1,440 game hours.
import * as engine from '../../../dist/server/engine/index.js';
import { setLevel } from '../../../dist/server/features/growth/index.js';
import { updateProfile } from '../../../dist/server/features/sheet/index.js';
import { loadAreas } from '../../../dist/server/formats/index.js';
import { standardRules } from '../../../dist/server/runtime/rules.js';
import { simulate } from '../../simulation/crowd.mjs';
import { stockWorld } from '../stock-world.mjs';

const HOURS = Number(process.env.MUDWRIGHT_HOURS ?? 24);
const MOST_LATE_GROWTH = 0.03;

export async function run(report) {
  const folder = stockWorld(report);
  if (!folder) return;
  const rules = standardRules();
  const { areas } = await loadAreas([folder], rules);
  const setup = { engine, rules, setLevel, updateProfile, areas, seed: 1 };
  const { faults, populations, lines } = simulate({
    ...setup,
    players: 50,
    minutes: HOURS * 60,
    samples: 12,
    secondsBetweenLines: 15,
  });
  report.target(
    `${lines} commands in ${HOURS} hours: ${faults[0] ?? 'no exception, every entity in one place'}`,
    faults.length === 0,
  );
  for (const kind of ['creatures', 'objects']) {
    const counts = populations.map((population) => population[kind]);
    const growth = counts.at(-1) / counts.at(-4) - 1;
    report.figure(`${kind} at each twelfth: ${counts.join(' ')}`);
    report.target(`${kind} grew by ${(growth * 100).toFixed(1)}% in the last quarter`, growth < MOST_LATE_GROWTH);
  }
}
