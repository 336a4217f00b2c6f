import { setTimeout as pause } from 'node:timers/promises';
import { showStep } from '../progress.mjs';
import { megabytes, usageOf } from './usage.mjs';

const WARM_UP_SECONDS = 8;
const SECONDS = Number(process.env.MUDWRIGHT_SECONDS ?? 20);
/** For the last replies, and what bystanders are still to hear. */
const SETTLE_MS = 1500;
/** By the rules, a character who has been knocked down is answered some seconds later. */
const MOST_SETTLINGS = 6;

/** Calls `act` for each actor once in every `everyMs`, evenly spread, whether or not the server keeps up. */
function keepActing(actors, everyMs, act) {
  const start = performance.now();
  let turns = 0;
  const timer = setInterval(() => {
    const due = ((performance.now() - start) * actors.length) / everyMs;
    // A stride, so that neighbours in the list do not act together.
    while (turns < due) act(actors[(turns++ * 7919) % actors.length]);
  }, 1);
  return () => clearInterval(timer);
}

/**
 * Measures a steady load. `turn(actor)` gives `{ player, line, sign, answered }`, or nothing to let the turn pass.
 * A turn is missed if its player still waits for the last reply.
 */
export async function drive(server, { players, actors = players, everyMs, turn, seconds = SECONDS }) {
  let window = { sent: 0, missed: 0, times: [] };
  const stop = keepActing(actors, everyMs, (actor) => {
    const [own, start] = [window, performance.now()];
    if (actor.isWaiting) return void (own.missed += 1);
    const { player = actor, line, sign, answered } = turn(actor) ?? {};
    if (line === undefined) return;
    own.sent += 1;
    player.send(line, sign, (reply) => {
      own.times.push(performance.now() - start);
      answered?.(reply);
    });
  });
  const subject = `${players.length} players on ${server.isFloor ? 'the floor' : 'Mudwright'}`;
  showStep(`warming up ${subject}`);
  await pause(WARM_UP_SECONDS * 1000);
  const metricsBefore = await server.metrics?.();
  // The first scrape loads a library.
  await pause(1000);
  window = { sent: 0, missed: 0, times: [] };
  showStep(`measuring ${subject} for ${seconds} s`);
  const before = usageOf(server.pids);
  await pause(seconds * 1000);
  const after = usageOf(server.pids);
  stop();
  let settlings = 0;
  do await pause(SETTLE_MS);
  while (window.times.length < window.sent && ++settlings < MOST_SETTLINGS);
  const metrics = await server.metrics?.();
  showStep();

  const times = Float64Array.from(window.times).toSorted();
  const percentile = (share) => times[Math.ceil(times.length * share) - 1];
  const shortfalls = {
    'turns missed': window.missed,
    'commands unanswered': window.sent - times.length,
    'lines unheard': players.reduce((sum, { owed, heard }) => sum + Math.max(0, owed - heard), 0),
    'players dropped': players.filter(({ isClosed }) => isClosed).length,
  };
  return {
    commands: window.sent,
    owed: players.reduce((sum, { owed }) => sum + owed, 0),
    shortfalls: Object.entries(shortfalls).flatMap(([what, count]) => (count > 0 ? `${count} ${what}` : [])),
    median: percentile(0.5),
    p99: percentile(0.99),
    cpuUs: (after.cpuUs - before.cpuUs) / window.sent,
    cpuUsEach: after.each.map(({ cpuUs }, index) => (cpuUs - before.each[index].cpuUs) / window.sent),
    bytes: after.bytes,
    growthOf: (metric) => metrics.get(metric) - metricsBefore.get(metric),
  };
}

export function describeRun({ commands, median, p99, cpuUs, cpuUsEach, bytes }) {
  const [gateway, world] = cpuUsEach.map(Math.round);
  const shares = world === undefined ? '' : ` (gateway ${gateway}, world ${world})`;
  const replies = `median ${median.toFixed(1)} ms, p99 ${p99.toFixed(1)} ms`;
  return `${commands} commands, ${Math.round(cpuUs)} µs of CPU each${shares}, ${replies}, ${megabytes(bytes)}`;
}

export function reportServed(report, { shortfalls, owed }) {
  const outcome = shortfalls.join(', ') || `nothing missed, and ${owed} lines reached those who should hear them`;
  report.target(`all served: ${outcome}`, shortfalls.length === 0);
}

/** Reports `value` as a multiple of `base`, against the most that is allowed and the goal. */
export function reportRatio(report, what, value, base, { most, goal }) {
  const ratio = value / base;
  const aim = goal === undefined ? '' : `; the goal of ${goal} is ${ratio <= goal ? 'met' : 'not met'}`;
  report.target(`${what}: ${ratio.toFixed(2)} times, against at most ${most}${aim}`, ratio <= most);
}
