// A first start on a million rooms in ten colon files, against one such file.
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { reportRatio } from '../load/drive.mjs';
import { HUNDRED_THOUSAND, roomShownIn, writeGrid } from '../load/grid.mjs';
import { hangUp, logIn } from '../load/player.mjs';
import { withFolder, withMudwright } from '../load/servers.mjs';
import { megabytes, usageOf } from '../load/usage.mjs';

const FILES = 10;
const STEPS = 20;
/** For what goes on behind a start, such as the history's copy of the files. */
const SETTLE_MS = 5000;

async function measure(report, paths) {
  const result = await withMudwright({ paths }, async (server) => {
    const { cpuUs } = usageOf(server.pids);
    const player = await logIn(server, 0, { arrived: 'milestone' });
    let reply;
    for (let step = 0; step < STEPS; step++) reply = await player.ask('east', 'milestone');
    await pause(SETTLE_MS);
    const { bytes } = usageOf(server.pids);
    const metrics = await server.metrics();
    hangUp([player]);
    const faults = metrics.get('errors_total') + metrics.get('warnings_total') + metrics.get('world_restarts_total');
    const isSound = faults === 0 && roomShownIn(reply) === roomShownIn(player.arrival) + STEPS;
    return { seconds: server.startSeconds, cpuUs, bytes, isSound, log: server.log() };
  });
  const { seconds, cpuUs, bytes, isSound, log } = result;
  const rooms = (paths.length * HUNDRED_THOUSAND.rows * HUNDRED_THOUSAND.columns).toLocaleString('en');
  const start = `ready in ${seconds.toFixed(1)} s, with ${(cpuUs / 1e6).toFixed(1)} s of CPU`;
  report.figure(`${rooms} rooms: ${start}; ${megabytes(bytes)} resident`);
  report.target(`a player walks ${STEPS} rooms east, and no fault is logged${isSound ? '' : `\n${log}`}`, isSound);
  return result;
}

export function run(report) {
  return withFolder(async (folder) => {
    const paths = Array.from({ length: FILES }, (_, at) => writeGrid(join(folder, `grid${at}.txt`), HUNDRED_THOUSAND));
    const small = await measure(report, paths.slice(0, 1));
    const large = await measure(report, paths);
    reportRatio(report, 'time to start', large.seconds, small.seconds, { most: 12 });
    reportRatio(report, 'resident memory', large.bytes, small.bytes, { most: 12 });
  });
}
