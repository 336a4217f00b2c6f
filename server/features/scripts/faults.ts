import type { AreaDef } from '../../engine/index.ts';
import type { Stop } from './sandbox.ts';

const LONGEST_MESSAGE = 300;
const LOOP = /\b(while|for)\s*\(|\bdo\s*\{/;
const THROW = /\bthrow\b/;

const CAUSES: Readonly<Record<Exclude<Stop['cause'], 'error'>, string>> = {
  steps: 'it took too many steps. Is there a loop that never ends?',
  depth: 'it went too deep. Does a function call itself for ever?',
  memory: 'it used too much memory.',
  time: 'it took too long.',
  busy: 'the server had no time left for scripts.',
};

export interface Script {
  readonly area: AreaDef;
  readonly name: string;
  readonly code: string;
}

export function withoutControls(text: string): string {
  return text.replace(/(?!\n)\p{Cc}/gu, ' ');
}

export function describeStop({ cause, message = '' }: Stop): string {
  if (cause !== 'error') return CAUSES[cause];
  const short = withoutControls(message.slice(0, LONGEST_MESSAGE)).replaceAll('\n', ' ');
  return /[.?!]$/.test(short) ? short : `${short}.`;
}

/** Whether the line is a loop's own or, by its indentation, inside one. */
function isInLoop(lines: readonly string[], index: number): boolean {
  let indent = Infinity;
  return lines
    .slice(0, index + 1)
    .toReversed()
    .some((line) => {
      const own = line.search(/\S/);
      if (own < 0 || own >= indent) return false;
      indent = own;
      return LOOP.test(line);
    });
}

/** The line of the code to blame, from 0. */
export function lineInCode(code: string, { cause, line }: Stop): number {
  const lines = code.trimEnd().split('\n');
  const index = Math.min(line ?? 1, lines.length) - 1;
  // QuickJS places a loop's jump at the statement before the loop, and gives no place for a value that is no Error.
  const isAstray = cause === 'error' ? line === undefined : cause !== 'depth' && !isInLoop(lines, index);
  if (!isAstray || (cause === 'memory' && line !== undefined)) return index;
  const suspects = [...lines.keys()].filter(
    (at) => at >= index && (cause === 'error' ? THROW : LOOP).test(lines[at] ?? ''),
  );
  return suspects.length === 1 || cause === 'steps' ? (suspects[0] ?? index) : index;
}

/** A builder's mistake, not the server's: it reads like a problem that `check` reports, and has no stack. */
export class ScriptFault extends Error {
  readonly script: Script;
  readonly stop: Stop;

  constructor(script: Script, stop: Stop) {
    const { area, name, code } = script;
    const [first, last] = area.codeLines?.[`scripts.${name}`] ?? [1, 1];
    const line = Math.min(first + lineInCode(code, stop), last);
    super(`${area.source.file}:${line}: the script "${name}" was stopped: ${describeStop(stop)}`);
    this.script = script;
    this.stop = stop;
    this.stack = this.message;
  }
}
