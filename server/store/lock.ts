import { join } from 'node:path';
import Database from 'better-sqlite3';
import { codeOf } from '../protocol/errors.ts';
import { createPrivately } from './folder.ts';

export interface Lock {
  release(): void;
}

// A lock that is garbage-collected is let go, so each one is kept reachable until it is released.
const held = new Set<Database.Database>();

/**
 * Takes a named lock on a data folder, or returns undefined if another process keeps it for `patienceMs`.
 * SQLite's file lock serves because the system frees it when its process dies, however it dies.
 */
export function lockFolder(folder: string, name: string, patienceMs = 0): Lock | undefined {
  const path = join(folder, `${name}.lock`);
  try {
    // Whoever can read it can hold it.
    createPrivately(path);
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  }
  const file = new Database(path, { timeout: patienceMs });
  try {
    file.pragma('journal_mode = MEMORY');
    file.exec('BEGIN EXCLUSIVE');
  } catch (error) {
    file.close();
    if (error instanceof Database.SqliteError && error.code === 'SQLITE_BUSY') return undefined;
    throw error;
  }
  held.add(file);
  return {
    release() {
      held.delete(file);
      file.close();
    },
  };
}
