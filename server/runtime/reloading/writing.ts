import { createHash, randomUUID } from 'node:crypto';
import { access, constants, open, readFile, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { codeOf } from '../../protocol/errors.ts';

export interface FileChange {
  /** The area that it serves. */
  readonly area: string;
  readonly file: string;
  /** With none, the file is removed. */
  readonly text: string | Uint8Array | undefined;
  /** The `fingerprintOf` the file's bytes. With none, the file must not exist. */
  readonly expected: string | undefined;
}

/** No bytes means no file. */
export interface Replacement {
  /** With every link followed. */
  readonly path: string;
  readonly before: Uint8Array | undefined;
  readonly after: Uint8Array | undefined;
}

/** Its message is for the builder. */
export class CannotChange extends Error {}

const CAUSES: ReadonlyMap<string, string> = new Map([
  ['EACCES', 'the server does not have permission'],
  ['EPERM', 'the server does not have permission'],
  ['EROFS', 'the disk is read-only'],
  ['ENOSPC', 'the disk is full'],
  ['EISDIR', 'it is a folder'],
  ['ENOENT', 'its folder does not exist'],
]);

function failure(path: string): (error: unknown) => never {
  return (error) => {
    if (error instanceof CannotChange) throw error;
    throw new CannotChange(`${basename(path)} cannot be written: ${CAUSES.get(codeOf(error)) ?? String(error)}.`);
  };
}

export function fingerprintOf(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex').slice(0, 32);
}

export function readIfThere(path: string): Promise<Buffer | undefined> {
  return readFile(path).catch((error: unknown) => (codeOf(error) === 'ENOENT' ? undefined : failure(path)(error)));
}

/** What the file holds, provided that it has this fingerprint. With none, it must not exist. */
export async function readExpected(path: string, expected: string | undefined): Promise<Uint8Array | undefined> {
  const bytes = await readIfThere(path);
  if ((bytes && fingerprintOf(bytes)) === expected) return bytes;
  if (expected === undefined) throw new CannotChange(`There is already a file called ${basename(path)}.`);
  throw new CannotChange(
    `${basename(path)} has been ${bytes ? 'changed' : 'removed'} on disk meanwhile. Reload first.`,
  );
}

/** Hidden, so that the loader passes over one that a crash has left. */
const temporaryFor = (path: string): string => join(dirname(path), `.mudwright-${randomUUID()}.tmp`);

async function stage(path: string, temporary: string, bytes: Uint8Array): Promise<void> {
  const old = await stat(path).catch(() => undefined);
  // A rename would replace even a file that its owner has made read-only.
  if (old && (old.mode & constants.S_IWUSR) === 0) throw new CannotChange(`${basename(path)} is marked read-only.`);
  if (old) await access(path, constants.W_OK);
  const file = await open(temporary, 'wx', old?.mode);
  try {
    await file.writeFile(bytes);
    if (old) {
      // Only the superuser may give a file away, and some disks know neither owners nor modes.
      await file.chown(old.uid, old.gid).catch(() => undefined);
      await file.chmod(old.mode).catch(() => undefined);
    }
    await file.sync();
  } finally {
    await file.close();
  }
}

/** Adds each change to `done` as it is made. All that is slow or likely to fail comes before the first. */
async function replace(changes: readonly Replacement[], done: Replacement[] = []): Promise<void> {
  const steps = changes.map((change) => ({ ...change, temporary: temporaryFor(change.path) }));
  try {
    for (const { path, temporary, after } of steps) if (after) await stage(path, temporary, after).catch(failure(path));
    // Removals come last, so that a crash leaves a file too many and never one too few.
    for (const step of steps.toSorted((a, b) => Number(!a.after) - Number(!b.after))) {
      const { path, temporary, before, after } = step;
      await readExpected(path, before && fingerprintOf(before));
      await (after ? rename(temporary, path) : rm(path, { force: true })).catch(failure(path));
      done.push(step);
    }
  } finally {
    await Promise.allSettled(steps.map(({ temporary }) => rm(temporary, { force: true })));
  }
}

/** Takes changes back, except in a file that someone has changed since. */
export async function putBack(changes: readonly Replacement[]): Promise<void> {
  for (const { path, before, after } of changes.toReversed()) {
    const now = await readIfThere(path);
    if ((now && fingerprintOf(now)) !== (after && fingerprintOf(after))) continue;
    await replace([{ path, before: after, after: before }]).catch((cause: unknown) => {
      throw new Error(`${path} could not be put back as it was.`, { cause });
    });
  }
}

/** All of them or none. Whoever reads a file meanwhile sees the whole of the old or of the new. */
export async function replaceFiles(changes: readonly Replacement[]): Promise<void> {
  const done: Replacement[] = [];
  try {
    await replace(changes, done);
  } catch (error) {
    await putBack(done);
    throw error;
  }
}
