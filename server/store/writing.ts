import type { Database } from 'better-sqlite3';
import { flatten, type Change, type FlatBatch } from './flat-batch.ts';
import type { Batch } from './rows.ts';

/** In the order in which they are run. */
const STATEMENTS: readonly (readonly [Change, string])[] = [
  ['putEntity', 'INSERT OR REPLACE INTO entities VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)'],
  ['dropEntity', 'DELETE FROM entities WHERE id = ?'],
  ['putState', 'INSERT OR REPLACE INTO states VALUES (?, ?, ?)'],
  ['dropState', 'DELETE FROM states WHERE slot = ? AND owner = ?'],
  ['dropAccount', 'DELETE FROM accounts WHERE key = ?'],
  ['putAccount', 'INSERT OR REPLACE INTO accounts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)'],
  ['putMeta', 'INSERT OR REPLACE INTO meta VALUES (?, ?)'],
];

/** Returns a function that writes a flattened batch as one transaction. */
export function prepareFlatWriting(database: Database): (batch: FlatBatch) => void {
  // What is deleted must not linger in the file's free space.
  database.pragma('secure_delete = ON');
  const steps = STATEMENTS.map(([change, sql]) => ({ change, statement: database.prepare(sql) }));
  return database.transaction((batch: FlatBatch) => {
    for (const { change, statement } of steps) for (const row of batch[change]) statement.run(...row);
  });
}

/** Returns a function that writes a batch as one transaction. */
export function prepareWriting(database: Database): (batch: Batch) => void {
  const write = prepareFlatWriting(database);
  return (batch) => write(flatten(batch));
}
