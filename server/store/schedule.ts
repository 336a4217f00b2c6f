import { readdirSync, rmSync, statfsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { PARTIAL, writeBackup } from './backup.ts';
import { failedTo, StoreError } from './errors.ts';
import { databaseFile, makePrivateFolder } from './folder.ts';
import { scheduledBackups, scheduledName, surplus, type Retention } from './retention.ts';

export interface BackupPlan extends Retention {
  readonly dataFolder: string;
  readonly folder: string;
}

export type BackupOutcome = { readonly file: string; readonly bytes: number } | { readonly failure: string };

/** A backup must not take the space that the world needs to go on saving. */
const ROOM_WANTED = 3;

function makeRoom({ dataFolder, folder }: BackupPlan): void {
  makePrivateFolder(folder);
  for (const name of readdirSync(folder)) {
    if (name.startsWith('auto-') && name.includes(PARTIAL)) rmSync(join(folder, name), { force: true });
  }
  const { bavail, bsize } = statfsSync(folder);
  if (bavail * bsize < ROOM_WANTED * statSync(databaseFile(dataFolder)).size) {
    throw new StoreError(`Cannot write a backup in ${folder}: the disk is nearly full.`);
  }
}

/** Old backups go only once a new one is sound and on the disk. */
export function takeScheduledBackup(plan: BackupPlan, now: Date): BackupOutcome {
  try {
    makeRoom(plan);
    const file = join(plan.folder, scheduledName(now));
    const bytes = writeBackup(plan.dataFolder, file);
    for (const old of surplus(scheduledBackups(plan.folder, now.getTime()), plan)) rmSync(old.file, { force: true });
    return { file, bytes };
  } catch (error) {
    return { failure: failedTo(`write a backup in ${plan.folder}`, error).message };
  }
}
