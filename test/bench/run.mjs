// `npm run bench [NAME...]`. Each file in scenarios/ exports `run(report)`, and measures the build in dist/.
// `report.figure(text)` prints a measurement; `report.target(text, isMet)` prints one that can fail the run.
import { readdirSync } from 'node:fs';
import { withProgress } from '../../dist/server/cli/progress/index.js';
import { sendStepsTo } from './progress.mjs';

const folder = new URL('scenarios/', import.meta.url);
const known = readdirSync(folder)
  .filter((file) => file.endsWith('.mjs'))
  .map((file) => file.slice(0, -'.mjs'.length));
const named = process.argv.slice(2);
const unknown = named.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark called "${unknown}". Choose from: ${known.join(', ')}.`);
  process.exit(2);
}

await withProgress(async ({ step, aside }) => {
  const print = (line) => aside(() => console.log(line));
  const report = {
    figure: (text) => print(`  ${text}`),
    target(text, isMet) {
      print(`  ${isMet ? 'met' : 'MISSED'}: ${text}`);
      if (!isMet) process.exitCode = 1;
    },
  };

  const chosen = named.length > 0 ? named : known;
  for (const [index, name] of chosen.entries()) {
    const heading = `Benchmark ${index + 1} of ${chosen.length}: ${name}`;
    step(heading);
    sendStepsTo((text) => step(text ? `${heading}, ${text}` : heading));
    print(name);
    try {
      await (await import(new URL(`${name}.mjs`, folder).href)).run(report);
    } catch (error) {
      report.target(`the scenario did not finish: ${error.stack}`, false);
    }
  }
});
