import { existsSync } from 'node:fs';
import { Command } from 'commander';
import { playerFiles, readPlayerFile } from '../formats/players/folder.ts';
import type { SavedPlayer } from '../formats/players/index.ts';
import { printable } from '../formats/problems.ts';
import { REQUEST_BYTES } from '../gateway/control/wire.ts';
import type { AccountChange, Report } from '../protocol/control.ts';
import { codeOf } from '../protocol/errors.ts';
import { counted } from '../protocol/text.ts';
import { alwaysLeftBehind } from '../runtime/imports/character.ts';
import { rehearsalIn, type Rehearsal } from '../runtime/imports/rehearsal.ts';
import { nameProblem, tidyName } from '../runtime/logins/names.ts';
import { newOneTimeCode } from '../runtime/logins/secrets.ts';
import { StoredAccounts } from '../runtime/offline/accounts.ts';
import { CannotStart } from '../runtime/world-files.ts';
import { WORLD_IDENTITY } from '../runtime/starting/world-identity.ts';
import { accountKey } from '../store/accounts.ts';
import { StoreError } from '../store/database.ts';
import { glanceAt, readAccountKeys } from '../store/glance.ts';
import { readMeta } from '../store/reading.ts';
import { dataOption, requestServer } from './control.ts';
import { Failure } from './failure.ts';
import { withProgress, type Progress } from './progress/index.ts';

interface Options {
  readonly data: string;
  readonly dryRun?: boolean;
}

/** The rest of a request is its challenge and token. */
const LARGEST_CHANGE = REQUEST_BYTES - 1024;

const UNCHECKED = 'Objects, rooms and skills were not checked; each is looked up when its player first logs in.';
const HOW_TO_USE = `Give each player their code; it is not shown again. They type "connect NAME CODE", and choose a password.
Old passwords, titles, prompts, colours and channel settings do not come along.`;

function warn({ aside }: Progress, line: string): void {
  aside(() => console.error(printable(line)));
}

function filesIn(folder: string): string[] {
  if (!existsSync(folder)) throw new Failure(`There is no folder ${folder}.`);
  try {
    return playerFiles(folder);
  } catch (error) {
    throw new Failure(`Cannot read ${folder} (${codeOf(error)}).`);
  }
}

async function rehearsalFor(paths: readonly string[] | undefined, progress: Progress): Promise<Rehearsal | undefined> {
  if (!paths) {
    warn(progress, `${UNCHECKED} To check them now, name your areas after the players' folder.`);
    return undefined;
  }
  progress.step('Reading the areas');
  return rehearsalIn(paths).catch((error: unknown) => {
    if (!(error instanceof CannotStart)) throw error;
    warn(progress, `The areas do not load: ${error.message.split('\n', 1).join('')} ${UNCHECKED}`);
    return undefined;
  });
}

type Fate = 'imported' | 'taken' | 'failed' | 'other';

class Import {
  readonly #options: Options;
  readonly #taken: Set<string>;
  readonly #rehearse: Rehearsal | undefined;
  readonly #progress: Progress;
  #stored: StoredAccounts | undefined;

  constructor(options: Options, taken: readonly string[], rehearse: Rehearsal | undefined, progress: Progress) {
    this.#options = options;
    this.#taken = new Set(taken);
    this.#rehearse = rehearse;
    this.#progress = progress;
  }

  async take(file: string): Promise<Fate> {
    const saved = readPlayerFile(file);
    const fate = (result: Fate, message: string): Fate => (warn(this.#progress, `${file}${message}`), result);
    if (!saved) return fate('other', ': passed over: it is a backup, or no player file.');
    if ('cause' in saved) return fate('failed', `:${saved.line}: ${saved.cause}`);
    const name = tidyName(saved.name);
    const problem = nameProblem(name);
    if (problem) return fate('failed', `: the name "${name.slice(0, 30)}" is not allowed. ${problem}`);
    if (this.#taken.has(accountKey(name))) return fate('taken', `: skipped: the name ${name} is already taken.`);
    const leftBehind = [...alwaysLeftBehind(saved), ...(this.#rehearse?.(saved) ?? [])];
    const report = await this.#add(name, saved);
    if (!report.ok) return fate('failed', `: ${report.lines.join(' ')}`);
    this.#taken.add(accountKey(name));
    if (leftBehind.length > 0) warn(this.#progress, `${file}: left behind: ${leftBehind.join('; ')}.`);
    return 'imported';
  }

  close(): void {
    this.#stored?.close();
  }

  async #add(name: string, { essentials, record }: SavedPlayer): Promise<Report> {
    if (this.#options.dryRun) {
      this.#progress.aside(() => console.log(`Would import ${name}, level ${record.number('Levl')}.`));
      return { ok: true, lines: [] };
    }
    const { code, secretHash } = newOneTimeCode();
    const report = await this.#apply({ action: 'import', name, secretHash, imported: essentials });
    if (report.ok) this.#progress.aside(() => console.log(`${name.padEnd(16)} ${code}`));
    return report;
  }

  async #apply(change: AccountChange): Promise<Report> {
    const { data } = this.#options;
    const fits = Buffer.byteLength(JSON.stringify(change)) <= LARGEST_CHANGE;
    const request = fits ? ({ kind: 'account', change } as const) : ({ kind: 'status' } as const);
    const answer = this.#stored ? undefined : await requestServer(data, request);
    if (answer && !fits)
      return { ok: false, lines: ['this player is too large for a running server. Stop it, and import again.'] };
    return answer ?? (this.#stored ??= new StoredAccounts(data)).change(change);
  }
}

function summarise(folder: string, fates: readonly Fate[], { dryRun }: Options): void {
  const count = (fate: Fate): number => fates.filter((each) => each === fate).length;
  if (count('other') === fates.length) throw new Failure(`There are no player files in ${folder}.`);
  const parts = [
    `${dryRun ? 'Would import' : 'Imported'} ${counted(count('imported'), 'player')}.`,
    count('taken') > 0 && `Skipped ${count('taken')} whose name is already here.`,
    count('failed') > 0 && `${counted(count('failed'), 'file')} could not be imported.`,
    dryRun === true && 'This was a dry run: nothing was changed.',
  ];
  console.log(parts.filter((part) => part !== false).join(' '));
  if (!dryRun && count('imported') > 0) console.log(HOW_TO_USE);
  if (count('failed') > 0) process.exitCode = 1;
}

async function importPlayers(folder: string, paths: readonly string[], options: Options): Promise<void> {
  const files = filesIn(folder);
  if (files.length === 0) return summarise(folder, [], options);
  const known = glanceAt(options.data, (database) => ({
    names: readAccountKeys(database),
    world: readMeta(database, WORLD_IDENTITY.key, WORLD_IDENTITY.schema),
  }));
  const fates: Fate[] = [];
  await withProgress(async (progress) => {
    const rehearsal = await rehearsalFor(paths.length > 0 ? paths : known?.world?.paths, progress);
    const run = new Import(options, known?.names ?? [], rehearsal, progress);
    try {
      for (const file of files) {
        progress.step(`Player file ${fates.length + 1} of ${files.length}`);
        fates.push(await run.take(file));
      }
    } finally {
      run.close();
    }
  });
  summarise(folder, fates, options);
}

export function importPlayersCommand(): Command {
  return new Command('import-players')
    .description('bring in ROM 2.4 player files, and print a one-time code for each player')
    .argument('<dir>', "the old server's player folder")
    .argument('[path...]', 'areas to check belongings against (default: those last served on --data)')
    .addOption(dataOption())
    .option('--dry-run', 'say what would happen, and change nothing')
    .action((folder: string, paths: string[], options: Options) =>
      importPlayers(folder, paths, options).catch((error: unknown) => {
        throw error instanceof StoreError ? new Failure(error.message) : error;
      }),
    );
}
