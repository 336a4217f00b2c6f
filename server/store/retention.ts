import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { timeStamp } from './folder.ts';

const DAY_MS = 24 * 60 * 60 * 1000;
const SCHEDULED = /^auto-(\d{4}-\d\d-\d\d)T(\d\d)-(\d\d)-(\d\d)Z\.sqlite$/;

export interface ScheduledBackup {
  readonly file: string;
  readonly time: number;
}

export interface Retention {
  readonly latest: number;
  /** The last backup of each of this many days is kept too. Days on which none was made do not count. */
  readonly days: number;
}

export function scheduledName(time: Date): string {
  return `auto-${timeStamp(time)}.sqlite`;
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** Newest first. One dated after `now`, by a clock that was wrong, is left out: it would hold up all later ones. */
export function scheduledBackups(folder: string, now: number): ScheduledBackup[] {
  return namesIn(folder)
    .filter((name) => SCHEDULED.test(name))
    .map((name) => ({ file: join(folder, name), time: Date.parse(name.replace(SCHEDULED, '$1T$2:$3:$4Z')) }))
    .filter(({ time }) => time <= now)
    .toSorted((a, b) => b.time - a.time);
}

export function latestBackup(folder: string, now = Date.now()): ScheduledBackup | undefined {
  return scheduledBackups(folder, now)[0];
}

/** Of backups that are newest first, those that need not be kept. */
export function surplus(backups: readonly ScheduledBackup[], { latest, days }: Retention): ScheduledBackup[] {
  const dayOf = (backup?: ScheduledBackup): number | undefined => backup && Math.floor(backup.time / DAY_MS);
  const daily = backups.filter((backup, index) => dayOf(backup) !== dayOf(backups[index - 1])).slice(0, days);
  return backups.slice(latest).filter((backup) => !daily.includes(backup));
}
