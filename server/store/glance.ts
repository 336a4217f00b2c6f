import { existsSync } from 'node:fs';
import type { Database } from 'better-sqlite3';
import { RESTORE_ADVICE } from './errors.ts';
import { backupsIn, databaseFile } from './folder.ts';
import { latestBackup } from './retention.ts';
import { readChecked, type Advice } from './soundness.ts';

export function adviceFor(folder: string): Advice {
  return {
    get damaged() {
      const latest = latestBackup(backupsIn(folder));
      const hint = latest ? ` The latest automatic one is ${latest.file}.` : '';
      return RESTORE_ADVICE + hint;
    },
    foreign: 'Choose another folder with --data.',
    newer: 'It has been left as it is. Upgrade Mudwright, or restore the backup that was made before the upgrade.',
  };
}

/** Reads from a data folder without changing it, whether or not a server runs on it. Undefined if it is new. */
export function glanceAt<Result>(folder: string, read: (database: Database) => Result): Result | undefined {
  const file = databaseFile(folder);
  if (!existsSync(file)) return undefined;
  // One transaction, so that all reads see the same moment.
  return readChecked(file, adviceFor(folder), (database) => database.transaction(() => read(database))());
}

export function readAccountKeys(database: Database): string[] {
  return database.prepare<[], string>('SELECT key FROM accounts').pluck().all();
}
