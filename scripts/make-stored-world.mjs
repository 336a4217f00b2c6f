// Plays the bundled world on the built server, and keeps its database as a fixture that every later release must open.
// Run it when the schema's version goes up. It never replaces a fixture: node scripts/make-stored-world.mjs FILE.sqlite.gz
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';

const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const MAIN = inProject('dist/server/cli/main.js');
const PASSWORD = 'correct horse';
const GO_AHEAD = Buffer.from([255, 249]);

/** Lines by player, in order. A number is a wait in seconds. */
const PLAY = [
  [
    'Ada',
    `create Ada ${PASSWORD}`,
    'south',
    'south',
    'talk to wren',
    '1',
    'choose class warrior',
    'south',
    'west',
    'buy bun',
    'east',
  ],
  ['Ada', 'south', 'west', 'south', 'buy sword', 'wield sword', 'north', 'west', 'south', 'practise sword', 'south'],
  ['Ada', 'kill scarecrow', 30, 'take all from corpse', 'home', 'alias hi say Good morning', 'config width 60'],
  ['Ben', `create Ben ${PASSWORD}`, 'mail Ada Meet me in the games room', 'chat Anyone for checkers?'],
  ['Ben', 'note write', 'Lost hat', 'It is green.', '.', 'tell Ada hello', 'report My hat is missing'],
  ['Ada', 'sit black'],
  ['Ben', 'sit white'],
  ['Ada', 'move 11-15'],
  ['Ben', 'move 22-18', 'resign'],
  ['Ada', 'sit black'],
  ['Ben', 'sit white'],
  ['Ada', 'move 9-13'],
  ['Ben', 'move 24-20'],
  ['Cleo', `create Cleo ${PASSWORD}`, 'ignore Ben', 'enter valley', 'south', 'south', 'home', 'enter college', 'east'],
  ['Cleo', 'home', 'enter stars', 'start', 'south', 'west', 'north', 'east', 'south', 'east', 'pick up net', 'home'],
  ['Cleo', 'enter mine', 'drill', 'use down', 'answer 17'],
  ['Dot', `create Dot ${PASSWORD}`, 'down', 'pull little', 'roll 10', 'sit at chess', 'computer easy', 'move e4', 5],
  ['Gus', 'guest Gus', 'down', 'take checkers from shelf', 'sit at blackjack', 'bet 25'],
  ['Root', `connect Root ${PASSWORD}`, 'mute Dot 1h shouting', 'ban 203.0.113.0/24 flooding', 'invite', 'note read'],
  ['Root', 'note write news', 'Welcome', 'Be kind, and'],
];

async function telnet(port) {
  const socket = connect(port, '127.0.0.1');
  let onPrompt;
  socket.on('data', (chunk) => {
    process.stdout.write(chunk.filter((byte) => byte < 128));
    if (chunk.includes(GO_AHEAD)) onPrompt();
  });
  const prompted = () => new Promise((resolve) => (onPrompt = resolve));
  await prompted();
  return async (line) => {
    console.log(line);
    socket.write(`${line}\r\n`);
    await prompted();
    await pause(100);
  };
}

const [, , out] = process.argv;
if (!out) throw new Error('Name the file to write.');
const folder = mkdtempSync(join(tmpdir(), 'mudwright-'));
const data = ['--data', join(folder, 'data')];
const run = (...args) => execFileSync(process.execPath, [MAIN, ...args, ...data], { input: `${PASSWORD}\n` });
run('account', 'create', 'Root', '--role', 'admin');
run('import-players', inProject('test/fixtures/players'));
const options = ['--telnet-port', '0', '--web-port', '0', '--seed', '1'];
const server = spawn(process.execPath, [MAIN, 'serve', ...options, ...data], { stdio: ['ignore', 'pipe', 'inherit'] });
try {
  await once(server.stdout, 'data');
  const { telnetPort } = JSON.parse(run('status', '--json'));
  const players = new Map();
  for (const [name, ...lines] of PLAY) {
    if (!players.has(name)) players.set(name, await telnet(telnetPort));
    for (const line of lines) await (typeof line === 'number' ? pause(line * 1000) : players.get(name)(line));
  }
  run('backup', join(folder, 'backup.sqlite'));
  writeFileSync(out, gzipSync(readFileSync(join(folder, 'backup.sqlite')), { level: 9 }), { flag: 'wx' });
} finally {
  server.kill();
  await once(server, 'exit');
  rmSync(folder, { recursive: true });
}
