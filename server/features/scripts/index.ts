import { z } from 'zod';
import { areaRemoved, trait, written, type Feature, type World } from '../../engine/index.ts';
import { effectSchema, runEnded, scriptCalled } from '../triggers/index.ts';
import { describeStop, lineInCode } from './faults.ts';
import { Runner } from './runner.ts';
import type { Sandbox } from './sandbox.ts';
import { saveAreaValues, savePlayerValues } from './saved.ts';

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
  return {
    name: 'scripts',
    traits: [scripts],
    listeners: [
      scriptCalled.listen((world, { occasion, name }) => {
        const code = scripts.of(occasion.area)?.[name];
        if (typeof code !== 'string') return;
        const runner = runners.get(world) ?? new Runner(world, sandbox);
        runners.set(world, runner);
        runner.call(occasion, { area: occasion.area, name, code });
      }),
      runEnded.listen((world, { actor, area }) => savePlayerValues({ world, actor, area }, {})),
      areaRemoved.listen((world, { id }) => saveAreaValues(world, id, {})),
    ],
  };
}
