// The real server under one kind of abuse after another, while a player on another thread times `look`.
import { once } from 'node:events';
import net from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { WebSocket } from 'ws';
import { withMudwright } from '../load/servers.mjs';

const HOST = '127.0.0.1';
const ROUND_MS = 1500;
/** The first rounds let the heaps grow to their working size. */
const [WARM_ROUNDS, ROUNDS] = [2, 6];
const MOST_MS = 100;
const MOST_GROWTH = 1.25;
/** The usual limit on connections, but all of them come from one address here, as they would not in life. */
const LIMITS = { 'limits.connections': 2000, 'limits.connectionsPerAddress': 2000 };

const many = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));
const PASTE = Array.from({ length: 20_000 }, (_, index) => `this is line ${index} of a long essay`);

async function connect(port) {
  const socket = net.connect({ port, host: HOST, noDelay: true });
  await once(socket, 'connect');
  return socket.on('error', () => {}).resume();
}

function until(socket, wanted) {
  return new Promise((resolve, reject) => {
    let seen = Buffer.alloc(0);
    const fail = () => reject(new Error(`The server hung up after: ${seen.toString()}`));
    socket.once('close', fail).on('data', function check(chunk) {
      seen = Buffer.concat([seen, chunk]);
      if (!seen.includes(wanted)) return;
      socket.off('data', check).off('close', fail);
      resolve();
    });
  });
}

async function guest(port) {
  const socket = await connect(port);
  socket.write('guest\r\n');
  await until(socket, 'Exits:');
  return socket;
}

async function webGuest(port) {
  const socket = new WebSocket(`ws://${HOST}:${port}/ws`);
  await once(socket, 'open');
  socket.on('error', () => {}).send('{"type":"hello","version":1}');
  socket.send('{"type":"line","text":"guest"}');
  return socket;
}

/** Each begins its abuse and returns the sockets, which are closed at the end of the round. */
const ABUSES = {
  'nothing else': () => [],
  '10 pastes of 20,000 lines': ({ telnet }) =>
    many(10, async () => {
      const socket = await guest(telnet);
      socket.write(`${PASTE.join('\r\n')}\r\n`);
      return socket;
    }),
  '20,000 lines over the WebSocket': ({ web }) =>
    many(1, async () => {
      const socket = await webGuest(web);
      for (const text of PASTE) socket.send(JSON.stringify({ type: 'line', text }));
      return { destroy: () => socket.terminate() };
    }),
  '20 floods of accents, backspaces and negotiation': ({ telnet }) => {
    const flood = Buffer.alloc(2_000_000, Buffer.concat([Buffer.from('é\b'), Buffer.of(255, 253, 70, 255, 254, 70)]));
    return many(20, async () => {
      const socket = await connect(telnet);
      socket.write(flood);
      return { destroy: () => socket.resetAndDestroy() };
    });
  },
  '500 logins at once, over and over': ({ telnet }) =>
    many(500, async (index) => {
      const socket = await connect(telnet);
      const name = `Storm${index.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit])}`;
      socket.write(`create ${name} a-long-password\r\n`);
      socket.write(`connect ${name} a-wrong-password\r\n`.repeat(5));
      return socket;
    }),
  '1,000 silent sockets on each port': ({ telnet, web }) => many(2000, (index) => connect(index % 2 ? telnet : web)),
};

/** Looks 15 times a second, and hands over the times of the replies whenever asked. */
async function probe(port) {
  const socket = await guest(port);
  const times = [];
  let askedAt;
  // A reply that is still awaited counts too, or a stall would go unseen.
  parentPort.on('message', () =>
    parentPort.postMessage([...times.splice(0), askedAt ? performance.now() - askedAt : 0]),
  );
  parentPort.postMessage('ready');
  for (;;) {
    await pause(66);
    askedAt = performance.now();
    socket.write('look\r\n');
    await until(socket, 'Exits:');
    times.push(performance.now() - askedAt);
    askedAt = undefined;
  }
}

/** A metric of the gateway's process and the world's, added up. */
async function ofBoth(port, metric) {
  const text = await (await fetch(`http://${HOST}:${port}/metrics`)).text();
  const values = [...text.matchAll(new RegExp(`^\\w*${metric}\\S* (\\S+)$`, 'gm'))].map((match) => Number(match[1]));
  if (values.length !== 2) throw new Error(`/metrics did not give ${metric} for both processes:\n${text}`);
  return values[0] + values[1];
}

async function measure(report, name, ports, takeTimes) {
  await takeTimes();
  const [sizes, began, cpuBefore] = [[], performance.now(), await ofBoth(ports.web, 'cpu_seconds')];
  while (sizes.length < ROUNDS) {
    const sockets = await ABUSES[name](ports);
    await pause(ROUND_MS);
    sizes.push(Math.round((await ofBoth(ports.web, 'resident_bytes')) / 2 ** 20));
    for (const socket of sockets) socket.destroy();
    await pause(300);
  }
  const cores = ((await ofBoth(ports.web, 'cpu_seconds')) - cpuBefore) / ((performance.now() - began) / 1000);
  const times = (await takeTimes()).toSorted((a, b) => a - b);
  const [median, nearlyAll, worst] = [0.5, 0.95, 1].map((share) => times[Math.ceil(times.length * share) - 1]);
  const [warm, last] = [Math.max(...sizes.slice(0, WARM_ROUNDS)), sizes.at(-1)];
  report.target(
    `${name}: median ${median.toFixed(0)} ms, 95% ${nearlyAll.toFixed(0)} ms, worst ${worst.toFixed(0)} ms; ${cores.toFixed(2)} cores; ${sizes.join(', ')} MB`,
    nearlyAll <= MOST_MS && last <= warm * MOST_GROWTH,
  );
}

async function abuse(report, ports) {
  const player = new Worker(new URL(import.meta.url), { workerData: ports.telnet });
  try {
    const failed = once(player, 'error').then(([error]) => Promise.reject(error));
    const answer = async () => (await Promise.race([once(player, 'message'), failed]))[0];
    await answer();
    // The world reports its usage once a second.
    await pause(2000);
    function takeTimes() {
      player.postMessage('times');
      return answer();
    }
    report.figure(`another player's replies, and both processes' CPU, and their memory in each of ${ROUNDS} rounds`);
    for (const name of Object.keys(ABUSES)) await measure(report, name, ports, takeTimes);
  } finally {
    await player.terminate();
  }
}

export function run(report) {
  return withMudwright({ settings: LIMITS }, ({ telnetPort, webPort }) =>
    abuse(report, { telnet: telnetPort, web: webPort }),
  );
}

if (!isMainThread) await probe(workerData);
