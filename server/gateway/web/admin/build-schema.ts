import { z, type ZodType } from 'zod';
import type { AreaEdit, BuildRequest } from '../../../protocol/building.ts';
import { isShallow } from '../../../protocol/nesting.ts';

const DEEPEST_VALUE = 16;
const MOST_EDITS = 1000;

const word = z.string().max(200);
const area = word;
const kind = z.enum(['room', 'object', 'creature']);
const version = z.int().nonnegative().optional();
// Deep nesting would overflow the stack of whatever serialises it next.
const value = z
  .unknown()
  .refine((given) => isShallow(given, DEEPEST_VALUE), 'Nested too deeply')
  .optional();

const editSchema: ZodType<AreaEdit> = z.discriminatedUnion('op', [
  z.object({ op: z.literal('add'), kind, label: word, name: word }),
  z.object({ op: z.literal('delete'), kind, label: word }),
  z.object({ op: z.literal('set'), kind, label: word, key: word, value }),
  z.object({ op: z.literal('setArea'), key: word, value }),
  z.object({ op: z.literal('link'), room: word, direction: word, to: word }),
  z.object({ op: z.literal('unlink'), room: word, direction: word }),
  z.object({ op: z.enum(['place', 'unplace']), kind: z.enum(['object', 'creature']), what: word, room: word }),
]);

export const buildSchema: ZodType<BuildRequest> = z.discriminatedUnion('action', [
  z.object({ action: z.literal('reload'), area: area.optional(), dryRun: z.boolean().optional() }),
  z.object({ action: z.enum(['history', 'undo']), area }),
  z.object({ action: z.literal('diff'), area, from: version, to: version }),
  z.object({
    action: z.literal('edit'),
    edits: z.record(area, z.array(editSchema).max(MOST_EDITS)),
    summary: z.string().max(1000),
  }),
  z.object({ action: z.literal('source'), area }),
  z.object({ action: z.literal('preview'), area, text: z.string() }),
  z.object({ action: z.literal('save'), area, text: z.string(), fingerprint: word }),
  z.object({ action: z.literal('new'), area, name: word.optional() }),
  z.object({ action: z.enum(['publish', 'adopt']), area }),
  z.object({ action: z.enum(['grant', 'revoke']), area, builder: word }),
  z.object({ action: z.literal('areas') }),
  z.object({ action: z.literal('plan'), area }),
]);
