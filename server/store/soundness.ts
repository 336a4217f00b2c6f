import { existsSync, statSync } from 'node:fs';
import Database from 'better-sqlite3';
import { codeOf } from '../protocol/errors.ts';
import { Damage, failedTo, StoreError } from './errors.ts';
import { checkRows } from './reading.ts';
import { APPLICATION_ID, migrate, MIGRATIONS, SCHEMA_VERSION, versionOf } from './schema.ts';

/** What to do about each reason for refusing a file, as whole sentences. */
export interface Advice {
  readonly damaged: string;
  readonly foreign: string;
  readonly newer: string;
}

function columnsOf(database: Database.Database): string[] {
  const query = `SELECT t.name || '.' || c.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table'`;
  return database.prepare<[], string>(query).pluck().all();
}

function checkColumns(database: Database.Database): void {
  const model = new Database(':memory:');
  migrate(model, 0, MIGRATIONS.slice(0, versionOf(database)));
  const wanted = columnsOf(model);
  model.close();
  const present = new Set(columnsOf(database));
  const missing = wanted.find((column) => !present.has(column));
  if (missing) throw new Damage(`the column ${missing} is missing`);
}

function checkPages(database: Database.Database): void {
  const verdict = String(database.pragma('integrity_check(1)', { simple: true }));
  if (verdict !== 'ok') throw new Damage(`SQLite's check says "${verdict.split('\n').at(-1)}"`);
}

function check(database: Database.Database, advice: Advice): void {
  const file = database.name;
  const version = versionOf(database);
  const isEmpty = database.prepare('SELECT 1 FROM sqlite_schema').get() === undefined;
  if (!isEmpty && (database.pragma('application_id', { simple: true }) !== APPLICATION_ID || version < 1)) {
    throw new StoreError(`${file} is not a Mudwright database. ${advice.foreign}`);
  }
  if (version > SCHEMA_VERSION) throw new StoreError(`${file} was written by a newer Mudwright. ${advice.newer}`);
  checkPages(database);
  checkColumns(database);
  if (version > 0) checkRows(database);
}

function openUnchanged(file: string): Database.Database {
  const entry = statSync(file);
  if (!entry.isFile()) throw new StoreError(`${file} is not a file.`);
  // SQLite would take it for a new database.
  if (entry.size === 0) throw new Damage('the file is empty');
  // A connection that may write folds the journal into the file as it closes. One that may not leaves a new journal behind.
  return new Database(file, { fileMustExist: true, readonly: existsSync(`${file}-wal`) });
}

/** SQLite fills out a last page with zeros. Beside a journal, a file may be in the middle of growing. */
function checkLength(database: Database.Database): void {
  if (database.readonly) return;
  const pageSize = Number(database.pragma('page_size', { simple: true }));
  if (statSync(database.name).size % pageSize !== 0) throw new Damage('the file is cut short');
}

/** Reads a database without changing a byte, even under a running server, once all of it is known to be sound. */
export function readChecked<Result>(
  file: string,
  advice: Advice,
  read: (database: Database.Database) => Result,
): Result {
  let database;
  try {
    database = openUnchanged(file);
    database.transaction(check)(database, advice);
    checkLength(database);
    return read(database);
  } catch (error) {
    const isDamage = error instanceof Damage || /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error));
    if (!isDamage || !(error instanceof Error)) throw failedTo(`read ${file}`, error);
    const how = error instanceof Damage ? error.how : error.message;
    throw new StoreError(`${file} is damaged (${how}), and has been left as it is. ${advice.damaged}`);
  } finally {
    database?.close();
  }
}
