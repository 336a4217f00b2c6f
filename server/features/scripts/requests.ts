import { z, type ZodType } from 'zod';
import { literally, written } from '../../engine/index.ts';
import { isShallow } from '../../protocol/nesting.ts';
import { withoutControls } from './faults.ts';

const DEEPEST = 16;
/** The keys of effects that hold text, which is read for colour and, in some, for `{Actor} {verb}`. */
const TEMPLATES = new Set(['tell', 'announce', 'others', 'win']);
const TEXTS = new Set([...TEMPLATES, 'art', 'scene']);

const sentenceSchema = z.object({ parts: z.array(z.string()), values: z.array(z.string()) });

/** What a script asked for cannot be done. It is thrown in the script, where it gets a line. */
export class Complaint extends Error {}

export function readJson(json: string): unknown {
  const value: unknown = JSON.parse(json);
  if (!isShallow(value, DEEPEST)) throw new Complaint('these values are nested too deeply.');
  return value;
}

export function checked<Value>(what: string, schema: ZodType<Value>, value: unknown): Value {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const { issues } = result.error;
  const stray = issues.find((issue) => issue.code === 'unrecognized_keys')?.keys[0];
  if (stray !== undefined) throw new Complaint(`${what} has no key "${stray}".`);
  const key = issues[0]?.path.findLast((step) => typeof step === 'string');
  throw new Complaint(`${what} is wrong: ${key === undefined ? '' : `"${key}": `}${issues[0]?.message}`);
}

function asWritten(key: string, text: unknown): unknown {
  const escape = (value: string): string => (TEMPLATES.has(key) ? literally(value) : value).replaceAll('<', '<<');
  if (typeof text === 'string') return withoutControls(escape(text));
  const sentence = sentenceSchema.safeParse(text).data;
  if (!sentence) return text;
  return withoutControls(sentence.parts.map((part, index) => part + escape(sentence.values[index] ?? '')).join(''));
}

/** An effect as a builder would write it in a trigger, with all text escaped but the fixed parts of a `sentence`. */
export function withTextAsWritten(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withTextAsWritten);
  if (!written.isMapping(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, TEXTS.has(key) ? asWritten(key, item) : withTextAsWritten(item)]),
  );
}

/** With those inside it, and each item of a list such as `give: [cup, saucer]`. */
export function countEffects(effect: unknown): number {
  const sum = (items: unknown[]): number => items.reduce<number>((total, item) => total + countEffects(item), 0);
  if (Array.isArray(effect)) return sum(effect);
  if (!written.isMapping(effect)) return 1;
  const inner = Object.entries(effect).filter(([key, item]) => key === 'do' || key === 'else' || Array.isArray(item));
  return Math.max(1, sum(inner.map(([, item]) => item)));
}
