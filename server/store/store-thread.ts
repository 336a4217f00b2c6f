// The entry of both threads of `startWriter`.
import { parentPort } from 'node:worker_threads';
import Database from 'better-sqlite3';
import { failedTo } from './errors.ts';
import type { Batch, Synchronous } from './rows.ts';
import { prepareWriting } from './writing.ts';

export interface Assignment {
  readonly job: 'write' | 'checkpoint';
  readonly file: string;
  readonly synchronous: Synchronous;
}

const CHECKPOINT_EVERY_MS = 1000;
// Under steady writing the other thread never quite catches up, and the log can only start over once it has.
// So at this size the writer copies the last few pages itself.
const LONGEST_LOG_PAGES = 16_000;

function checkpoint(database: Database.Database): void {
  try {
    database.pragma('wal_checkpoint(PASSIVE)');
  } catch {
    // What is committed is safe in the log, and the next try copies it. Trouble that lasts makes a commit fail.
  }
}

parentPort?.once('message', ({ job, file, synchronous }: Assignment) => {
  const database = new Database(file, { fileMustExist: true });
  database.pragma(`synchronous = ${synchronous}`);
  database.pragma(`wal_autocheckpoint = ${LONGEST_LOG_PAGES}`);
  const write = prepareWriting(database);
  if (job === 'checkpoint') setInterval(() => checkpoint(database), CHECKPOINT_EVERY_MS).unref();
  parentPort?.on('message', (order: Batch | 'close') => {
    if (order === 'close') {
      database.close();
      parentPort?.close();
      return;
    }
    try {
      write(order);
      parentPort?.postMessage(undefined);
    } catch (error) {
      parentPort?.postMessage(failedTo(`save to ${file}`, error).message);
    }
  });
});
