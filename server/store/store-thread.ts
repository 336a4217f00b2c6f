// The entry of both threads of `startWriter`.
import { parentPort } from 'node:worker_threads';
import Database from 'better-sqlite3';
import { failedTo } from './errors.ts';
import type { FlatBatch } from './flat-batch.ts';
import type { Synchronous } from './rows.ts';
import { prepareFlatWriting } from './writing.ts';

export interface Assignment {
  readonly job: 'write' | 'checkpoint';
  readonly file: string;
  readonly synchronous: Synchronous;
}

const CHECKPOINT_EVERY_MS = 1000;
// The log can only start over when a checkpoint has ended between two commits. So once it is long, passes follow each
// other, each with less to copy. If they still fall behind, the writer copies the rest itself, and replies wait.
const LOG_PAGES = { long: 8000, longest: 32_000 };
const MOST_PASSES = 10;

function checkpoint(database: Database.Database): void {
  try {
    const pass = database.prepare<[], { log: number }>('PRAGMA wal_checkpoint(PASSIVE)');
    for (let passes = 0; passes < MOST_PASSES; passes++) if ((pass.get()?.log ?? 0) <= LOG_PAGES.long) break;
  } catch {
    // What is committed is safe in the log, and the next try copies it. Trouble that lasts makes a commit fail.
  }
}

parentPort?.once('message', ({ job, file, synchronous }: Assignment) => {
  const database = new Database(file, { fileMustExist: true });
  database.pragma(`synchronous = ${synchronous}`);
  database.pragma(`wal_autocheckpoint = ${LOG_PAGES.longest}`);
  const write = prepareFlatWriting(database);
  if (job === 'checkpoint') setInterval(() => checkpoint(database), CHECKPOINT_EVERY_MS).unref();
  parentPort?.on('message', (order: FlatBatch | 'close') => {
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
