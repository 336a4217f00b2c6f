// What each telnet player who does nothing adds to resident memory: the slope from a few of them to 10,000.
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { reportRatio } from '../load/drive.mjs';
import { writeGrid } from '../load/grid.mjs';
import { hangUp, logIn, logInMany } from '../load/player.mjs';
import { withFloor, withFolder, withMudwright } from '../load/servers.mjs';
import { megabytes, usageOf } from '../load/usage.mjs';

const PLAYERS = Number(process.env.MUDWRIGHT_PLAYERS ?? 10_000);
const FEW = 10;
/** Small, since players would move into the memory that reading a large world leaves free, and seem to cost less. */
const GRID = { rows: 50, columns: 100 };
/** V8 hands back what it grew by in a rush after 100 s at the latest. No collection is forced. */
const SETTLE_MS = 130_000;

async function slopes(server) {
  const options = { arrived: 'milestone' };
  const few = await Promise.all(Array.from({ length: FEW }, (_, at) => logIn(server, PLAYERS + at, options)));
  await pause(SETTLE_MS);
  const before = usageOf(server.pids);
  const players = [...few, ...(await logInMany(server, PLAYERS - FEW, options))];
  const slope = () => {
    const after = usageOf(server.pids);
    const each = after.each.map(({ bytes }, at) => (bytes - before.each[at].bytes) / (PLAYERS - FEW));
    return { before: before.bytes, after: after.bytes, each, bytes: each.reduce((sum, share) => sum + share) };
  };
  const atOnce = slope();
  await pause(SETTLE_MS);
  const settled = slope();
  if (players.some(({ isClosed }) => isClosed)) throw new Error('An idle player was dropped.');
  hangUp(players);
  return { 'after the last login': atOnce, [`${SETTLE_MS / 1000} s later`]: settled };
}

const kilobytes = (bytes) => `${(bytes / 1024).toFixed(1)} KB`;

function describe({ before, after, each, bytes }) {
  const shares = each.length > 1 ? ` (gateway ${kilobytes(each[0])}, world ${kilobytes(each[1])})` : '';
  return `${kilobytes(bytes)} a player${shares}: ${megabytes(before)} with ${FEW}, ${megabytes(after)} with ${PLAYERS}`;
}

export async function run(report) {
  const floors = await withFloor({}, slopes);
  const ours = await withFolder((folder) => {
    const paths = [writeGrid(join(folder, 'grid.txt'), GRID)];
    return withMudwright({ paths, settings: { 'world.start': 'random' } }, slopes);
  });
  for (const [when, slope] of Object.entries(ours)) {
    if (slope.each.some((bytes) => bytes <= 0))
      throw new Error('A process shrank, so it had not settled from its start.');
    report.figure(`floor, ${when}: ${describe(floors[when])}`);
    report.figure(`Mudwright, ${when}: ${describe(slope)}`);
    reportRatio(report, `memory a player beside the floor's`, slope.bytes, floors[when].bytes, { most: 6, goal: 4 });
  }
}
