import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { setImmediate } from 'node:timers/promises';
import type { QuickJSSyncVariant } from 'quickjs-emscripten-core';
import { Interpreter } from './interpreter.ts';

/** 16 MiB, the least that this build of QuickJS starts with. It is the only limit on memory that holds. */
const PAGES = 256;
/** Making one takes an `await`, which a rule cannot do, so spares stand ready. Untouched memory costs nothing. */
const KEPT = 4;
const WARM_UP = `
  const found = JSON.parse(JSON.stringify({ words: 'b a'.split(/ /).map((word) => word + 1).sort() }));
  for (let turn = 0; turn < 50000; turn++) found.sum = turn * 2;
  throw new Error(\`\${found.words}\`);`;
const WARM_UP_MS = 10_000;

async function loadQuickJs(): Promise<() => Promise<Interpreter>> {
  const require = createRequire(import.meta.url);
  const { newQuickJSWASMModuleFromVariant, newVariant } = await import('quickjs-emscripten-core');
  const { QuickJSFFI } = await import('@jitl/quickjs-wasmfile-release-sync/ffi');
  const loader = await import('@jitl/quickjs-wasmfile-release-sync/emscripten-module');
  const variant: QuickJSSyncVariant = {
    type: 'sync',
    importFFI: () => Promise.resolve(QuickJSFFI),
    importModuleLoader: () => Promise.resolve(loader),
  };
  const wasmModule = await WebAssembly.compile(
    await readFile(require.resolve('@jitl/quickjs-wasmfile-release-sync/wasm')),
  );
  return async () => {
    const wasmMemory = new WebAssembly.Memory({ initial: PAGES, maximum: PAGES });
    const quickJs = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmModule, wasmMemory }));
    return new Interpreter(quickJs, wasmMemory);
  };
}

/** QuickJS, loaded when it is first wanted. It holds nothing of any script or world between uses. */
export class Interpreters {
  readonly #ready: Interpreter[] = [];
  #make: (() => Promise<Interpreter>) | undefined;
  #filled: Promise<void> = Promise.resolve();

  /** Loads QuickJS, and replaces the interpreters that were spoilt. */
  fill(): Promise<void> {
    const fill = async (): Promise<void> => {
      const isCold = !this.#make;
      this.#make ??= await loadQuickJs();
      while (this.#ready.length < KEPT) {
        // Players are served in between.
        await setImmediate();
        this.#ready.push(await this.#make());
      }
      // WebAssembly is compiled as it is first run, which must not be on a script's time.
      const run = { code: WARM_UP, prelude: '(ask) => ask("", "")', ask: () => ({ json: '0' }), mostSteps: Infinity };
      if (isCold) this.#ready[0]?.run(run, WARM_UP_MS);
    };
    return (this.#filled = this.#filled.then(fill, fill));
  }

  /** Undefined if all are spoilt, which lasts until the event loop has turned. */
  use<Result>(work: (interpreter: Interpreter) => Result): Result | undefined {
    if (!this.#make) throw new Error('The sandbox has not been prepared.');
    const [interpreter] = this.#ready;
    const result = interpreter && work(interpreter);
    if (interpreter?.isSpoilt) this.#ready.shift();
    // If this fails, the next use tries again.
    if (this.#ready.length < KEPT) this.fill().catch(() => undefined);
    return result;
  }
}
