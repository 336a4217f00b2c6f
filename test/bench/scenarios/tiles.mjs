import { readAreas } from '../../../dist/server/formats/index.js';
import { standardRules } from '../../../dist/server/runtime/rules.js';

const [SMALL, LARGE] = [95, 300];
const ROUNDS = 5;
const MOST_RATIO = 12;
const THINGS = ['', ',Berries,4', '', ',Coin,5', ',Wolf,8', '', ',Pedlar,9,Key,7', ',Water,6', '', ',Chest,10', ''];

function mapOf(side) {
  const tile = (row, column) =>
    row % 5 === 2 && column % 7 === 3
      ? '"a cliff,99"'
      : `"field ${row} by ${column},0${THINGS[(row * 3 + column) % THINGS.length]}"`;
  const line = (row) => Array.from({ length: side }, (_, column) => tile(row, column)).join(';');
  return Buffer.from(Array.from({ length: side }, (_, row) => line(row)).join('\r\n'));
}

async function secondsToLoad(bytes, rules) {
  const before = process.cpuUsage();
  const { areas, problems } = await readAreas([{ name: 'map.csv', bytes }], rules);
  const { user, system } = process.cpuUsage(before);
  if (areas.length !== 1 || problems.length > 0) throw new Error(`The map did not load: ${problems[0]?.message}`);
  return (user + system) / 1e6;
}

export async function run(report) {
  const rules = standardRules();
  const maps = [SMALL, LARGE].map((side) => ({ side, bytes: mapOf(side), best: Infinity }));
  // In turn, so that both sizes meet the same compiled code and the same load on the machine.
  for (let round = 0; round < ROUNDS; round++) {
    for (const map of maps) map.best = Math.min(map.best, await secondsToLoad(map.bytes, rules));
  }
  for (const { side, best } of maps) {
    report.figure(`${side} by ${side}: ${(best * 1000).toFixed(0)} ms of CPU (best of ${ROUNDS})`);
  }
  const ratio = maps[1].best / maps[0].best;
  report.target(`ratio ${ratio.toFixed(1)} (${MOST_RATIO} or less)`, ratio <= MOST_RATIO);
}
