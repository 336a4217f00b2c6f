import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { Command } from 'commander';
import { CONSOLE } from '../protocol/building.ts';
import { counted, listInWords } from '../protocol/text.ts';
import { AuditLog } from '../runtime/audit/index.ts';
import { writeBackup } from '../store/backup.ts';
import { failedTo, StoreError } from '../store/errors.ts';
import { restoreBackup } from '../store/restore.ts';
import { dataOption } from './control.ts';
import { Failure, WRONG_USAGE } from './failure.ts';

function orFailure<Result>(doing: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw new Failure(failedTo(doing, error).message);
  }
}

function checkTarget(file: string, mayReplace: boolean): void {
  const there = statSync(file, { throwIfNoEntry: false });
  if (/[/\\]$/.test(file) || (there && !there.isFile()))
    throw new StoreError(`${file} is not a file. Give the backup a name, such as monday.sqlite.`);
  if (there && !mayReplace) throw new StoreError(`${file} already exists. Choose another name, or add --force.`);
}

function backUp(file: string, { data, force = false }: { data: string; force?: boolean }): void {
  if (file.trim() === '') throw new Failure('Give the backup a name, such as monday.sqlite.', WRONG_USAGE);
  const bytes = orFailure(`write ${file}`, () => {
    checkTarget(file, force);
    return writeBackup(data, file);
  });
  new AuditLog(data).add(CONSOLE.name, 'backup', `to ${resolve(file)}`);
  console.log(`Backed up ${data} to ${file}, ${counted(Math.ceil(bytes / 1000), 'kilobyte')}.`);
}

function restore(file: string, { data }: { data: string }): void {
  const { accounts, setAside, files } = orFailure(`restore ${file}`, () => restoreBackup(data, file));
  new AuditLog(data).add(CONSOLE.name, 'restore', `from ${resolve(file)}`);
  console.log(`Restored ${file} into ${data}, with ${counted(accounts, 'account')}.`);
  console.log(
    'Any ban, mute, change of password or deletion since that backup is undone. Look for them in the audit log.',
  );
  if (files.length > 0) console.log(`It also put back ${listInWords(files)}.`);
  if (setAside) console.log(`The database that was there is kept as ${setAside}. To go back, restore that file.`);
}

export function backupCommand(): Command {
  return new Command('backup')
    .description('copy the accounts and saved state into one file, with the server running or stopped')
    .argument('<file>', 'the backup to write')
    .addOption(dataOption())
    .option('--force', 'replace the file if it exists')
    .action(backUp);
}

export function restoreCommand(): Command {
  return new Command('restore')
    .description('check a backup and put it in place, with the server stopped; the old database is set aside')
    .argument('<file>', 'the backup to read')
    .addOption(dataOption())
    .action(restore);
}
