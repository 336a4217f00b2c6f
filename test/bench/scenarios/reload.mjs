// The world's process as `serve` runs it, with its store and its reading thread, behind a stand-in for the gateway.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import * as engine from '../../../dist/server/engine/index.js';
import { noteExplored } from '../../../dist/server/features/map/explored.js';
import { CONSOLE } from '../../../dist/server/protocol/building.js';
import { LINK_VERSION } from '../../../dist/server/protocol/link.js';
import { pack } from '../../../dist/server/protocol/packing.js';
import { startWorld } from '../../../dist/server/runtime/start-up.js';
import { hasThreadClock, longestHold } from '../loop-holds.mjs';

const [PLAYERS, ROOMS, WIDTH, AREAS] = [1000, 500, 20, 5];
const ROUNDS = Number(process.env.MUDWRIGHT_ROUNDS ?? 15);
const EXPLORED = 20;
const MOST_MS = engine.PULSE_MS / 5;
const MOST_RATIO = 1.5;
const PANELS = ['vitals', 'status', 'items', 'here', 'words', 'location', 'explored'];
/** Every player's panels are looked over in this many pulses. */
const SWEEP = engine.seconds(10);

const MOST_SWEEPS = 4;

const upTo = (count) => Array.from({ length: count }, (_, index) => index);
const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** A grid, with a creature that carries something in every tenth room. Each version rewrites all and renames a room. */
function areaText(version) {
  const label = (at) => (at === ROOMS - 1 ? `corner${version}` : `r${at}`);
  const rooms = upTo(ROOMS).map((at) => {
    const column = at % WIDTH;
    const ways = {
      north: at - WIDTH,
      south: at + WIDTH,
      west: column ? at - 1 : -1,
      east: column < WIDTH - 1 ? at + 1 : -1,
    };
    const exits = Object.entries(ways).flatMap(([way, to]) => (to >= 0 && to < ROOMS ? `${way}: ${label(to)}` : []));
    return [
      `  - id: ${label(at)}`,
      `    name: Street ${at}, plan ${version}`,
      `    description: ${`Lamp ${at} lights the cobbles between tall houses, as in plan ${version}. `.repeat(4)}`,
      `    exits: { ${exits.join(', ')} }`,
      ...(at % 10 ? [] : [`    creatures: [{ creature: c${at / 10}, carries: [o${at / 10}] }]`]),
    ].join('\n');
  });
  const things = (letter, name) => upTo(ROOMS / 10).map((at) => `  - { id: ${letter}${at}, name: ${name} ${version} }`);
  return ['rooms:', ...rooms, 'creatures:', ...things('c', 'a rat'), 'objects:', ...things('o', 'a bun'), ''].join(
    '\n',
  );
}

async function openServer(folder, areas) {
  const [path, dataFolder] = [join(folder, 'world'), join(folder, 'data')];
  for (const each of [path, dataFolder]) mkdirSync(each);
  const write = (id, version) => writeFileSync(join(path, `${id}.yaml`), areaText(version));
  for (const id of ['town', ...upTo(areas - 1).map((at) => `land${at}`)]) write(id, 0);

  const [waiting, faults, tally] = [new Map(), [], { maps: 0 }];
  function send(messages, sent) {
    // As the link to the gateway would.
    JSON.stringify(messages.map(pack));
    for (const message of messages) {
      if (message.type === 'done') waiting.get(message.session)?.();
      else if (message.type === 'report') waiting.get('report')(message.report);
      else if (message.type === 'log' && message.level === 'error') faults.push(message);
      else if (message.panel?.kind === 'explored') tally.maps += 1;
    }
    sent();
  }
  const options = { paths: [path], dataFolder, seed: 1, settings: { 'world.start': 'random' } };
  const start = { type: 'start', version: LINK_VERSION, gateway: 'bench', options };
  const running = await startWorld(start, { send, onFailure: (error) => faults.push(String(error)) });
  let number = 0;
  function ask(key, message) {
    const answer = new Promise((resolve) => waiting.set(key, resolve));
    running.host.receive([{ ...message, number: ++number }]);
    return answer;
  }
  const type = (session, text) => ask(session, { type: 'line', session, text });
  return { ...running, write, ask, type, faults, tally };
}

/** All stand in the area that is reloaded, two to a room, with every panel and a map of what they have explored. */
async function bringPlayers({ host, ask, type }) {
  const { world } = host;
  await Promise.all(
    upTo(PLAYERS).map(async (session) => {
      await ask(session, { type: 'open', peer: { session, address: `player ${session}`, client: 'web' } });
      await type(session, 'guest');
    }),
  );
  const players = [...engine.allPlayers(world)].filter((player) => engine.isOnline(world, player));
  if (players.length !== PLAYERS) throw new Error(`Only ${players.length} players got in.`);
  const { rooms } = world.atlas.areas.get('town');
  for (const [at, player] of players.entries()) {
    for (const step of upTo(at % 20 ? EXPLORED : ROOMS)) noteExplored(world, player, rooms[(at + step) % ROOMS]);
    engine.travel(world, player, rooms[at % ROOMS]);
  }
  host.receive(upTo(PLAYERS).map((session) => ({ type: 'wants', session, kinds: PANELS })));
  await host.save();
}

/** A sweep's worth of pulses without the waits between them, in which each player looks round once. */
async function playOn({ host, type }) {
  const share = PLAYERS / SWEEP;
  for (const pulse of upTo(SWEEP)) {
    await pause(3);
    host.pulse();
    await pause(3);
    await Promise.all(upTo(share).map((at) => type(PLAYERS - 1 - pulse * share - at, 'look')));
  }
}

async function measureRound(server, version) {
  const { host, ask, write, tally } = server;
  const { world } = host;
  const corner = world.atlas.areas.get('town').rooms.at(-1);
  for (const player of [...engine.allPlayers(world)].slice(0, 2)) engine.travel(world, player, corner);
  const usual = await longestHold(() => playOn(server));
  write('town', version);
  const [mapsBefore, began] = [tally.maps, performance.now()];
  const reload = await longestHold(async () => {
    const request = { kind: 'build', editor: CONSOLE, request: { action: 'reload', area: 'town' } };
    const report = await ask('report', { type: 'request', id: version, request });
    if (!report.ok || world.atlas.rooms.get(corner.id)) throw new Error(report.lines.join('\n'));
  });
  const seconds = (performance.now() - began) / 1000;
  const after = await longestHold(async () => {
    for (let sweep = 0; tally.maps - mapsBefore < PLAYERS; sweep++) {
      if (sweep === MOST_SWEEPS) throw new Error(`Only ${tally.maps - mapsBefore} maps were sent again.`);
      await playOn(server);
    }
  });
  return { usual, reload, after, seconds };
}

async function measure(report, areas) {
  const folder = mkdtempSync(join(tmpdir(), 'mudwright-'));
  const rounds = [];
  let server;
  try {
    server = await openServer(folder, areas);
    await bringPlayers(server);
    await playOn(server);
    for (const round of upTo(ROUNDS)) rounds.push(await measureRound(server, round + 1));
    if (server.faults.length > 0) throw new Error(JSON.stringify(server.faults[0]));
  } finally {
    await server?.stop();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
  const size = `${areas * ROOMS} rooms`;
  report.figure(`${size}: the answer comes after ${median(rounds.map(({ seconds }) => seconds)).toFixed(1)} s`);
  const phases = { usual: 'play with no reload', reload: 'from request to answer', after: 'the play that follows' };
  for (const [phase, name] of Object.entries(phases)) {
    const list = (clock) => rounds.map((round) => round[phase][clock].toFixed(0)).join(', ');
    report.figure(`  longest hold in ${name}: ${list('cpu')} ms of CPU; ${list('wall')} ms by the clock`);
  }
  const held = median(rounds.map(({ reload, after }) => Math.max(reload.cpu, after.cpu)));
  report.target(
    `${size}: a reload holds the loop for a median ${held.toFixed(1)} ms, under ${MOST_MS}`,
    held < MOST_MS,
  );
  return held;
}

export async function run(report) {
  if (!hasThreadClock) report.figure("this system does not tell a thread's CPU time, so the clock stands in for it");
  const [small, large] = [await measure(report, AREAS), await measure(report, AREAS * 10)];
  const text = `ten times the world costs ${(large / small).toFixed(2)} times as much, of ${MOST_RATIO} at most`;
  report.target(text, large <= small * MOST_RATIO);
}
