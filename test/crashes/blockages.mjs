// Ways to make commits fail under a running server. Each returns the way to put it right.
import { appendFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';

export function runSql(dataFolder, sql) {
  const database = new Database(join(dataFolder, 'world.sqlite'));
  try {
    database.exec(sql);
  } finally {
    database.close();
  }
}

/** Fails each commit at its last row, when all its other rows have been written. */
export function refuseCommits(dataFolder) {
  const refusal = "SELECT RAISE(ABORT, 'the commit was refused')";
  runSql(dataFolder, `CREATE TRIGGER refuse BEFORE INSERT ON meta WHEN NEW.key = 'receipts' BEGIN ${refusal}; END`);
  return () => runSql(dataFolder, 'DROP TRIGGER refuse');
}

/** Only for a small file system of its own. */
export function fillDisk(dataFolder) {
  const filler = join(dataFolder, 'filler');
  try {
    for (;;) appendFileSync(filler, Buffer.alloc(1024 * 1024, 1));
  } catch (error) {
    if (error.code !== 'ENOSPC') throw error;
  }
  return () => rmSync(filler);
}
