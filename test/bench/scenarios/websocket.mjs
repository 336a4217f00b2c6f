// The load of `spread` with 5,000 players, over telnet and over the WebSocket.
import { describeRun, reportRatio, reportServed } from '../load/drive.mjs';
import { webLink } from '../load/links.mjs';
import { spreadFloor, spreadOut } from '../load/spread.mjs';

const PLAYERS = Number(process.env.MUDWRIGHT_PLAYERS ?? 5000);

export async function run(report) {
  report.figure(`floor: ${describeRun(await spreadFloor(PLAYERS))}`);
  const telnet = await spreadOut(PLAYERS);
  report.figure(`telnet: ${describeRun(telnet)}`);
  const web = await spreadOut(PLAYERS, webLink());
  report.figure(`WebSocket: ${describeRun(web)}`);
  reportServed(report, web);
  reportRatio(report, "CPU beside telnet's", web.cpuUs, telnet.cpuUs, { most: 1.5, goal: 1 });
}
