import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { loadAreas } from '../../../dist/server/formats/index.js';
import { readPlayer } from '../../../dist/server/formats/players/index.js';
import { pack } from '../../../dist/server/formats/tiles/zip.js';
import { withFindings } from '../../../dist/server/runtime/lint/index.js';
import { standardRules } from '../../../dist/server/runtime/rules.js';
import { WORLDS, writeWorld } from '../../support/worlds.mjs';

const ROOMS = Number(process.env.MUDWRIGHT_ROOMS ?? 2000);
const TIMES = 10;
const MOST_RATIO = 12;
const ROUNDS = 2;

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');

function memory() {
  // The engine holds on to the last text that a pattern matched, which may be a whole file.
  /./.test('.');
  collect();
  return process.memoryUsage().heapUsed;
}

/** The mean of several readings, all held, so that the collector has as much to do for either size. */
async function measure(read, times) {
  const [held, before] = [[], process.cpuUsage()];
  while (held.length < times) held.push(await read());
  const { user, system } = process.cpuUsage(before);
  // A turn of the event loop lets go of the reading's own variables.
  await setImmediate();
  const holding = memory();
  held.length = 0;
  return { ms: (user + system) / 1000 / times, megabytes: (holding - memory()) / 2 ** 20 / times };
}

async function compare(report, name, readerOf) {
  const [small, large] = [readerOf(ROOMS / TIMES), readerOf(ROOMS)];
  await small();
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push([await measure(small, TIMES), await measure(large, 1)]);
  const figures = (size, key) => rounds.map((round) => round[size][key]).sort((a, b) => a - b);
  const [ms, megabytes] = [(size) => figures(size, 'ms')[0], (size) => figures(size, 'megabytes').at(-1)];
  const [time, space] = [ms(1) / ms(0), megabytes(1) / megabytes(0)];
  report.target(
    `${name}: ${ms(1).toFixed(0)} ms, ${time.toFixed(1)} times; ${megabytes(1).toFixed(1)} MB, ${space.toFixed(1)} times`,
    time <= MOST_RATIO && space <= MOST_RATIO,
  );
}

function playerReader(objects) {
  const bytes = Buffer.from(
    `#PLAYER\nName Wren~\nLevl 5\nEnd\n${'#O\nVnum 1\nNest 0\nWear -1\nEnd\n'.repeat(objects)}#END\n`,
  );
  return () => {
    const player = readPlayer(bytes.toString());
    if (player.belongings?.length !== objects) throw new Error(`The player did not load: ${player.cause}`);
    return player;
  };
}

export async function run(report) {
  const rules = standardRules();
  const scratch = mkdtempSync(join(tmpdir(), 'mudwright-readers-'));
  const checkerOf = (name) => (rooms) => {
    const folder = join(scratch, `${name}-${rooms}`);
    writeWorld(folder, WORLDS[name](rooms), pack);
    return async () => {
      const loaded = await loadAreas([folder], rules);
      const error = withFindings(loaded, rules).find(({ severity }) => severity === 'error');
      if (error || loaded.areas[0].rooms.length !== rooms) throw new Error(`${name} did not load: ${error?.message}`);
      return loaded.areas;
    };
  };
  report.figure(`${ROOMS} rooms, against ${ROOMS / TIMES}; each ratio must be ${MOST_RATIO} or less`);
  try {
    for (const name of Object.keys(WORLDS)) await compare(report, name, checkerOf(name));
    await compare(report, 'a player, by objects', (size) => playerReader(Math.round((size * 4000) / ROOMS)));
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
