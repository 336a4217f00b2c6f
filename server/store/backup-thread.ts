// Takes one scheduled backup, away from the world's loop and its writer.
import { parentPort } from 'node:worker_threads';
import { takeScheduledBackup, type BackupPlan } from './schedule.ts';

parentPort?.once('message', ({ plan, now }: { plan: BackupPlan; now: Date }) => {
  parentPort?.postMessage(takeScheduledBackup(plan, now));
});
