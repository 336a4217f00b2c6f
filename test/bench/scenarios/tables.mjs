// 1,000 games of checkers, each in a room of its own with two players and five watchers, and a random legal move every
// 2 seconds. All seven must be sent the board after every move. When a game ends, its players sit down for another.
// Each game is first played to a random point, so that some end at any moment.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkers } from '../../../dist/server/games/checkers/index.js';
import { describeRun, drive, reportServed } from '../load/drive.mjs';
import { hangUp, logInMany } from '../load/player.mjs';
import { withFloor, withFolder, withMudwright } from '../load/servers.mjs';

const AT_A_TABLE = 7;
const GAMES = Math.min(1000, Math.ceil(Number(process.env.MUDWRIGHT_PLAYERS ?? 7000) / AT_A_TABLE));
const EVERY_MS = 2000;
/** Comes once in each drawing of a board. */
const HEADING = '1   2   3';
/** What a watcher is sent for a move, so that the floor writes as much. */
const MOVE_BYTES = 1000;
const WAYS = ['north', 'east', 'south', 'west', 'up', 'down', 'northeast', 'northwest', 'southeast', 'southwest'];

/** A tree of rooms with ten branches at each fork, so that a table's three digits are the way to it. */
function roomsFrom(digits) {
  const room = {
    id: `room${digits}`,
    name: `Room ${digits}`,
    description: 'The lamps are lit and the chairs are deep.',
  };
  if (digits.length === 3) return [{ ...room, objects: ['games:checkers'] }];
  const exits = Object.fromEntries(WAYS.map((way, digit) => [way, `room${digits}${digit}`]));
  return [{ ...room, exits }, ...WAYS.flatMap((_, digit) => roomsFrom(`${digits}${digit}`))];
}

function randomGame() {
  const played = [];
  for (let position = checkers.start; !checkers.outcome(position);) {
    const moves = checkers.moves(position);
    const move = moves[Math.floor(Math.random() * moves.length)];
    played.push(checkers.notation(position, move));
    position = checkers.play(position, move);
  }
  return played;
}

/** A game's commands, from sitting down to the last move, each with those who are then owed a board. */
function scriptFor(party) {
  const moves = randomGame().map((move, ply) => ({
    player: party[ply % 2],
    line: `move ${move}`,
    sign: `You play ${move}.`,
    shownTo: party,
  }));
  return [
    { player: party[0], line: 'sit black', sign: 'You sit', shownTo: [party[0]] },
    { player: party[1], line: 'sit white', sign: 'You sit', shownTo: party },
    ...moves,
  ];
}

class Table {
  gamesEnded = 0;
  #party;
  #script;

  constructor(party) {
    this.#party = party;
    this.#script = scriptFor(party);
  }

  get isWaiting() {
    return this.#party.some(({ isWaiting }) => isWaiting);
  }

  async skipAhead() {
    const count = Math.floor(Math.random() * this.#script.length);
    for (const { player, line, sign } of this.#script.splice(0, count)) await player.ask(line, sign);
  }

  turn() {
    const step = this.#script.shift();
    for (const viewer of step.shownTo) viewer.owed += 1;
    if (this.#script.length > 0) return step;
    this.#script = scriptFor(this.#party);
    return { ...step, answered: () => (this.gamesEnded += 1) };
  }
}

const partiesOf = (players) =>
  Array.from({ length: GAMES }, (_, index) => players.slice(index * AT_A_TABLE, (index + 1) * AT_A_TABLE));

async function goToTable(player, number) {
  for (const digit of String(number).padStart(3, '0')) await player.ask(WAYS[digit], 'Exits');
}

async function play(server) {
  const tables = [];
  // Each sets off at once, or the first room would hold a crowd of thousands.
  const settle = (player) => goToTable(player, Math.floor(player.index / AT_A_TABLE));
  const players = await logInMany(server, GAMES * AT_A_TABLE, { mark: HEADING, settle });
  const open = async (party) => {
    const table = new Table(party);
    await table.skipAhead();
    for (const watcher of party.slice(2)) await watcher.ask('watch', 'now watching');
    // Its reply follows any board that is still on its way.
    for (const player of party) await player.ask('purse', 'coins');
    for (const player of party) player.heard = 0;
    tables.push(table);
  };
  await Promise.all(partiesOf(players).map(open));
  const result = await drive(server, { players, actors: tables, everyMs: EVERY_MS, turn: (table) => table.turn() });
  hangUp(players);
  const unowed = players.reduce((sum, { owed, heard }) => sum + Math.max(0, heard - owed), 0);
  return { ...result, unowed, gamesEnded: tables.reduce((sum, { gamesEnded }) => sum + gamesEnded, 0) };
}

async function playOnFloor(server) {
  const players = await logInMany(server, GAMES * AT_A_TABLE, { mark: HEADING });
  const actors = partiesOf(players).map(([first]) => first);
  const turn = () => ({ line: HEADING.padEnd(MOVE_BYTES, '.'), sign: HEADING });
  const result = await drive(server, { players, actors, everyMs: EVERY_MS, turn });
  hangUp(players);
  return result;
}

export async function run(report) {
  const floor = await withFloor({ groupSize: AT_A_TABLE }, playOnFloor);
  report.figure(`floor: ${describeRun(floor)}`);
  const ours = await withFolder((folder) => {
    const file = join(folder, 'club.yaml');
    writeFileSync(file, `name: The Club\nrooms: ${JSON.stringify(roomsFrom(''))}\n`);
    return withMudwright({ paths: [file] }, play);
  });
  report.figure(`Mudwright: ${describeRun(ours)}`);
  report.figure(`CPU beside the floor's: ${(ours.cpuUs / floor.cpuUs).toFixed(2)} times`);
  report.figure(`with the warm-up, ${ours.gamesEnded} games ended`);
  reportServed(report, ours);
  report.target(`${ours.unowed} boards came unasked, which could hide one that was lost`, ours.unowed === 0);
  const [late, pulses] = ['late_pulses_total', 'pulse_lateness_seconds_count'].map(ours.growthOf);
  report.target(`${late} of ${pulses} pulses were late`, late === 0 && pulses > 0);
}
