import { constants, copyFile, mkdir, readdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { SCHEMA_FILE } from '../formats/names.ts';
import { placeSchema } from '../formats/native/schema-file.ts';
import { codeOf } from '../protocol/errors.ts';
import { Failure, WRONG_USAGE } from './failure.ts';
import { programName, quotedForShell } from './terminal/shell.ts';

const TEMPLATE = fileURLToPath(new URL('../../../examples/starter/', import.meta.url));

const FILES = new Map([
  ['lighthouse.yaml', 'your first area: open it in any text editor'],
  ['lighthouse.walkthrough', 'a test that plays it from start to finish'],
  ['mudwright.yaml', "the server's settings"],
]);

/** What a fresh repository holds. Anything else might be loaded as part of the world. */
const HARMLESS = /^(?:\.|(?:readme|licen[cs]e)(?:\.|$)|(?:desktop\.ini|thumbs\.db)$)/i;

const CAUSES = new Map([
  ['EEXIST', 'it is a file, not a folder'],
  ['ENOTDIR', 'part of that path is a file, not a folder'],
  ['EACCES', 'you do not have permission to write there'],
  ['EPERM', 'you do not have permission to write there'],
  ['EROFS', 'that disk is read-only'],
  ['ENOSPC', 'the disk is full'],
  ['ENAMETOOLONG', 'the name is too long'],
]);

async function writeWorld(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  const entries = await readdir(folder);
  const inTheWay = entries.find((entry) => !HARMLESS.test(entry));
  if (inTheWay !== undefined) {
    throw new Failure(`${folder} is not empty: it holds ${inTheWay}. Name a new folder. Nothing was written.`);
  }
  const copy = (from: string, to: string): Promise<void> =>
    copyFile(join(TEMPLATE, from), join(folder, to), constants.COPYFILE_EXCL);
  for (const name of FILES.keys()) await copy(name, name);
  await placeSchema(folder);
  // npm leaves a file called .gitignore out of a package.
  if (!entries.includes('.gitignore')) await copy('gitignore', '.gitignore');
}

function inColumns(rows: readonly (readonly [string, string])[]): string[] {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`);
}

function whatNext(folder: string): string {
  const isHere = resolve(folder) === resolve('.');
  const program = programName();
  return [
    `Made a new world in ${isHere ? 'this folder' : folder}:`,
    ...inColumns([...FILES, [SCHEMA_FILE, 'lets an editor such as VS Code suggest what to write']]),
    '',
    'What to do next:',
    ...inColumns([
      ...(isHere ? [] : [['Go into the folder:', `cd ${quotedForShell(folder)}`] as const]),
      ['Walk round it alone:', `${program} play .`],
      ['Look for mistakes:', `${program} check .`],
      ['Play the walkthrough:', `${program} test .`],
      ['Run it while you build:', `${program} serve . --watch`],
    ]),
    '',
    `The tutorial is ${fileURLToPath(new URL('../../../docs/building.md', import.meta.url))}`,
  ].join('\n');
}

async function init(folder: string): Promise<void> {
  if (folder.trim() === '') throw new Failure('Name the folder to make, such as my-world.', WRONG_USAGE);
  await writeWorld(folder).catch((error: unknown) => {
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    throw new Failure(`Cannot make a world in ${folder}: ${CAUSES.get(codeOf(error)) ?? error.message}.`);
  });
  console.log(whatNext(folder));
}

export function initCommand(): Command {
  return new Command('init')
    .description('start a new world that runs as it is')
    .argument('<dir>', 'a new or empty folder')
    .action(init);
}
