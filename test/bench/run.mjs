// `npm run bench [NAME...]`. Each file in scenarios/ exports `run(report)`, and measures the build in dist/.
// `report.figure(text)` prints a measurement; `report.target(text, isMet)` prints one that can fail the run.
import { readdirSync } from 'node:fs';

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

const report = {
  figure: (text) => console.log(`  ${text}`),
  target(text, isMet) {
    console.log(`  ${isMet ? 'met' : 'MISSED'}: ${text}`);
    if (!isMet) process.exitCode = 1;
  },
};

for (const name of named.length > 0 ? named : known) {
  console.log(name);
  try {
    await (await import(new URL(`${name}.mjs`, folder).href)).run(report);
  } catch (error) {
    report.target(`the scenario did not finish: ${error.stack}`, false);
  }
}
