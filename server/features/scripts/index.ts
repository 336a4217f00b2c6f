import { z } from 'zod';
import {
  areaRemoved,
  timer,
  trait,
  WHOLE_WORLD,
  written,
  type Feature,
  type Timer,
  type World,
} from '../../engine/index.ts';
import { effectSchema, own, runEnded, scriptCalled, type Occasion } from '../triggers/index.ts';
import { describeStop, lineInCode, type ScriptFault } from './faults.ts';
import { Runner } from './runner.ts';
import type { Sandbox } from './sandbox.ts';
import { saveAreaValues, savePlayerValues } from './saved.ts';
import { addWaiting, occasionOf, setWaiting, waitingIn } from './waiting.ts';

export { ScriptFault } from './faults.ts';
export type { Outcome, Sandbox, ScriptRun, Stop } from './sandbox.ts';

const LONGEST_SCRIPT = 20_000;

const schema = z
  .record(z.string(), z.string().max(LONGEST_SCRIPT))
  .describe('JavaScript by name, for the effect "script". Write each as a block that starts with "|".');

/** Areas' scripts, run in that sandbox. */
export function scriptsIn(sandbox: Sandbox): Feature {
  const scripts = trait({
    name: 'scripts',
    on: ['area'],
    schema,
    holdsCode: true,
    prepare() {
      // A schema finishes building itself on first use, which must not be where the clock can cut it off.
      effectSchema.parse({ if: { not: { any: [{ coins: 1 }] } }, do: [{ tell: 'Ready.' }] });
      return sandbox.prepare();
    },
    check(all, { report }) {
      for (const [name, code] of Object.entries(all)) {
        if (written.label.safeParse(name).data !== name)
          report('error', [name], 'a script\'s name may hold only small letters, digits, "-" and "_".');
        const stop = sandbox.check(code);
        if (stop)
          report('error', [name, lineInCode(code, stop)], `the script "${name}" cannot be read: ${describeStop(stop)}`);
      }
    },
  });
  const runners = new WeakMap<World, Runner>();

  function runnerOf(world: World): Runner {
    const runner = runners.get(world) ?? new Runner(world, sandbox);
    runners.set(world, runner);
    return runner;
  }

  function call(occasion: Occasion, name: string): ScriptFault | void {
    const code = own(scripts.of(occasion.area), name);
    if (code !== undefined) return runnerOf(occasion.world).call(occasion, { area: occasion.area, name, code });
  }

  const catchUp: Timer = timer('scripts.catch-up', (world) => {
    const entries = waitingIn(world);
    let done = 0;
    for (const entry of entries) {
      const occasion = occasionOf(world, entry);
      const noTime = occasion && call(occasion, entry.name);
      if (noTime && done > 0) break;
      // One that is short of time even at the head of the line would hold up the rest for ever.
      if (noTime) runnerOf(world).giveUp(occasion, noTime);
      done += 1;
    }
    setWaiting(world, entries.slice(done));
    if (done < entries.length) world.after(1, catchUp, WHOLE_WORLD);
  });

  return {
    name: 'scripts',
    traits: [scripts],
    timers: [catchUp],
    listeners: [
      scriptCalled.listen((world, { occasion, name }) => {
        const noTime = call(occasion, name);
        if (!noTime) return;
        if (!addWaiting(occasion, name)) runnerOf(world).giveUp(occasion, noTime);
        if (world.remaining(catchUp, WHOLE_WORLD) === undefined) world.after(1, catchUp, WHOLE_WORLD);
      }),
      runEnded.listen((world, { actor, area }) => savePlayerValues({ world, actor, area }, {})),
      areaRemoved.listen((world, { id }) => saveAreaValues(world, id, {})),
    ],
  };
}
