// 1,000 telnet players scattered over ROM's own world, a command a second each. They walk, look and speak, attack the
// weak creatures that they meet, buy in the shops that they find, and get up again when they have died.
// By the rules, a command waits for a round after `kill` or a fall. That wait is no fault of the server's, so a
// player sends nothing meanwhile. A command that is overtaken by a fall does wait, and counts.
import { loadAreas } from '../../../dist/server/formats/index.js';
import { standardRules } from '../../../dist/server/runtime/rules.js';
import { Adventurer, loreOf } from '../load/adventurer.mjs';
import { describeRun, drive, reportRatio } from '../load/drive.mjs';
import { ROM_P99_MS } from '../load/peers.mjs';
import { hangUp, logInMany } from '../load/player.mjs';
import { withMudwright } from '../load/servers.mjs';
import { spreadFloor } from '../load/spread.mjs';
import { stockWorld } from '../stock-world.mjs';

const PLAYERS = Number(process.env.MUDWRIGHT_PLAYERS ?? 1000);

async function adventure(server, lore) {
  const tally = { turns: 0, turnsInFights: 0, fights: 0, deaths: 0, purchases: 0 };
  const players = await logInMany(server, PLAYERS);
  const actors = players.map((player) => new Adventurer(player, lore, tally));
  const result = await drive(server, { players, actors, everyMs: 1000, turn: (actor) => actor.turn() });
  hangUp(players);
  return { ...result, ...tally };
}

export async function run(report) {
  const folder = stockWorld(report);
  if (!folder) return;
  const lore = loreOf((await loadAreas([folder], standardRules())).areas);
  const floor = await spreadFloor(PLAYERS);
  report.figure(`floor: ${describeRun(floor)}`);
  const setup = { paths: [folder], settings: { 'world.start': 'random' } };
  const ours = await withMudwright(setup, (server) => adventure(server, lore));
  report.figure(`Mudwright: ${describeRun(ours)}`);
  const { turns, turnsInFights, fights, deaths, purchases, shortfalls } = ours;
  report.target(
    `with the warm-up, players began ${fights} fights, died ${deaths} times and made ${purchases} purchases`,
    Math.min(fights, purchases) >= PLAYERS / 50,
  );
  report.figure(
    `creatures begin fights too, and players spent ${Math.round((100 * turnsInFights) / turns)}% of the time in one`,
  );
  report.target(`every command answered: ${shortfalls.join(', ') || 'none missed'}`, shortfalls.length === 0);
  report.figure(`CPU beside the floor's: ${(ours.cpuUs / floor.cpuUs).toFixed(2)} times`);
  reportRatio(report, "p99 beside ROM's", ours.p99, ROM_P99_MS, { most: 0.1, goal: 0.02 });
}
