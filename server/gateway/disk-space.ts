import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf } from '../protocol/errors.ts';

/** A world that was started with less would only stop again at once. */
const ROOM_MEGABYTES = 1;

export const fullDiskAdvice = (folder: string): string =>
  `The disk that holds ${folder} is full. Free at least ${ROOM_MEGABYTES} MB, and play goes on by itself.`;

export const isForLackOfSpace = (error: unknown): boolean => ['ENOSPC', 'EDQUOT'].includes(codeOf(error));

/** Finds out by writing, since a quota does not show in the disk's free space. */
export function isDiskFull(folder: string): boolean {
  const file = join(folder, 'space.tmp');
  try {
    try {
      writeFileSync(file, Buffer.alloc(ROOM_MEGABYTES * 1024 * 1024, 1), { mode: 0o600 });
    } finally {
      rmSync(file, { force: true });
    }
    return false;
  } catch (error) {
    // Any other trouble is for the world to meet and describe.
    return isForLackOfSpace(error);
  }
}
