import { existsSync } from 'node:fs';
import Database from 'better-sqlite3';
import { databaseFile, StoreError } from './database.ts';

/** Reads from a data folder without changing it, whether or not a server runs on it. Undefined if it is new. */
export function glanceAt<Result>(folder: string, read: (database: Database.Database) => Result): Result | undefined {
  const file = databaseFile(folder);
  if (!existsSync(file)) return undefined;
  let database;
  try {
    // Not opened read-only, which would leave the journal's files behind.
    database = new Database(file, { fileMustExist: true });
    database.pragma('query_only = ON');
    return read(database);
  } catch (error) {
    throw error instanceof Database.SqliteError ? new StoreError(`Cannot read ${file}: ${error.message}.`) : error;
  } finally {
    database?.close();
  }
}

export function readAccountKeys(database: Database.Database): string[] {
  return database.prepare<[], string>('SELECT key FROM accounts').pluck().all();
}
