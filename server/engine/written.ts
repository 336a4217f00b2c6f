import { z } from 'zod';
import type { Text } from '../protocol/text.ts';
import { parseMarkup } from './markup.ts';

// The small values of the native format, for its own keys and the features' traits.
// A custom message follows the name of the key: `"id" must be…`.

export function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A mapping with these keys and no others. A key with nothing after it counts as absent. */
export function mapping<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodType<z.output<z.ZodObject<Shape, z.core.$strict>>> {
  const withoutBlanks = (value: unknown): unknown =>
    isMapping(value) && Object.values(value).includes(null)
      ? Object.fromEntries(Object.entries(value).filter(([key, item]) => item !== null || !Object.hasOwn(shape, key)))
      : value;
  return z.preprocess(withoutBlanks, z.strictObject(shape));
}

export const scalar = z.union([z.string(), z.number()]).transform(String);

export const word = scalar.transform((value) => value.trim().toLowerCase());

function marked(value: string, context: z.RefinementCtx): Text {
  return parseMarkup(value.trimEnd(), (message) => context.addIssue({ code: 'custom', message }));
}

export const text = scalar.transform(marked);

export const name = scalar.refine((value) => value.trim() !== '', 'cannot be empty.').transform(marked);

const LABEL = /^[\p{L}\p{M}\p{N}_-]+$/u;

export const label = word.refine((id) => LABEL.test(id), 'may hold only letters, digits, "-" and "_".');

export const reference = word.refine(
  (ref) => LABEL.test(ref.slice(ref.lastIndexOf(':') + 1)),
  'must be an id such as "yard", or an area and an id such as "harbour:pier".',
);

/** A list, or the words on one line. */
export const words = z.union([z.array(word), word.transform(splitWords)]);

export function splitWords(line: string): string[] {
  return line
    .toLowerCase()
    .split(/[\s,]+/)
    .filter((part) => part !== '');
}

/** Numbers such as `007` and `1.50` are read from the file as text, so that an id or a name keeps its spelling. */
export function numeric(schema: z.ZodType<number>): z.ZodType<number> {
  const asNumber = (value: unknown): unknown =>
    typeof value === 'string' && /^([-+]?\d+(\.\d*)?|0x[\da-f]+)$/i.test(value) ? Number(value) : value;
  return z.preprocess(asNumber, schema);
}

export function whole(least = -(2 ** 31), most = 2 ** 32 - 1): z.ZodType<number> {
  return numeric(z.int().min(least).max(most));
}

export const yesOrNo = z.preprocess(
  (value) => (typeof value === 'string' && /^(yes|no|true|false)$/i.test(value) ? /^[yt]/i.test(value) : value),
  z.boolean(),
);

const DICE = /^(-?\d{1,10})d(-?\d{1,10}) *(?:([-+]) *(\d{1,10}))?$/;

export const dice = z
  .string()
  .regex(DICE, 'must be dice, such as 2d6 or 2d6+3.')
  .transform((value) => {
    const [, count, sides, sign = '+', bonus = '0'] = DICE.exec(value) ?? [];
    return { count: Number(count), sides: Number(sides), bonus: Number(sign + bonus) };
  });
