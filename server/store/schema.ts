import type { Database } from 'better-sqlite3';

/** "MUDW", in the file's header. */
export const APPLICATION_ID = 0x4d554457;

/** Step n takes a database from version n to n + 1. A released step is never edited. */
export const MIGRATIONS: readonly string[] = [
  `
  CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;
  CREATE TABLE accounts (
    key TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    role TEXT NOT NULL,
    guest INTEGER NOT NULL,
    secret_hash TEXT NOT NULL,
    character INTEGER,
    created_at INTEGER NOT NULL,
    tokens TEXT NOT NULL
  ) STRICT;
  CREATE TABLE entities (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    def TEXT NOT NULL,
    place ANY NOT NULL,
    place_order INTEGER NOT NULL,
    value0 INTEGER NOT NULL,
    value1 INTEGER NOT NULL,
    value2 INTEGER NOT NULL,
    value3 INTEGER NOT NULL,
    value4 INTEGER NOT NULL,
    private_to INTEGER,
    disturbed INTEGER NOT NULL
  ) STRICT;
  CREATE TABLE states (
    slot TEXT NOT NULL,
    owner ANY NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (slot, owner)
  ) STRICT, WITHOUT ROWID;
  `,
  'ALTER TABLE accounts ADD COLUMN imported TEXT',
];

export const SCHEMA_VERSION = MIGRATIONS.length;

export function versionOf(database: Database): number {
  return Number(database.pragma('user_version', { simple: true }));
}

/** All of the steps or none. */
export function migrate(database: Database, from: number, steps = MIGRATIONS): void {
  if (from === steps.length) return;
  database.transaction(() => {
    for (const step of steps.slice(from)) database.exec(step);
    database.pragma(`application_id = ${APPLICATION_ID}`);
    database.pragma(`user_version = ${steps.length}`);
  })();
}
