import { z, type ZodType } from 'zod';
import { NAMED_COLOURS, SPAN_ROLES } from '../protocol/text.ts';
import { DOOR_STATES, type ObjectDef } from './definitions.ts';
import { state } from './state.ts';

const words = z.array(z.string());
const span = z.looseObject({
  text: z.string(),
  colour: z.enum(NAMED_COLOURS).optional(),
  bold: z.boolean().optional(),
  role: z.enum(SPAN_ROLES).optional(),
});

/** Checks a stored `Text`. */
export const textSchema = z.union([z.string(), z.array(span)]);

export const valuesSchema = z.tuple([z.number(), z.number(), z.number(), z.number(), z.number()]).readonly();

// Loose, so that the optional fields come back as they were stored.
const objectDefSchema: ZodType<ObjectDef> = z.looseObject({
  id: z.string(),
  keywords: words,
  name: textSchema,
  type: z.string(),
  values: valuesSchema,
  portable: z.boolean(),
  lid: z.object({ starts: z.enum(DOOR_STATES), key: z.string().optional(), flags: words }).optional(),
});

/**
 * The last definition of each object that has been made, by its id. It is stored so that a thing outlives its
 * definition even when the files change while the server is down.
 */
export const keptDefinition = state('engine.definition', objectDefSchema);
