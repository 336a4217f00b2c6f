// 10,000 telnet players in 100,000 rooms.
import { describeRun, reportRatio, reportServed } from '../load/drive.mjs';
import { ROM_P99_MS } from '../load/peers.mjs';
import { spreadFloor, spreadOut } from '../load/spread.mjs';

const PLAYERS = Number(process.env.MUDWRIGHT_PLAYERS ?? 10_000);

export async function run(report) {
  const floor = await spreadFloor(PLAYERS);
  report.figure(`floor: ${describeRun(floor)}`);
  const ours = await spreadOut(PLAYERS);
  report.figure(`Mudwright: ${describeRun(ours)}`);
  reportServed(report, ours);
  reportRatio(report, "CPU beside the floor's", ours.cpuUs, floor.cpuUs, { most: 4, goal: 2 });
  reportRatio(report, "p99 beside ROM's with 1,000 players", ours.p99, ROM_P99_MS, { most: 0.2, goal: 0.1 });
}
