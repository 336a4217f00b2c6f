import type { Outcome, Sandbox, ScriptRun, Stop } from '../../features/scripts/index.ts';
import { Interpreters } from './interpreters.ts';

/** The backstop, in milliseconds by the wall clock. */
export interface Patience {
  readonly perRun: number;
  readonly perPulse: number;
}

/** Under half a pulse in all, since a command may wait behind the end of one pulse and the start of the next. */
export const PLAYERS_WAITING: Patience = { perRun: 70, perPulse: 110 };
/** On a simulated clock, a busy machine must not change what happens. */
export const NOBODY_WAITING: Patience = { perRun: 1000, perPulse: Infinity };

const CHECK_MS = 5000;
const LEAST_USEFUL_MS = 5;
const BUSY: Stop = { cause: 'busy' };

// One for the thread, like any library: areas are checked and then played by different rulebooks.
const interpreters = new Interpreters();

export class QuickJsSandbox implements Sandbox {
  readonly #patience: Patience;
  readonly #clock: () => number;
  #pulse: number | undefined;
  #left = 0;
  #deadline = 0;

  constructor(patience: Patience, clock = (): number => performance.now()) {
    this.#patience = patience;
    this.#clock = clock;
  }

  prepare(): Promise<void> {
    return interpreters.fill();
  }

  check(code: string): Stop | undefined {
    const checked = interpreters.use((interpreter) => ({ stop: interpreter.check(code, CHECK_MS) }));
    return checked ? checked.stop : BUSY;
  }

  during(pulse: number, work: () => void): void {
    if (pulse !== this.#pulse) this.#left = this.#patience.perPulse;
    this.#pulse = pulse;
    this.#deadline = this.#clock() + this.#left;
    try {
      work();
    } finally {
      this.#left = this.#deadline - this.#clock();
    }
  }

  run(run: ScriptRun): Outcome {
    const { perRun } = this.#patience;
    const allowed = Math.min(perRun, this.#deadline - this.#clock());
    const outcome = allowed < LEAST_USEFUL_MS ? undefined : interpreters.use((each) => each.run(run, allowed));
    if (!outcome) return { steps: 0, stop: BUSY };
    // A script that had less than half its time may well be sound.
    return outcome.stop?.cause === 'time' && allowed < perRun / 2 ? { ...outcome, stop: BUSY } : outcome;
  }
}
