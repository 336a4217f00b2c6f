import { copyFileSync, existsSync, linkSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Database } from 'better-sqlite3';
import { copyDatabase } from './backup.ts';
import { placeCompanions, takeCompanions, type Companion } from './companions.ts';
import { failedTo, StoreError } from './errors.ts';
import { databaseFile, secureFolder, timeStamp } from './folder.ts';
import { readAccountKeys } from './glance.ts';
import { lockFolder } from './lock.ts';
import { versionOf } from './schema.ts';
import { readChecked, type Advice } from './soundness.ts';

export interface Restored {
  readonly accounts: number;
  /** Where the database that was there now is. */
  readonly setAside: string | undefined;
  /** The files of the data folder that were missing. */
  readonly files: readonly string[];
}

const ADVICE: Advice = {
  damaged: 'Nothing was restored. Try an earlier backup.',
  foreign: 'Nothing was restored.',
  newer: 'Nothing was restored. Upgrade Mudwright first.',
};

/** It stays in place until the rename, so that no crash leaves the folder without a database. */
function setAside(folder: string): string | undefined {
  const live = databaseFile(folder);
  const files = [live, `${live}-wal`].filter((file) => existsSync(file));
  if (files.length === 0) return undefined;
  const shelter = mkdtempSync(join(folder, `replaced-${timeStamp(new Date())}-`));
  for (const file of files) {
    const kept = join(shelter, basename(file));
    try {
      linkSync(file, kept);
    } catch {
      copyFileSync(file, kept);
    }
  }
  return databaseFile(shelter);
}

function replace(folder: string, backup: Database): Restored {
  const live = databaseFile(folder);
  let companions: Companion[] = [];
  let files: string[] = [];
  let old: string | undefined;
  copyDatabase(backup, live, {
    finish: (copy) => void (companions = takeCompanions(copy)),
    beforeRename() {
      files = placeCompanions(companions, folder);
      old = setAside(folder);
      // SQLite would play the old database's journal into the new one.
      for (const ending of ['-wal', '-shm', '-journal']) rmSync(live + ending, { force: true });
    },
  });
  return { accounts: readAccountKeys(backup).length, setAside: old, files };
}

function whileStopped<Result>(folder: string, action: () => Result): Result {
  const server = lockFolder(folder, 'server');
  const world = server && lockFolder(folder, 'world');
  try {
    if (world) return action();
    throw new StoreError(`A server is running on ${folder}. Stop it with "mudwright stop", and then restore.`);
  } finally {
    world?.release();
    server?.release();
  }
}

/** Checks a backup and puts it in place of the folder's database, which is kept whatever state it is in. */
export function restoreBackup(folder: string, file: string): Restored {
  if (!existsSync(file)) throw new StoreError(`There is no file called ${file}.`);
  const live = databaseFile(folder);
  if (existsSync(live) && realpathSync.native(live) === realpathSync.native(file)) {
    throw new StoreError(`${file} is the database itself, and not a backup.`);
  }
  return readChecked(file, ADVICE, (backup) => {
    if (versionOf(backup) === 0) throw new StoreError(`${file} is not a Mudwright database. ${ADVICE.foreign}`);
    try {
      secureFolder(folder);
      return whileStopped(folder, () => replace(folder, backup));
    } catch (error) {
      throw failedTo(`restore into ${folder}`, error);
    }
  });
}
