// Mixed play in a copy of the bundled world, with comings, goings and reloads. Neither heap may grow after warm-up.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { MixedPlay } from '../load/mixed-play.mjs';
import { withFolder, withMudwright } from '../load/servers.mjs';
import { megabytes, usageOf } from '../load/usage.mjs';

const RUN_MS = Number(process.env.MUDWRIGHT_MINUTES ?? 20) * 60_000;
const PLAYERS = Number(process.env.MUDWRIGHT_PLAYERS ?? 300);
const RELOAD_MS = 15_000;
const WEIGHINGS = 80;
/** The first two are the warm-up, in which code is compiled and players fill their maps and journals. */
const FIFTHS = [0, 1, 2, 3, 4];
const MOST_GROWTH = 0.03;
const EDITED = ['inn', 'town', 'countryside', 'warmworks'];

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Each version has new descriptions, and a room that the last one lacked and the next will. */
async function keepReloading(server, world, signal) {
  const originals = new Map(EDITED.map((area) => [area, readFileSync(join(world, `${area}.yaml`), 'utf8')]));
  let reloads = 0;
  for (await pause(RELOAD_MS); !signal.aborted; await pause(RELOAD_MS)) {
    const area = EDITED[++reloads % EDITED.length];
    const text = originals
      .get(area)
      .replaceAll(/^ {4}description: >-\r?\n/gm, `$&      This is draft ${reloads}.\n`)
      .replace(/^rooms:\r?\n/m, `$&  - { id: annex${reloads}, name: An Annex }\n`);
    writeFileSync(join(world, `${area}.yaml`), text);
    const report = await server.ask({ kind: 'reload', area });
    if (!report.ok) throw new Error(report.lines.join('\n'));
  }
  return reloads;
}

function reportHeap(report, whose, file, start) {
  const weighings = [...readFileSync(file, 'utf8').matchAll(/(\d+) (\d+)/g)].map(([, when, bytes]) => ({
    fifth: Math.floor(((Number(when) - start) / RUN_MS) * FIFTHS.length),
    bytes: Number(bytes),
  }));
  const heaps = FIFTHS.map((at) => median(weighings.filter(({ fifth }) => fifth === at).map(({ bytes }) => bytes)));
  const growth = heaps[4] / heaps[2] - 1;
  report.figure(`${whose} heap in each fifth: ${heaps.map((bytes) => (bytes / 2 ** 20).toFixed(1)).join(', ')} MB`);
  const outcome = `it grows ${(growth * 100).toFixed(1)}% from the third to the last, of ${MOST_GROWTH * 100}% at most`;
  report.target(outcome, growth <= MOST_GROWTH);
}

async function soak(report, server, folder) {
  const [start, before, signal] = [Date.now(), usageOf(server.pids), AbortSignal.timeout(RUN_MS)];
  const play = new MixedPlay(server, signal);
  const places = Array.from({ length: PLAYERS }, async (_, place) => {
    await pause(place * 50);
    await play.fill({ isMember: place % 10 === 0 });
  });
  const [reloads] = await Promise.all([keepReloading(server, join(folder, 'world'), signal), ...places]);

  const { cpuUs, bytes } = usageOf(server.pids);
  const done = Object.entries({ ...play.tally, reloads }).map(([what, count]) => `${count} ${what}`);
  const share = (cpuUs - before.cpuUs) / 10 / (Date.now() - start);
  report.figure(`${done.join(', ')}; ${share.toFixed(0)}% of a core; ${megabytes(bytes)} resident at the end`);
  reportHeap(report, "the gateway's", join(folder, String(server.pids[0])), start);
  reportHeap(report, "the world's", join(folder, String(server.pids[1])), start);
  const metrics = await server.metrics();
  const faults = metrics.get('errors_total') + metrics.get('world_restarts_total');
  report.target(`${faults} errors or restarts${faults > 0 ? `\n${server.log()}` : ''}`, faults === 0);
}

export function run(report) {
  return withFolder((folder) => {
    const world = join(folder, 'world');
    cpSync(new URL('../../../areas', import.meta.url), world, { recursive: true });
    const scales = new URL('../load/weigh-heap.mjs', import.meta.url);
    scales.search = new URLSearchParams({ folder, everyMs: String(RUN_MS / WEIGHINGS) }).toString();
    const nodeFlags = ['--expose-gc', `--import=${scales.href}`];
    return withMudwright({ paths: [world], nodeFlags }, (server) => soak(report, server, folder));
  });
}
