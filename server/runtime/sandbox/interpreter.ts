import { createContext, Script } from 'node:vm';
import type { QuickJSContext, QuickJSHandle, QuickJSWASMModule } from 'quickjs-emscripten-core';
import { z } from 'zod';
import type { Outcome, ScriptRun, Stop } from '../../features/scripts/index.ts';

const STACK_BYTES = 128 * 1024;
/** How often QuickJS calls the interrupt handler. A step is a call or a jump, such as a loop's turn. */
const STEPS_PER_INTERRUPT = 10_000;
const FILE = 'script';
const FIRST_FRAME = /\bscript:(\d+)/;
const CANNOT_WAIT = 'a script cannot wait or import, so "await" and "import" do not work';

const errorSchema = z.object({ name: z.string(), message: z.string(), stack: z.string() });

class Thrown extends Error {
  readonly stop: Stop;

  constructor(value: unknown) {
    super();
    const error = errorSchema.safeParse(value).data;
    const line = error && FIRST_FRAME.exec(error.stack)?.[1];
    const prefix = error?.name === 'Error' ? '' : `${error?.name}: `;
    this.stop = {
      cause: error?.message === 'stack overflow' ? 'depth' : 'error',
      message: error ? prefix + error.message : `it threw ${typeof value === 'bigint' ? value : JSON.stringify(value)}`,
      ...(line && { line: Number(line) }),
    };
  }
}

/** On the code's first line, so that lines keep their numbers. */
const asFunction = (code: string): string => `(function () { ${code}\n})`;

/** Hands over a handle that lives until the run ends, or throws what the script threw. */
type Keep = (result: { readonly error: QuickJSHandle } | { readonly value: QuickJSHandle }) => QuickJSHandle;

/** One instance of QuickJS, with a memory of its own. Each use gets a fresh runtime in it. */
export class Interpreter {
  /** It was cut off or ran out of memory, so its heap cannot be trusted again. */
  isSpoilt = false;
  readonly #quickJs: QuickJSWASMModule;
  readonly #watched = createContext({});
  readonly #callWork = new Script('work()');
  #isFull = false;

  constructor(quickJs: QuickJSWASMModule, memory: WebAssembly.Memory) {
    this.#quickJs = quickJs;
    // A script can catch "out of memory", but it cannot hide that the allocator asked for more.
    memory.grow = () => {
      this.#isFull = true;
      throw new RangeError('The memory is full.');
    };
  }

  check(code: string, milliseconds: number): Stop | undefined {
    return this.#guarded(Infinity, milliseconds, (context, keep) => {
      keep(context.evalCode(asFunction(code), FILE, { type: 'global', strict: true, compileOnly: true }));
    }).stop;
  }

  run({ code, prelude, ask, mostSteps }: ScriptRun, milliseconds: number): Outcome {
    return this.#guarded(mostSteps, milliseconds, (context, keep) => {
      const evaluate = (source: string, file: string): QuickJSHandle =>
        keep(context.evalCode(source, file, { type: 'global', strict: true }));
      const call = (callee: QuickJSHandle, ...values: QuickJSHandle[]): QuickJSHandle =>
        keep(context.callFunction(callee, context.undefined, values));
      const host = context.newFunction('ask', (question, json) => {
        const answer = ask(context.getString(question), context.getString(json));
        return context.newString('json' in answer ? `{"value":${answer.json}}` : JSON.stringify(answer));
      });
      keep({ value: host });
      const finish = call(evaluate(prelude, 'prelude'), host);
      call(evaluate(asFunction(code), FILE));
      if (context.runtime.hasPendingJob()) throw new Thrown({ name: 'Error', message: CANNOT_WAIT, stack: '' });
      call(finish);
    });
  }

  #guarded(mostSteps: number, timeout: number, work: (context: QuickJSContext, keep: Keep) => void): Outcome {
    let steps = 0;
    let stop: Stop | undefined;
    this.#watched.work = (): void => {
      const runtime = this.#quickJs.newRuntime();
      runtime.setMaxStackSize(STACK_BYTES);
      // The first interrupt comes with the first step.
      let interrupts = 0;
      runtime.setInterruptHandler(() => {
        steps = interrupts++ * STEPS_PER_INTERRUPT;
        return this.#isFull || steps > mostSteps;
      });
      const context = runtime.newContext();
      const handles: QuickJSHandle[] = [];
      try {
        work(context, (result) => {
          const handle = 'error' in result ? result.error : result.value;
          handles.push(handle);
          if ('error' in result) throw new Thrown(context.dump(handle));
          return handle;
        });
      } catch (error) {
        if (!(error instanceof Thrown)) throw error;
        stop = error.stop;
      }
      if (this.#isFull) return;
      for (const handle of handles) if (handle.alive) handle.dispose();
      context.dispose();
      runtime.dispose();
    };
    try {
      // Steps do not bound a slow built-in. Only this can stop one.
      this.#callWork.runInContext(this.#watched, { timeout: Math.ceil(timeout) });
    } catch (error) {
      this.isSpoilt = true;
      stop ??= stopOf(error);
    }
    this.#watched.work = undefined;
    this.isSpoilt ||= this.#isFull;
    if (this.#isFull) return { steps, stop: { cause: 'memory', line: stop?.line } };
    return { steps, stop: steps > mostSteps ? { cause: 'steps', line: stop?.line } : stop };
  }
}

/** What it means when the host's side throws. */
function stopOf(error: unknown): Stop {
  const { code, name } = z.object({ code: z.unknown().optional(), name: z.unknown() }).safeParse(error).data ?? {};
  if (code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return { cause: 'time' };
  return name === 'RangeError' ? { cause: 'depth' } : { cause: 'error', message: String(error) };
}
