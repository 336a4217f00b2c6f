import type { ZodType } from 'zod';

/** Undefined for anything that is not JSON of that shape. */
export function parseJson<Value>(text: string, schema: ZodType<Value>): Value | undefined {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
