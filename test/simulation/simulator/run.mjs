// `npm run simulate -- [--seed N] [--runs N] [--pulses N] [--transcript] [PATH...]`, on the build in dist/.
import { randomInt } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { simulate } from './index.mjs';
import { gatherParts } from './parts.mjs';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: 'string' },
    runs: { type: 'string' },
    pulses: { type: 'string', default: '2000' },
    transcript: { type: 'boolean' },
  },
});
const first = Number(values.seed ?? randomInt(1e9));
const runs = Number(values.runs ?? (values.seed === undefined ? 10 : 1));
const paths = positionals.length > 0 ? positionals : [fileURLToPath(new URL('../../../areas', import.meta.url))];

const parts = await gatherParts((path) => import(`../../../dist/server/${path}.js`));
const rules = parts.standardRules();
const { areas } = await parts.loadAreas(paths, rules);
for (let seed = first; seed < first + runs; seed++) {
  const { failure, counts, transcript } = simulate(parts, { rules, areas, seed, pulses: Number(values.pulses) });
  if (values.transcript) console.log(transcript.join('\n'));
  const totals = Object.entries(counts).map(([what, count]) => `${count} ${what}`);
  console.log(failure ?? `Seed ${seed} passes: ${totals.join(', ')}.`);
  if (failure) process.exitCode = 1;
}
