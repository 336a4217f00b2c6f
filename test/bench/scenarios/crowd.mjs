// 1,000 players in the bundled world's first room, each speaking every 5 seconds.
import { describeRun, drive, reportRatio, reportServed } from '../load/drive.mjs';
import { hangUp, logInMany } from '../load/player.mjs';
import { withFloor, withMudwright } from '../load/servers.mjs';

const PLAYERS = Number(process.env.MUDWRIGHT_PLAYERS ?? 1000);
const MARK = '~';

async function chatter(server) {
  const players = await logInMany(server, PLAYERS, { mark: MARK });
  const turn = ({ index }) => {
    for (const listener of players) listener.owed += 1;
    const token = `${MARK}${index}!`;
    return { line: `say Has the post come yet ${token}`, sign: token };
  };
  const result = await drive(server, { players, everyMs: 5000, turn });
  hangUp(players);
  return result;
}

export async function run(report) {
  const floor = await withFloor({ groupSize: PLAYERS }, chatter);
  report.figure(`floor: ${describeRun(floor)}`);
  const ours = await withMudwright({}, chatter);
  report.figure(`Mudwright: ${describeRun(ours)}`);
  reportServed(report, ours);
  reportRatio(report, "CPU beside the floor's", ours.cpuUs, floor.cpuUs, { most: 2, goal: 1.3 });
}
