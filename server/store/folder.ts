import {
  chmodSync,
  closeSync,
  existsSync,
  fsyncSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  statSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { codeOf } from '../protocol/errors.ts';

export const PRIVATE_FOLDER = 0o700;
export const PRIVATE_FILE = 0o600;

const OTHERS = 0o077;
const OTHERS_WRITE = 0o022;
const SECRET =
  /^(world\.sqlite.*|(server|world)\.lock|control\.json|audit.*\.jsonl|backups|replaced-[\dT-]+Z.*|history|running-areas|under-way|recording.*\.mwr.*)$/;
/** What a data folder may also hold, and still be nobody's but the server's. */
const HARMLESS = /^(areas|lost\+found|\.DS_Store|\.gitkeep)$/;

export function databaseFile(folder: string): string {
  return join(folder, 'world.sqlite');
}

export function backupsIn(folder: string): string {
  return join(folder, 'backups');
}

/** A time in UTC that sorts as text and suits any file system: `2030-01-31T23-59-00Z`. */
export function timeStamp(time: Date): string {
  return `${time.toISOString().slice(0, 19).replaceAll(':', '-')}Z`;
}

/** With its parents. Node's own recursive `mkdir` never returns where no folder can be made, as under /proc. */
export function makePrivateFolder(folder: string): void {
  if (existsSync(folder) && statSync(folder).isDirectory()) return;
  if (dirname(folder) !== folder) makePrivateFolder(dirname(folder));
  try {
    mkdirSync(folder, { mode: PRIVATE_FOLDER });
  } catch (error) {
    if (codeOf(error) !== 'EEXIST' || !statSync(folder).isDirectory()) throw error;
  }
}

function shutOthersOut(path: string, mode: number): void {
  try {
    if (mode & OTHERS) chmodSync(path, mode & 0o7700);
  } catch (error) {
    // A mounted volume may be ours to write in and not ours to change.
    if (!['EPERM', 'ENOTSUP', 'ENOENT'].includes(codeOf(error))) throw error;
  }
}

/**
 * Makes a data folder if need be, and keeps other users out of it. One that also holds other things, as a home folder
 * does, keeps its mode, and only the server's own files in it are closed. Returns a warning if that is not enough.
 */
export function secureFolder(folder: string): string | undefined {
  makePrivateFolder(folder);
  // There a folder's access list is inherited, and modes mean nothing.
  if (process.platform === 'win32') return undefined;
  const names = readdirSync(folder);
  for (const name of names.filter((each) => SECRET.test(each))) {
    const entry = lstatSync(join(folder, name), { throwIfNoEntry: false });
    if (entry && !entry.isSymbolicLink()) shutOthersOut(join(folder, name), entry.mode);
  }
  if (names.every((name) => SECRET.test(name) || HARMLESS.test(name))) shutOthersOut(folder, statSync(folder).mode);
  if (!(statSync(folder).mode & OTHERS_WRITE)) return undefined;
  return `Other users can replace the files in ${folder}. Run "chmod 700" on it, or choose a folder of its own with --data.`;
}

/** An empty file for its owner alone. SQLite gives a database's journal the same mode. */
export function createPrivately(file: string): void {
  closeSync(openSync(file, 'wx', PRIVATE_FILE));
}

/** Waits until the file is on the disk. Not for a database that is open: closing any handle to one drops its locks. */
export function syncToDisk(file: string): void {
  const handle = openSync(file, 'r+');
  try {
    fsyncSync(handle);
  } finally {
    closeSync(handle);
  }
}
