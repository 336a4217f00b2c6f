import type { Database } from 'better-sqlite3';
import { z, type ZodType } from 'zod';
import type { EntityKind, Place, SavedWorld } from '../engine/index.ts';
import { ROLES, type Role } from '../protocol/control.ts';
import { Damage } from './errors.ts';
import type { AccountRow } from './rows.ts';

type EntityColumns = [
  number,
  EntityKind,
  string,
  Place,
  number,
  number,
  number,
  number,
  number,
  number,
  number | null,
  number,
];
type AccountColumns = [string, string, Role, number, string, number | null, number, string, string | null];

const countersSchema = z.object({
  pulse: z.number(),
  lastEntityId: z.number(),
  lastOrder: z.number(),
  dice: z.tuple([z.number(), z.number(), z.number(), z.number()]),
});
const tokensSchema = z.array(
  z.object({ hash: z.string(), expiresAt: z.number(), scope: z.literal('admin').optional() }),
);

function parsed<Value>(json: string, schema: ZodType<Value>, what: string): Value {
  try {
    return schema.parse(JSON.parse(json));
  } catch {
    throw new Damage(`${what} cannot be read`);
  }
}

export function readMeta<Value>(database: Database, key: string, schema: ZodType<Value>): Value | undefined {
  const json = database.prepare<[string], string>('SELECT value FROM meta WHERE key = ?').pluck().get(key);
  return json === undefined ? undefined : parsed(json, schema, `the record "${key}"`);
}

/** Undefined where no world has run yet. */
export function readWorld(database: Database): SavedWorld | undefined {
  const counters = readMeta(database, 'counters', countersSchema);
  if (!counters) return undefined;
  const entities = database
    .prepare<[], EntityColumns>(
      'SELECT id, kind, def, place, place_order, value0, value1, value2, value3, value4, private_to, disturbed FROM entities',
    )
    .raw()
    .all()
    .map(([id, kind, def, place, order, a, b, c, d, e, privateTo, disturbed]) => ({
      id,
      kind,
      def,
      place,
      order,
      values: [a, b, c, d, e] as const,
      privateTo: privateTo ?? undefined,
      disturbed: disturbed === 1,
    }));
  const states = database
    .prepare<[], [string, Place, string]>('SELECT slot, owner, value FROM states')
    .raw()
    .all()
    .map(([slot, owner, json]) => ({ slot, owner, value: z.unknown().parse(JSON.parse(json)) }));
  return { counters, entities, states };
}

export function readAccounts(database: Database): AccountRow[] {
  return database
    .prepare<[], AccountColumns>(
      'SELECT key, name, role, guest, secret_hash, character, created_at, tokens, imported FROM accounts',
    )
    .raw()
    .all()
    .map(([key, name, role, guest, secretHash, character, createdAt, tokens, imported]) => ({
      key,
      name,
      role,
      guest: guest === 1,
      secretHash,
      character: character ?? undefined,
      createdAt,
      tokens: tokensSchema.parse(JSON.parse(tokens)),
      ...(imported !== null && { imported }),
    }));
}

/** Throws at the first row that could not be read. It uses only what every version of the schema has. */
export function checkRows(database: Database): void {
  const first = (query: string): unknown => database.prepare(`${query} LIMIT 1`).pluck().get();
  const faulty =
    first(`SELECT 'the record "' || key || '"' FROM meta WHERE NOT json_valid(value)`) ??
    first(`SELECT 'the value ' || slot || ' of ' || quote(owner) FROM states WHERE NOT json_valid(value)`) ??
    first(`SELECT 'thing ' || id FROM entities WHERE kind NOT IN ('object', 'mobile', 'player')`);
  if (typeof faulty === 'string') throw new Damage(`${faulty} cannot be read`);
  if (!readMeta(database, 'counters', countersSchema) && first('SELECT 1 FROM entities')) {
    throw new Damage('the record "counters" is missing');
  }
  const accounts = database.prepare<[], [string, Role, string]>('SELECT name, role, tokens FROM accounts').raw().all();
  for (const [name, role, tokens] of accounts) {
    if (!ROLES.includes(role)) throw new Damage(`the role of ${name} cannot be read`);
    parsed(tokens, tokensSchema, `the account ${name}`);
  }
}
