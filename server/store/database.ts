import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { copyDatabase, writeBackup } from './backup.ts';
import { failedTo, StoreError } from './errors.ts';
import { backupsIn, databaseFile, secureFolder, timeStamp } from './folder.ts';
import { glanceAt } from './glance.ts';
import { lockFolder } from './lock.ts';
import { migrate, SCHEMA_VERSION, versionOf } from './schema.ts';

export { StoreError } from './errors.ts';
export { databaseFile } from './folder.ts';

export interface OpenDatabase {
  readonly database: Database.Database;
  readonly file: string;
  /** The backup that was made first, if the database has just been upgraded. */
  readonly beforeUpgrade: string | undefined;
  close(): void;
}

// A world whose gateway was killed needs a moment to notice and let go.
const LOCK_PATIENCE_MS = 5000;

/** Whole or not at all, so that an empty file is always damage and never a new world. */
function create(file: string): void {
  for (const ending of ['-wal', '-shm']) rmSync(file + ending, { force: true });
  const blank = new Database(':memory:');
  try {
    copyDatabase(blank, file, { finish: (copy) => migrate(copy, 0) });
  } finally {
    blank.close();
  }
}

/** Returns the backup that it made first. */
function upgrade(database: Database.Database, folder: string, version: number): string {
  const backup = join(backupsIn(folder), `before-upgrade-${version}-${timeStamp(new Date())}.sqlite`);
  writeBackup(folder, backup);
  try {
    migrate(database, version);
    return backup;
  } catch (error) {
    // Nothing has changed, and a server that keeps trying would fill the disk with these.
    rmSync(backup);
    const { message } = failedTo(`upgrade ${database.name}`, error);
    throw new StoreError(`${message} It is as it was, so the earlier Mudwright still opens it.`);
  }
}

/** Opens a data folder's database for this process alone, making or upgrading it as needed. An unsound one is refused. */
export function openDatabase(folder: string): OpenDatabase {
  const file = databaseFile(folder);
  const undo: (() => void)[] = [];
  const close = (): void =>
    undo
      .splice(0)
      .toReversed()
      .forEach((step) => step());
  try {
    secureFolder(folder);
    const lock = lockFolder(folder, 'world', LOCK_PATIENCE_MS);
    if (!lock) throw new StoreError(`The data folder ${folder} is in use by another Mudwright process.`);
    undo.push(() => lock.release());
    if (!existsSync(file)) create(file);
    const version = glanceAt(folder, versionOf) ?? 0;
    const database = new Database(file, { fileMustExist: true });
    undo.push(() => database.close());
    const beforeUpgrade = version < SCHEMA_VERSION ? upgrade(database, folder, version) : undefined;
    database.pragma('journal_mode = WAL');
    return { database, file, beforeUpgrade, close };
  } catch (error) {
    close();
    throw failedTo(`open ${file}`, error);
  }
}
