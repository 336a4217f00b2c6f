import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { lockFolder } from './lock.ts';
import { APPLICATION_ID, migrate, SCHEMA_VERSION } from './schema.ts';

/** The data folder cannot be used. The message is one line for its owner. */
export class StoreError extends Error {}

export interface OpenDatabase {
  readonly database: Database.Database;
  readonly file: string;
  close(): void;
}

// A world whose gateway was killed needs a moment to notice and let go.
const LOCK_PATIENCE_MS = 5000;

function upgrade(database: Database.Database, file: string): void {
  const version = Number(database.pragma('user_version', { simple: true }));
  const isEmpty = database.prepare('SELECT 1 FROM sqlite_schema').get() === undefined;
  if (!isEmpty && database.pragma('application_id', { simple: true }) !== APPLICATION_ID) {
    throw new StoreError(`${file} is not a Mudwright database. Choose another folder with --data.`);
  }
  if (version > SCHEMA_VERSION) {
    throw new StoreError(`${file} was written by a newer Mudwright. Upgrade, or choose another folder with --data.`);
  }
  database.pragma('journal_mode = WAL');
  migrate(database, version);
}

export function databaseFile(folder: string): string {
  return join(folder, 'world.sqlite');
}

/** Opens a data folder's database for this process alone, making or upgrading it as needed. */
export function openDatabase(folder: string): OpenDatabase {
  const file = databaseFile(folder);
  const undo: (() => void)[] = [];
  const close = (): void =>
    undo
      .splice(0)
      .toReversed()
      .forEach((step) => step());
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const lock = lockFolder(folder, 'world', LOCK_PATIENCE_MS);
    if (!lock) throw new StoreError(`The data folder ${folder} is in use by another Mudwright process.`);
    undo.push(() => lock.release());
    const database = new Database(file);
    undo.push(() => database.close());
    upgrade(database, file);
    return { database, file, close };
  } catch (error) {
    close();
    if (error instanceof StoreError || !(error instanceof Error)) throw error;
    throw new StoreError(`Cannot open ${file}: ${error.message}.`);
  }
}
