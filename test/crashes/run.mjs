// `node test/crashes/run.mjs --kills N --seed S`, after `npm run build`. See docs/reliability.md.
import { mkdtempSync, rmSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { Dice } from '../../dist/server/engine/dice.js';
import { fillDisk } from './blockages.mjs';
import { Tally } from './tally.mjs';
import { Trial } from './trial.mjs';

/** A new world begins before corpses rot and shelves are cleared, of which the ledger knows nothing. */
const KILLS_PER_WORLD = 100;
const REPORT_EVERY = 25;
const LARGEST_DISK_MB = 64;
const LONGEST_FULL_MS = 8000;

function readOptions() {
  try {
    const options = { kills: { type: 'string', default: '20' }, seed: { type: 'string', default: '1' } };
    const { values } = parseArgs({ options: { ...options, 'fill-disk': { type: 'string' } } });
    const { kills, seed, 'fill-disk': disk } = values;
    const { blocks, bsize } = disk === undefined ? { blocks: 0, bsize: 0 } : statfsSync(disk);
    const isSmall = blocks * bsize <= LARGEST_DISK_MB * 1024 * 1024;
    if (isSmall && /^[1-9]\d*$/.test(kills) && /^\d+$/.test(seed))
      return { kills: Number(kills), seed: Number(seed), disk };
  } catch {
    // The usage says it all.
  }
  console.error('Usage: node test/crashes/run.mjs [--kills N] [--seed N] [--fill-disk FOLDER]');
  console.error(`--fill-disk fills FOLDER's file system, of ${LARGEST_DISK_MB} MB at most, in place of each kill.`);
  return process.exit(2);
}

const { kills, seed, disk } = readOptions();
const unit = disk ? 'full disks' : 'kills';
const dice = Dice.seeded(seed);
const tally = new Tally();
const began = performance.now();
let done = 0;
let isInterrupted = false;
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => (isInterrupted = true));

async function tryWorld() {
  const dataFolder = mkdtempSync(join(disk ?? tmpdir(), 'mudwright-crashes-'));
  const trial = new Trial({ dataFolder, seed: dice.between(1, 1e9), tally });
  try {
    await trial.begin();
    do {
      if (disk) await trial.failToSave(fillDisk, { lastsMs: dice.between(0, LONGEST_FULL_MS) });
      else await trial.crash(dice.pick(['world', 'both']), { again: dice.between(1, 10) === 1 });
      if (++done % REPORT_EVERY === 0) console.error(`${done} of ${kills} ${unit} checked.`);
    } while (done < kills && done % KILLS_PER_WORLD !== 0 && !isInterrupted);
  } catch (error) {
    process.exitCode = 1;
    console.error(`FAILED at kill ${done + 1} of seed ${seed}: ${error.message}`);
    console.error(`The data is kept in ${dataFolder}. The server's log ends:\n${trial.server.log}`);
  }
  await trial.server.stop();
  if (!process.exitCode) rmSync(dataFolder, { recursive: true, maxRetries: 5 });
}

const isOver = () => done >= kills || isInterrupted || process.exitCode;
while (!isOver()) await tryWorld();
console.log(String(tally));
const seconds = Math.round((performance.now() - began) / 1000);
if (!process.exitCode) console.log(`Seed ${seed}: nothing was lost or doubled in ${done} ${unit}, in ${seconds} s.`);
