// What `serve --record` costs a command, and how long a fresh start holds the loop.
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { connect, createPlayer, freshWorld, openWorld, travel } from '../../../dist/server/engine/index.js';
import { Typist } from '../../../dist/server/features/shorthand/index.js';
import { FileReel, RECORDING } from '../../../dist/server/runtime/recording/file-reel.js';
import { Recorder } from '../../../dist/server/runtime/recording/recorder.js';
import { standardRules } from '../../../dist/server/runtime/rules.js';
import { readWorldFiles } from '../../../dist/server/runtime/world-files.js';
import { longestHold } from '../loop-holds.mjs';

const [PLAYERS, THINGS_EACH, COMMANDS] = [10_000, 10, 10_000];
const LINES = ['look', 'say Good morning.', 'score', 'north', 'south'];

function settle(world) {
  world.takeDeliveries();
  world.takeChanges();
}

function microsecondsEach(world, players) {
  const typists = players.map((player) => new Typist(world, player));
  const before = process.cpuUsage();
  for (let turn = 0; turn < COMMANDS; turn++) {
    typists[turn % typists.length].begin(LINES[turn % LINES.length]);
    settle(world);
  }
  const { user, system } = process.cpuUsage(before);
  return Math.round((user + system) / COMMANDS);
}

async function recording(world, folder) {
  const reel = new FileReel(folder, Infinity, console.error);
  const recorder = new Recorder(world, reel, { version: '', settings: {}, plugins: [] });
  await reel.settled();
  return () => (recorder.stop(), reel.close());
}

export async function run(report) {
  const folder = mkdtempSync(join(tmpdir(), 'mudwright-'));
  const size = () => statSync(join(folder, RECORDING)).size;
  try {
    const { areas } = await readWorldFiles({ paths: [], plugins: [] }, {});
    const world = openWorld({ rules: standardRules(), areas, saved: freshWorld(1), onFault: console.error });
    const rooms = world.atlas.areas.get('town').rooms;
    const [thing] = world.atlas.areas.get('town').objects;
    const arrive = (index) => {
      const player = createPlayer(world, `Player${index}`, 'player');
      travel(world, player, rooms[index % rooms.length]);
      return player;
    };
    const players = Array.from({ length: 21 }, (_, index) => arrive(index));
    for (const player of players) connect(world, player, 'login');
    microsecondsEach(world, players);
    const off = microsecondsEach(world, players);
    let stop = await recording(world, folder);
    const start = size();
    microsecondsEach(world, players);
    const on = microsecondsEach(world, players);
    stop();
    report.figure(`the bundled world's snapshot is ${Math.round(start / 1024)} KB`);
    report.figure(
      `a command takes ${off} µs of CPU, or ${on} µs and ${Math.round((size() - start) / COMMANDS / 2)} bytes when recorded`,
    );

    for (let index = players.length; index < PLAYERS; index++) {
      const player = arrive(index);
      for (let count = 0; count < THINGS_EACH; count++) world.createObject(thing, player);
      settle(world);
    }
    const before = size();
    const { cpu } = await longestHold(async () => (stop = await recording(world, folder)));
    stop();
    const what = `a ${Math.round((size() - before) / 2 ** 20)} MB snapshot of ${PLAYERS} characters with ${THINGS_EACH} things each`;
    report.figure(`${what} holds the loop for ${cpu.toFixed(0)} ms of CPU at most`);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
