import { setTimeout as pause } from 'node:timers/promises';
import { Bot } from 'mudwright/bot';
import { withMudwright } from '../load/servers.mjs';

const MINERS = 30;
const KEY_REPEAT_MS = 250;
const [WARM_UP, SAMPLES] = [60, 300];
const MOST_RATIO = 2;
const PATIENCE_MS = 30_000;
const STROLL = ['key left', 'key left', 'key right', 'key right'];
const DIGGING = ['key d', 'key enter', 'key down', 'key p', 'key enter', 'key right', 'key right', 'key up'];

/** A guest on the WebSocket. `send` resolves with the time that the reply took, and its views. */
async function guest(port, lines) {
  const bot = await Bot.connect(`ws://127.0.0.1:${port}/ws`, { timeoutMs: PATIENCE_MS });
  async function send(text) {
    const started = performance.now();
    const { views, prompt } = await bot.ask(text);
    return { ms: performance.now() - started, views, prompt };
  }
  for (const line of ['guest', ...lines]) await send(line);
  return { send, close: () => bot.close() };
}

/** The answer to the first problems of the mine, which only add. */
function answerTo(views) {
  const [sum] = views
    .findLast(({ kind }) => kind === 'grid')
    .rows.join('')
    .match(/\d+(\+\d+)+/);
  return sum.split('+').reduce((total, term) => total + Number(term), 0);
}

async function keepMining(miner, index, tally, signal) {
  const keys = [...Array.from({ length: index }, () => (index % 2 ? 'key left' : 'key right')), ...DIGGING, ...STROLL];
  await pause((index * KEY_REPEAT_MS) / MINERS);
  for (let turn = 0; !signal.aborted; turn++) {
    let reply = await miner.send(keys[turn % keys.length]);
    if (reply.prompt.overlay === 'grid') reply = await miner.send(`answer ${answerTo(reply.views)}`);
    tally.keys += 1;
    tally.cells += reply.views.find(({ status }) => status)?.cells?.length ?? 0;
    await pause(KEY_REPEAT_MS);
  }
}

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
const bytesOf = (view) => Buffer.byteLength(JSON.stringify(view));

async function measure(report, port) {
  const miners = [];
  for (let count = 0; count < MINERS; count++) miners.push(await guest(port, ['enter mine']));
  const [timed, ...others] = miners;
  const inTown = await guest(port, []);
  const [finished, tally] = [new AbortController(), { keys: 0, cells: 0 }];
  const crowd = Promise.all(others.map((miner, index) => keepMining(miner, index, tally, finished.signal)));
  crowd.catch(() => finished.abort());

  const rounds = [];
  for (let round = 0; round < WARM_UP + SAMPLES && !finished.signal.aborted; round++) {
    const replies = {};
    const turns = { key: [timed, STROLL[round % STROLL.length]], mine: [timed, 'look'], town: [inTown, 'look'] };
    for (const [name, [player, line]] of Object.entries(turns)) {
      await pause(10);
      replies[name] = await player.send(line);
    }
    if (round >= WARM_UP) rounds.push(replies);
  }
  finished.abort();
  await crowd;
  await Promise.all([...miners, inTown].map((player) => player.close()));

  // A refused key changes nothing, and would flatter the figure.
  const ownChange = ({ views }) => views.find(({ kind, status }) => kind === 'mine-change' && status);
  const moves = rounds.map(({ key }) => key).filter((reply) => ownChange(reply)?.motions.length > 0);
  const key = median(moves.map(({ ms }) => ms));
  const bytes = median(moves.map((reply) => bytesOf(ownChange(reply))));
  report.figure(`${MINERS} miners; the others pressed ${tally.keys} keys and dug ${tally.cells} cells`);
  report.figure(`a key: median ${key.toFixed(2)} ms over ${moves.length} moves; its change is ${bytes} bytes`);
  const seen = rounds.flatMap(({ mine }) => mine.views).filter(({ kind, status }) => kind === 'mine-change' && !status);
  if (seen.length > 0) report.figure(`a bystander's change: median ${median(seen.map(bytesOf))} bytes`);
  for (const [name, place] of Object.entries({ mine: 'the mine', town: 'an ordinary room' })) {
    const look = median(rounds.map((replies) => replies[name].ms));
    const text = `look in ${place}: median ${look.toFixed(2)} ms, ratio ${(key / look).toFixed(2)} (${MOST_RATIO} or less)`;
    report.target(text, key <= look * MOST_RATIO);
  }
  report.target(
    'a move sends no cells',
    moves.length > 0 && moves.every((reply) => ownChange(reply).cells.length === 0),
  );
}

export function run(report) {
  const server = { settings: { 'limits.commandsPerSecond': 1000 }, flags: ['--seed', '1'] };
  return withMudwright(server, ({ webPort }) => measure(report, webPort));
}
