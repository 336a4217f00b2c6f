// A backup is a database with one more table, for the files of the data folder that cannot be made again.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Database } from 'better-sqlite3';
import { PRIVATE_FILE, PRIVATE_FOLDER } from './folder.ts';

const AUDIT_LOGS = ['audit.jsonl', 'audit.old.jsonl'];
const AREAS = 'areas';

export interface Companion {
  /** From the data folder, with forward slashes. */
  readonly path: string;
  readonly bytes: Buffer;
}

/** A backup may have come from anywhere, so it cannot name a file elsewhere. Hidden files are half-written ones. */
function isCompanion(path: string): boolean {
  return AUDIT_LOGS.includes(path) || /^areas(\/[^./\\:\0][^/\\:\0]*)+$/.test(path);
}

function companionsIn(folder: string): string[] {
  const areas = join(folder, AREAS);
  const names = existsSync(areas) ? readdirSync(areas, { recursive: true, encoding: 'utf8' }) : [];
  return [...AUDIT_LOGS, ...names.map((name) => `${AREAS}/${name.replaceAll('\\', '/')}`)].filter(
    (path) => isCompanion(path) && statSync(join(folder, path), { throwIfNoEntry: false })?.isFile(),
  );
}

export function packCompanions(backup: Database, folder: string): void {
  backup.transaction(() => {
    backup.exec('DROP TABLE IF EXISTS backup_files');
    backup.exec('CREATE TABLE backup_files (path TEXT PRIMARY KEY, bytes BLOB NOT NULL) STRICT');
    const add = backup.prepare('INSERT INTO backup_files VALUES (?, ?)');
    for (const path of companionsIn(folder)) add.run(path, readFileSync(join(folder, path)));
  })();
}

/** Leaves a plain database. */
export function takeCompanions(backup: Database): Companion[] {
  if (!backup.prepare(`SELECT 1 FROM sqlite_schema WHERE name = 'backup_files'`).get()) return [];
  const companions = backup.prepare<[], Companion>('SELECT path, bytes FROM backup_files').all();
  backup.exec('DROP TABLE backup_files');
  return companions.filter(({ path }) => isCompanion(path));
}

/** Writes only those that are missing, since a file that is there is newer. Returns their paths. */
export function placeCompanions(companions: readonly Companion[], folder: string): string[] {
  const missing = companions.filter(({ path }) => !existsSync(join(folder, path)));
  for (const { path, bytes } of missing) {
    const file = join(folder, path);
    const partial = join(dirname(file), '.restoring');
    mkdirSync(dirname(file), { recursive: true, mode: PRIVATE_FOLDER });
    writeFileSync(partial, bytes, { mode: PRIVATE_FILE });
    renameSync(partial, file);
  }
  return missing.map(({ path }) => path);
}
