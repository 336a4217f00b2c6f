import { z } from 'zod';
import { written } from '../../../engine/index.ts';

export const BANDS = 8;
export const TREASURE_KINDS = ['artifact', 'fossil', 'mineral'] as const;

const BLAST = ['7655567', '6543456', '5421245', '5310135', '5421245', '6543456', '7655567'];
const LARGEST_BLAST = 15;
const LARGEST_SIDE = 256;

const name = written.scalar.transform((value) => value.trim()).refine((value) => value !== '', 'cannot be empty.');
const weight = written.whole(1, 10_000).default(1);
const level = written.whole(1, 9);

/** A bare name is an item of weight 1. Journals count an item under its name. */
const item = z.preprocess(
  (value) => (written.isMapping(value) ? value : { name: value }),
  written.mapping({ name, weight }),
);

const collection = written.mapping({
  id: written.label,
  name,
  kind: written.word.pipe(z.enum(TREASURE_KINDS)),
  /** The band in which it is found. */
  age: written.whole(1, BANDS),
  weight,
  items: z.array(item).min(1),
  achievement: name.optional(),
});

const blastRow = written.scalar
  .transform((row) => row.replace(/\s/g, ''))
  .refine(
    (row) => /^\d+$/.test(row) && row.length <= LARGEST_BLAST,
    `must be a row of up to ${LARGEST_BLAST} digits, such as 5 3 1 0 1 3 5.`,
  );

/** The area trait `mine`. */
export const mineSchema = written.mapping({
  columns: written.whole(8, LARGEST_SIDE).default(64),
  rows: written.whole(16, LARGEST_SIDE).default(64),
  /** How many of the rows, at the bottom, cannot be broken. */
  mantle: written.whole(1, 8).default(4),
  power: written.mapping({ least: level.default(1), most: level.default(7) }).default({ least: 1, most: 7 }),
  /** TNT sits at the 0, and power L clears the cells numbered 1 to L. */
  blast: z.array(blastRow).min(1).max(LARGEST_BLAST).default(BLAST),
  collections: z.array(collection),
});

export type MineData = z.output<typeof mineSchema>;
export type Collection = MineData['collections'][number];

/** From 1 at the top to 8 at the bottom, however many rows the mine has. */
export function bandOf({ rows }: { readonly rows: number }, row: number): number {
  return Math.floor((row * BANDS) / rows) + 1;
}

export interface Fault {
  /** The keys that lead to it, within the trait. */
  readonly path: readonly (string | number)[];
  readonly message: string;
}

/** What is wrong with data that fits the schema. The other rules expect data with no faults. */
export function faultsIn(data: MineData): Fault[] {
  return [...blastFaults(data), ...powerFaults(data), ...repeats(data), ...gaps(data)];
}

function* blastFaults({ blast }: MineData): Generator<Fault> {
  const width = blast[0]?.length;
  for (const [index, row] of blast.entries()) {
    if (row.length === width) continue;
    const message = `Row ${index + 1} of the blast table has ${row.length} digits, but the first has ${width}.`;
    yield { path: ['blast', index], message };
  }
  if (blast.join('').split('0').length !== 2) {
    yield { path: ['blast'], message: 'The blast table must have exactly one 0, which is where the TNT sits.' };
  }
}

function* powerFaults({ blast, power: { least, most } }: MineData): Generator<Fault> {
  if (least > most) yield { path: ['power'], message: `The least power, ${least}, is above the most, ${most}.` };
  const highest = Math.max(...Array.from(blast.join(''), Number));
  if (most > highest) {
    yield { path: ['power'], message: `Power goes up to ${most}, but the blast table stops at ${highest}.` };
  }
}

function* repeats({ collections }: MineData): Generator<Fault> {
  for (const [index, { id, items }] of collections.entries()) {
    if (collections.findIndex((other) => other.id === id) < index) {
      yield { path: ['collections', index, 'id'], message: `Two collections have the id "${id}".` };
    }
    for (const [place, listed] of items.entries()) {
      if (items.findIndex((other) => other.name === listed.name) === place) continue;
      const message = `The collection "${id}" lists "${listed.name}" twice.`;
      yield { path: ['collections', index, 'items', place], message };
    }
  }
}

function* gaps(data: MineData): Generator<Fault> {
  const deepest = bandOf(data, data.rows - data.mantle - 1);
  const ages = Array.from({ length: deepest }, (_, index) => index + 1);
  for (const kind of TREASURE_KINDS) {
    const missing = ages.filter((age) => !data.collections.some((one) => one.kind === kind && one.age === age));
    if (missing.length === 0) continue;
    const message = `Every band needs each kind of treasure, but no ${kind} collection has age ${missing.join(' or ')}.`;
    yield { path: ['collections'], message };
  }
}
