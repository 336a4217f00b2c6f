import { writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline/promises';
import type { Command } from 'commander';
import { CONSOLE } from '../protocol/building.ts';
import type { Report } from '../protocol/control.ts';
import { codeOf } from '../protocol/errors.ts';
import { AuditLog } from '../runtime/audit/index.ts';
import { failedTo, StoreError } from '../store/errors.ts';
import { PRIVATE_FILE } from '../store/folder.ts';
import type { SettingOptions } from './settings/config.ts';
import { requestServer } from './control.ts';
import { Failure } from './failure.ts';
import { configOption, setOption } from './options.ts';

// The rules are loaded on demand, because the other account commands are quicker without them.

interface DeleteOptions extends SettingOptions {
  readonly data: string;
  readonly yes?: boolean;
}

function asFailure(error: unknown): never {
  throw error instanceof StoreError ? new Failure(error.message) : error;
}

function writeNew(file: string, text: string): void {
  try {
    writeFileSync(file, text, { mode: PRIVATE_FILE, flag: 'wx' });
  } catch (error) {
    if (codeOf(error) === 'EEXIST') throw new Failure(`${file} already exists. Choose another name.`);
    throw failedTo(`write ${file}`, error);
  }
}

async function exportTo(name: string, { data, out }: { data: string; out?: string }): Promise<void> {
  const { exportAccount } = await import('../runtime/offline/account-export.ts');
  const json = JSON.stringify(exportAccount(data, name), undefined, 2);
  // JSON leaves these as they are, and a terminal would obey them.
  const text = json.replaceAll(/[\x7f-\x9f]/g, (code) => `\\u00${code.charCodeAt(0).toString(16)}`);
  if (out !== undefined) writeNew(out, `${text}\n`);
  new AuditLog(data).add(CONSOLE.name, 'account export', name);
  console.log(out === undefined ? text : `Wrote ${out}.`);
}

async function confirm(name: string): Promise<void> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const question = `This deletes ${name} for good, with all belongings and letters. Type the name to go on: `;
  const closed = new Promise<string>((resolve) => terminal.once('close', () => resolve('')));
  const typed = await Promise.race([terminal.question(question).catch(() => ''), closed]);
  terminal.close();
  if (typed.trim().toLowerCase() !== name.toLowerCase()) throw new Failure('Nothing was deleted.');
}

async function deleteWhileStopped(name: string, options: DeleteOptions): Promise<Report> {
  const { readSettings } = await import('./settings/config.ts');
  const { deleteStoredAccount } = await import('../runtime/offline/erasure.ts');
  return deleteStoredAccount({ dataFolder: options.data, ...(await readSettings(options)) }, name);
}

async function remove(name: string, options: DeleteOptions): Promise<void> {
  if (process.stdin.isTTY && !options.yes) await confirm(name);
  const report =
    (await requestServer(options.data, { kind: 'deleteAccount', name })) ?? (await deleteWhileStopped(name, options));
  if (!report.ok) throw new Failure(report.lines.join('\n'));
  console.log(report.lines.join('\n'));
}

export function addDataCommands(subcommand: (name: string, description: string) => Command): void {
  subcommand('export', 'print all that is stored about a player, as JSON, without any password')
    .option('--out <file>', 'write a new file instead')
    .action((name: string, options: { data: string; out?: string }) => exportTo(name, options).catch(asFailure));
  subcommand('delete', 'delete an account with its character, belongings, letters and notes')
    .option('--yes', 'do not ask first at a terminal')
    .addOption(configOption())
    .addOption(setOption())
    .action((name: string, options: DeleteOptions) => remove(name, options).catch(asFailure));
}
