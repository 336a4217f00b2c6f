import { resolve } from 'node:path';
import { Worker } from 'node:worker_threads';
import { z } from 'zod';
import { setting, valueOf, wholeNumberSetting, type Setting, type SettingValues } from '../engine/index.ts';
import type { WorldMessage } from '../protocol/link.ts';
import { backupsIn } from '../store/folder.ts';
import { latestBackup } from '../store/retention.ts';
import type { BackupOutcome, BackupPlan } from '../store/schedule.ts';

const MINUTE_MS = 60_000;
const RETRY_MINUTES = 10;

/** 0 is never. */
const everyMinutes = wholeNumberSetting('backup.everyMinutes', { min: 0, max: 525_600, usual: 60 });
const keepLatest = wholeNumberSetting('backup.keep', { min: 1, max: 10_000, usual: 6 });
const keepDays = wholeNumberSetting('backup.keepDays', { min: 0, max: 10_000, usual: 14 });
const folderSetting = setting('backup.folder', 'the path of a folder', z.string().trim().min(1).optional());

export const backupSettings: readonly Setting[] = [everyMinutes, keepLatest, keepDays, folderSetting];

function backUpOnThread(plan: BackupPlan, now: Date): Promise<BackupOutcome> {
  return new Promise((settle) => {
    const thread = new Worker(new URL('../store/backup-thread.js', import.meta.url));
    thread.on('message', settle).on('error', (error) => settle({ failure: String(error) }));
    thread.postMessage({ plan, now });
  });
}

/** Backs up whenever the latest backup is old enough, so a server that runs an hour a week gets its backups too. */
export class BackupSchedule {
  readonly #plan: BackupPlan;
  readonly #everyMs: number;
  readonly #log: (message: WorldMessage) => void;
  #timer: NodeJS.Timeout | undefined;
  #dueAt: number;
  #running: Promise<void> | undefined;

  constructor(dataFolder: string, settings: SettingValues, log: (message: WorldMessage) => void) {
    const folder = resolve(valueOf(folderSetting, settings) ?? backupsIn(dataFolder));
    this.#plan = { dataFolder, folder, latest: valueOf(keepLatest, settings), days: valueOf(keepDays, settings) };
    this.#everyMs = valueOf(everyMinutes, settings) * MINUTE_MS;
    this.#log = log;
    this.#dueAt = this.#everyMs === 0 ? Infinity : (latestBackup(folder)?.time ?? -Infinity) + this.#everyMs;
  }

  start(): void {
    this.#timer = setInterval(() => void this.backUpIfDue(new Date()), MINUTE_MS).unref();
  }

  async backUpIfDue(now: Date): Promise<void> {
    // Timers drift, and a tick that is a moment early must not cost a whole minute.
    if (this.#running || now.getTime() + MINUTE_MS / 2 < this.#dueAt) return;
    this.#running = backUpOnThread(this.#plan, now).then((outcome) => this.#finish(outcome, now));
    await this.#running;
  }

  /** Waits for a backup that is under way. */
  async stop(): Promise<void> {
    clearInterval(this.#timer);
    await this.#running;
  }

  #finish(outcome: BackupOutcome, began: Date): void {
    const failed = 'failure' in outcome;
    this.#running = undefined;
    this.#dueAt = began.getTime() + Math.min(this.#everyMs, failed ? RETRY_MINUTES * MINUTE_MS : Infinity);
    this.#log(
      failed
        ? { type: 'log', level: 'error', message: 'the backup failed', fields: { cause: outcome.failure } }
        : { type: 'log', level: 'info', message: 'backed up', fields: { ...outcome } },
    );
  }
}
