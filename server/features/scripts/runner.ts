import { hasRole, seconds, type AreaDef, type World } from '../../engine/index.ts';
import type { Occasion } from '../triggers/index.ts';
import { Call, freshAllowance, type Allowance } from './call.ts';
import { ScriptFault, type Script } from './faults.ts';
import { PRELUDE } from './prelude.ts';
import type { Sandbox } from './sandbox.ts';

const MOST_STEPS = 200_000;
const DEEPEST = 4;
const MOST_SCRIPTS = 16;
const FAILURES_BEFORE_REST = 3;
const REST_SECONDS = 60;

const APOLOGY = 'Sorry, something here is not working. Please try again later.';
const TOO_BUSY = 'Sorry, too much is happening at once. Please try again.';

/** A script that a trigger set off, with all that it sets off in turn. They share one allowance, and fail as one. */
interface Chain {
  readonly allowance: Allowance;
  depth: number;
  scripts: number;
  steps: number;
}

interface Failing {
  readonly inARow: number;
  readonly restsUntil: number;
}

/** Runs one world's scripts. What it knows of failures is no world state, so that no refusal can undo it. */
export class Runner {
  readonly #world: World;
  readonly #sandbox: Sandbox;
  /** A reload makes a new definition, and so a clean record. */
  readonly #failing = new WeakMap<AreaDef, Map<string, Failing>>();
  #chain: Chain | undefined;
  #quietUntil = 0;

  constructor(world: World, sandbox: Sandbox) {
    this.#world = world;
    this.#sandbox = sandbox;
  }

  /** Returns the fault if there was no time for the script. Nobody has been told of that. */
  call(occasion: Occasion, script: Script): ScriptFault | void {
    if (this.#chain) return this.#run(this.#chain, occasion, script);
    const world = this.#world;
    const record = this.#recordOf(script.area);
    if (world.recall((record.get(script.name)?.restsUntil ?? 0) > world.now)) return this.#apologise(occasion, APOLOGY);
    const chain = { allowance: freshAllowance(), depth: 0, scripts: 0, steps: 0 };
    this.#chain = chain;
    try {
      this.#sandbox.during(world.now, () => world.atomically(() => this.#run(chain, occasion, script)));
      record.delete(script.name);
    } catch (error) {
      if (!(error instanceof ScriptFault)) throw error;
      if (error.stop.cause === 'busy') return error;
      this.#apologise(occasion, APOLOGY);
      this.#noteFailure(script, error);
    } finally {
      this.#chain = undefined;
    }
  }

  /** For a script that had no time, and cannot wait for more. Builders hear of that once in a while. */
  giveUp(occasion: Occasion, fault: ScriptFault): void {
    this.#apologise(occasion, TOO_BUSY);
    if (this.#world.recall(this.#world.now < this.#quietUntil)) return;
    this.#quietUntil = this.#world.now + seconds(REST_SECONDS);
    this.#report(fault, '');
  }

  #run(chain: Chain, occasion: Occasion, script: Script): void {
    if (chain.depth >= DEEPEST || chain.scripts >= MOST_SCRIPTS) {
      const message = `scripts may set off scripts only ${DEEPEST} deep, and ${MOST_SCRIPTS} in all.`;
      throw new ScriptFault(script, { cause: 'error', message, line: 1 });
    }
    const call = new Call(occasion, chain.allowance);
    const { steps, stop } = this.#sandbox.run({
      code: script.code,
      prelude: PRELUDE,
      ask: (question, json) => call.answer(question, json),
      mostSteps: MOST_STEPS - chain.steps,
    });
    // The other limits are the machine's, and another would not stop the script at the same point.
    if (stop && stop.cause !== 'error' && stop.cause !== 'steps') this.#world.tap?.unrepeatable();
    if (stop) throw new ScriptFault(script, stop);
    chain.steps += steps;
    chain.scripts += 1;
    chain.depth += 1;
    call.carryOut();
    chain.depth -= 1;
  }

  #recordOf(area: AreaDef): Map<string, Failing> {
    const record = this.#failing.get(area) ?? new Map<string, Failing>();
    this.#failing.set(area, record);
    return record;
  }

  #noteFailure({ area, name }: Script, fault: ScriptFault): void {
    const record = this.#recordOf(area);
    const inARow = (record.get(name)?.inARow ?? 0) + 1;
    const keepsFailing = this.#world.recall(inARow >= FAILURES_BEFORE_REST);
    // One that ran into a limit sits out the pulse, so that it leaves time for the others.
    const rest = keepsFailing ? seconds(REST_SECONDS) : Number(fault.stop.cause !== 'error');
    record.set(name, { inARow, restsUntil: this.#world.now + rest });
    const note = ` "${name}" keeps failing, so it rests for ${REST_SECONDS} seconds or until its area is reloaded.`;
    this.#report(fault, keepsFailing ? note : '');
  }

  #report(fault: ScriptFault, note: string): void {
    const world = this.#world;
    const builders = [...world.entities.online].filter((player) => hasRole(world, player, 'builder'));
    world.show(builders, { kind: 'sentence', topic: 'staff', text: fault.message + note });
    // A rule's way to the host's log.
    world.attempt(() => {
      throw fault;
    });
  }

  #apologise({ actor }: Occasion, text: string): void {
    this.#world.show(actor, { kind: 'sentence', topic: 'refusal', text });
  }
}
