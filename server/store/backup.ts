import { existsSync, realpathSync, renameSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { packCompanions } from './companions.ts';
import { failedTo, StoreError } from './errors.ts';
import { createPrivately, databaseFile, makePrivateFolder, syncToDisk } from './folder.ts';
import { adviceFor } from './glance.ts';
import { readChecked } from './soundness.ts';

export const PARTIAL = '.partial';

/**
 * Copies one moment of a database, however much is written meanwhile, and lets `finish` change the copy.
 * The file is there whole or not at all: `beforeRename` runs once nothing else can fail.
 */
export function copyDatabase(
  source: Database.Database,
  file: string,
  steps: { finish(copy: Database.Database): void; beforeRename?(): void },
): void {
  const partial = `${file}.${process.pid}${PARTIAL}`;
  rmSync(partial, { force: true });
  createPrivately(partial);
  try {
    source.prepare('VACUUM INTO ?').run(partial);
    const copy = new Database(partial);
    try {
      copy.pragma('journal_mode = MEMORY');
      steps.finish(copy);
    } finally {
      copy.close();
    }
    syncToDisk(partial);
    steps.beforeRename?.();
    renameSync(partial, file);
  } finally {
    rmSync(partial, { force: true });
  }
}

function isLiveFile(folder: string, file: string): boolean {
  const path = join(realpathSync.native(dirname(file)), basename(file));
  const live = databaseFile(realpathSync.native(folder));
  const taken = [live, realpathSync.native(live)].flatMap((name) => [name, `${name}-wal`, `${name}-shm`]);
  return taken.some((name) => name.toLowerCase() === path.toLowerCase());
}

/** Backs up a data folder, whether or not a server runs on it, and returns the backup's size. It blocks its thread. */
export function writeBackup(folder: string, file: string): number {
  if (!existsSync(databaseFile(folder))) {
    throw new StoreError(`There is no database in ${folder}. If yours is in another folder, add --data.`);
  }
  return readChecked(databaseFile(folder), adviceFor(folder), (database) => {
    try {
      makePrivateFolder(dirname(file));
      if (isLiveFile(folder, file)) throw new StoreError(`${file} is the database itself. Choose another name.`);
      copyDatabase(database, file, { finish: (copy) => packCompanions(copy, folder) });
      return statSync(file).size;
    } catch (error) {
      throw failedTo(`write ${file}`, error);
    }
  });
}
