import { codeOf, messageOf } from '../protocol/errors.ts';

/** The data folder cannot be used. The message is one line for its owner. */
export class StoreError extends Error {}

export const RESTORE_ADVICE = 'Put a backup in its place with "mudwright restore FILE".';

/** What is stored is not what was written. */
export class Damage extends StoreError {
  readonly how: string;

  constructor(how: string) {
    super(`The database is damaged (${how}), and has been left as it is. ${RESTORE_ADVICE}`);
    this.how = how;
  }
}

const CAUSES: readonly (readonly [RegExp, string])[] = [
  [/^(ENOSPC|EDQUOT|SQLITE_FULL)/, 'the disk is full'],
  [/^(EACCES|EPERM|SQLITE_PERM|SQLITE_READONLY)/, 'permission is denied'],
  [/^ENOENT/, 'a file or folder is missing'],
  [/^EROFS/, 'the disk is read-only'],
  [/^(ENOTDIR|EEXIST)/, 'a file is in the way of a folder'],
];

/** Says what could not be done and why, unless the error has said so already. */
export function failedTo(doing: string, error: unknown): StoreError {
  if (error instanceof StoreError) return error;
  const known = CAUSES.find(([pattern]) => pattern.test(codeOf(error)))?.[1];
  return new StoreError(`Cannot ${doing}: ${known ?? messageOf(error)}.`);
}
