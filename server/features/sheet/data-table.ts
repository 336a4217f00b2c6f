import { z, type ZodObject } from 'zod';
import { trait, written, type Atlas, type TraitKey, type World } from '../../engine/index.ts';
import { listInWords } from '../../protocol/text.ts';

export interface DataTable<Row> {
  /** List it in the feature's `traits`. */
  readonly trait: TraitKey;
  /** The names of the built-in rows. */
  readonly usual: readonly string[];
  get(world: Pick<World, 'atlas'>, key: string): Row | undefined;
  all(world: Pick<World, 'atlas'>): ReadonlyMap<string, Row>;
}

/** Rows by name, which any native area can change, field by field, or add to. A later area wins. */
export function dataTable<Schema extends ZodObject>(declaration: {
  readonly name: string;
  readonly row: Schema;
  readonly rows: Readonly<Record<string, z.input<Schema>>>;
}): DataTable<z.output<Schema>> {
  const { name, row, rows } = declaration;
  const partial = z.strictObject(row.shape).partial();
  const changes = trait({
    name,
    on: ['area'],
    schema: z.record(written.label, partial).describe(`Changes or adds to the world's ${name}.`),
    check(_, { atlas, area, report }) {
      for (const [key, fields] of changesIn(area)) {
        const missing = row
          .safeParse(merged(atlas).get(key) ?? fields)
          .error?.issues.map(({ path }) => `"${path.join('.')}"`);
        if (missing)
          report('error', [key], `"${key}" is not one of the usual ${name}, so it needs ${listInWords(missing)}.`);
      }
    },
  });

  /** As written, so that no default of the schema overwrites a usual value. */
  function changesIn({ traits }: { readonly traits?: Readonly<Record<string, unknown>> }): [string, object][] {
    const given = traits?.[name];
    return Object.entries(written.isMapping(given) ? given : {}).map(([key, fields]) => [
      key.toLowerCase(),
      written.isMapping(fields) ? fields : {},
    ]);
  }

  function merged(atlas: Atlas): Map<string, unknown> {
    const all = new Map<string, unknown>(Object.entries(rows));
    for (const [key, fields] of [...atlas.areas.values()].flatMap(changesIn)) {
      const before = all.get(key);
      all.set(key, { ...(written.isMapping(before) && before), ...fields });
    }
    return all;
  }

  const cache = new WeakMap<Atlas, { readonly edition: number; readonly rows: Map<string, z.output<Schema>> }>();
  function all({ atlas }: Pick<World, 'atlas'>): ReadonlyMap<string, z.output<Schema>> {
    let known = cache.get(atlas);
    if (known?.edition !== atlas.edition) {
      known = {
        edition: atlas.edition,
        rows: new Map([...merged(atlas)].map(([key, fields]) => [key, row.parse(fields)])),
      };
      cache.set(atlas, known);
    }
    return known.rows;
  }
  return { trait: changes, usual: Object.keys(rows), all, get: (world, key) => all(world).get(key) };
}

/** A row's name as a player reads and types it. */
export const spoken = (name: string): string => name.replaceAll('-', ' ');
