import { addDurations, BUCKETS_MS, noTimings, type Measures, type Usage } from '../../protocol/measures.ts';
import { ownUsage } from '../../protocol/usage.ts';
import type { Log } from '../log.ts';
import type { Switchboard } from '../sessions/switchboard.ts';
import type { Supervisor } from '../supervisor.ts';
import { by, counter, expose, gauge, histogram, type Exposition, type Family, type Sample } from './families.ts';

/** A pulse that begins later than this is late. It is one of the buckets' bounds. */
const LATE_MS = 50;

/** Adds up what each world reports, so that the counts outlive a restart. */
export class Metrics {
  readonly #timings = noTimings();
  readonly #logged = { warn: 0, error: 0 };
  #latest: Measures | undefined;
  #starts = 0;
  #failedStarts = 0;

  /** The same log, with its warnings and errors counted, even those below its level. */
  counting(log: Log): Log {
    const counted = (level: 'warn' | 'error'): Log['warn'] =>
      new Proxy(log[level], {
        apply: (write, _self, entry: unknown[]) => {
          this.#logged[level]++;
          Reflect.apply(write, log, entry);
        },
      });
    return { debug: log.debug.bind(log), info: log.info.bind(log), warn: counted('warn'), error: counted('error') };
  }

  follow(supervisor: Supervisor): void {
    supervisor
      .on('measured', (measures) => this.#add(measures))
      .on('ready', () => this.#starts++)
      .on('failedToStart', () => this.#failedStarts++)
      .on('lost', () => (this.#latest = undefined));
  }

  #add(measures: Measures): void {
    this.#latest = measures;
    for (const what of ['commands', 'pulses', 'lateness', 'commits'] as const) {
      addDurations(this.#timings[what], measures.timings[what]);
    }
  }

  scrape({ isHealthy }: Supervisor, { players, connections, queuedLines }: Switchboard): Promise<Exposition> {
    const { lines, messages, jobs } = this.#latest?.queues ?? {};
    const queues = { typed_lines: queuedLines, busy_lines: lines, held_messages: messages, jobs };
    return expose([
      gauge('world_up', '1 while the world answers, else 0.', Number(isHealthy)),
      gauge('players', 'Connections that have logged in.', players),
      gauge('connections', 'Telnet and WebSocket connections.', connections),
      gauge('queue_length', 'What is waiting in each queue.', by('queue', queues)),
      counter('errors_total', 'Errors logged by either process.', this.#logged.error),
      counter('warnings_total', 'Warnings logged by either process.', this.#logged.warn),
      counter('world_restarts_total', 'Worlds started after the first.', Math.max(0, this.#starts - 1)),
      counter('world_failed_starts_total', 'Worlds that could not start.', this.#failedStarts),
      ...this.#times(),
      ...this.#usage(),
    ]);
  }

  #times(): Family[] {
    const { commands, pulses, lateness, commits } = this.#timings;
    const late = lateness.counts.slice(BUCKETS_MS.indexOf(LATE_MS) + 1).reduce((sum, count) => sum + count, 0);
    return [
      histogram('command_seconds', "Time that the world's rules took over each command.", commands),
      histogram('pulse_seconds', 'Time that each pulse took.', pulses),
      histogram('pulse_lateness_seconds', 'How long after its time each pulse began.', lateness),
      counter('late_pulses_total', `Pulses that began more than ${LATE_MS} ms after their time.`, late),
      histogram('commit_seconds', 'Time from handing changes to the store until it answered.', commits),
    ];
  }

  #usage(): Family[] {
    const gateway = ownUsage();
    const world = this.#latest?.usage;
    const both = (key: keyof Usage): Sample[] => by('process', { gateway: gateway[key], world: world?.[key] });
    return [
      counter('cpu_seconds_total', "CPU time of all the process's threads.", both('cpuSeconds')),
      counter('loop_busy_seconds_total', 'Time that the event loop was at work.', both('busySeconds')),
      gauge('heap_bytes', "The main thread's heap in use, garbage included.", both('heapBytes')),
      gauge('resident_bytes', 'Resident memory.', both('residentBytes')),
    ];
  }
}
