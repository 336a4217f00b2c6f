import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { AreaDef, Changes, Delivery, Input } from '../../engine/index.ts';
import { MOST_STEPS } from '../../features/shorthand/index.ts';
import type { View } from '../../protocol/views.ts';

// A recording is lines of text, each a checksum, a space and one entry as JSON. It is in parts. A part is a snapshot
// ("begin", areas, rows, "ready") and then each input, followed by "done" or by "effects".

export const FORMAT = 1;
const CHECKSUM_LENGTH = 8;

const id = z.int();
const owner = z.union([z.string(), id]);
const isObject = (value: unknown): boolean => typeof value === 'object' && value !== null;
// A stranger's may be of any shape. The replay catches what that throws, as it does any other fault.
const area = z.custom<AreaDef>(isObject);
const view = z.custom<View>(isObject);

const changes: z.ZodType<Changes> = z.object({
  counters: z.object({ pulse: id, lastEntityId: id, lastOrder: id, dice: z.tuple([id, id, id, id]) }),
  entities: z.array(
    z
      .object({
        id,
        kind: z.enum(['object', 'mobile', 'player']),
        def: z.string(),
        place: owner,
        order: id,
        values: z.tuple([z.number(), z.number(), z.number(), z.number(), z.number()]),
        privateTo: id.optional(),
        disturbed: z.boolean(),
      })
      .transform((row) => ({ ...row, privateTo: row.privateTo })),
  ),
  removed: z.array(id),
  states: z.array(
    z
      .object({ slot: z.string(), owner, value: z.unknown().optional() })
      .transform((row) => ({ ...row, value: row.value })),
  ),
});

const delivery: z.ZodType<Delivery> = z.object({
  to: z.array(id),
  view,
  weight: z.enum(['routine', 'vital']).optional(),
});
const faults = z.array(z.string()).optional();

const entrySchema = z.discriminatedUnion('is', [
  z.object({
    is: z.literal('begin'),
    format: id,
    version: z.string(),
    when: z.string(),
    why: z.enum(['start', 'full']),
    settings: z.record(z.string(), z.unknown()),
    /** Their names, to tell whoever replays it. They are never loaded from here. */
    plugins: z.array(z.string()),
  }),
  z.object({ is: z.literal('area'), area }),
  z.object({ is: z.literal('rows'), changes }),
  z.object({ is: z.literal('ready'), online: z.array(id) }),

  z.object({ is: z.literal('pulse') }),
  z.object({ is: z.literal('advance') }),
  z.object({ is: z.literal('timers'), due: z.array(z.object({ name: z.string(), owner })) }),
  z.object({ is: z.literal('line'), player: id, line: z.string() }),
  z.object({
    is: z.literal('command'),
    player: id,
    line: z.string(),
    isOnRoute: z.literal(true).optional(),
    left: id.min(0).max(MOST_STEPS).optional(),
  }),
  z.object({ is: z.literal('untold'), player: id }),
  z.object({ is: z.literal('connect'), player: id, how: z.enum(['login', 'reattach']) }),
  z.object({ is: z.literal('disconnect'), player: id, how: z.enum(['quit', 'dropped', 'restart']) }),
  z.object({ is: z.literal('retire'), player: id }),
  z.object({ is: z.literal('reload'), areas: z.array(area), gone: z.array(z.string()) }),
  z.object({ is: z.literal('job'), name: z.string(), owner, output: z.unknown().optional() }),

  /** Digests of what the input before it changed and said. `recalled` holds the answers of `World.recall`. */
  z.object({
    is: z.literal('done'),
    state: z.string(),
    output: z.string(),
    recalled: z.array(z.boolean()).optional(),
    faults,
  }),
  /** What the host did by itself, or what an input did that cannot be run again. */
  z.object({
    is: z.literal('effects'),
    changes,
    /** Of the players whom it changed, who is online now. */
    online: z.array(z.tuple([id, z.boolean()])),
    said: z.array(delivery),
    faults,
  }),
  z.object({ is: z.literal('end'), why: z.enum(['stop', 'full']) }),
]);

export type Entry = Exclude<z.output<typeof entrySchema>, { is: Input['is'] }> | Input;
export type EntryOf<Kind extends Entry['is']> = Extract<Entry, { is: Kind }>;

export function checksum(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, CHECKSUM_LENGTH);
}

export function encode(entry: Entry): string {
  const json = JSON.stringify(entry);
  return `${checksum(json)} ${json}\n`;
}

/** `later` is for a part that a later release began in a format of its own. */
export function decode(line: string): Entry | 'damaged' | 'later' {
  const json = line.slice(CHECKSUM_LENGTH + 1);
  if (line.slice(0, CHECKSUM_LENGTH) !== checksum(json)) return 'damaged';
  try {
    const value: unknown = JSON.parse(json);
    if (value instanceof Object && 'format' in value && value.format !== FORMAT) return 'later';
    return entrySchema.parse(value);
  } catch {
    return 'damaged';
  }
}
