import { isAbsolute, relative } from 'node:path';
import { Command } from 'commander';
import { convertAreas } from '../formats/convert.ts';
import { describeProblem, loadAreas, printable } from '../formats/index.ts';
import { SCHEMA_FILE } from '../formats/names.ts';
import { placeSchema } from '../formats/native/schema-file.ts';
import { counted } from '../protocol/text.ts';
import { standardRules } from '../runtime/rules.ts';
import { nothingWritten, refuseErrors } from './nothing-written.ts';
import { readSettings, type SettingOptions } from './settings/config.ts';
import { Failure } from './failure.ts';
import { configOption, lenientOption, setOption } from './options.ts';
import { withProgress } from './progress/index.ts';

interface Options extends SettingOptions {
  readonly out: string;
  readonly force?: boolean;
  readonly lenient?: boolean;
}

function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return !way.startsWith('..') && !isAbsolute(way);
}

async function convert(
  paths: string[],
  { out, force = false, lenient, ...options }: Options,
  onProgress: (step: string) => void,
): Promise<string[]> {
  const rules = standardRules((await readSettings(options)).plugins);
  const { areas, problems, skipped } = await loadAreas(paths, rules, { lenient, onProgress });
  refuseErrors(problems, 'convert');

  const cannotWrite = (error: unknown): never => {
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    throw new Failure(printable(`Could not write to ${out}: ${error.message}.`));
  };
  const conversion = { sources: paths, out, force, schema: SCHEMA_FILE, onProgress };
  const { refusals, written, unchanged } = await convertAreas(areas, rules, conversion).catch(cannotWrite);
  if (refusals.length > 0) throw nothingWritten(refusals);
  await placeSchema(out, { renew: force }).catch(cannotWrite);

  const leftOut = problems.filter((problem) => problem.leftOut);
  const others = problems.length - leftOut.length;
  const isAmongSources = written.length > 0 && paths.some((path) => isWithin(path, out));
  return [
    ...skipped.map((name) => `Skipped: ${name}`),
    ...leftOut.map(describeProblem),
    ...(others > 0 ? [`The sources have ${counted(others, 'warning')}, which "mudwright check" shows.`] : []),
    ...(isAmongSources ? [`Move ${out} away from its sources, or loading them may find each area twice.`] : []),
    `Converted ${counted(areas.length, 'area')} into ${out}: ${counted(written.length, 'file')} written, ` +
      `${unchanged.length} unchanged. Read back, they give the same definitions.`,
  ];
}

export function convertCommand(): Command {
  return new Command('convert')
    .description('write areas in the native format')
    .argument('<path...>', 'area files, or folders of them')
    .requiredOption('--out <dir>', 'the folder to write into')
    .option('--force', 'replace files in that folder that differ')
    .addOption(lenientOption())
    .addOption(configOption())
    .addOption(setOption())
    .action(async (paths: string[], options: Options) => {
      const lines = await withProgress(({ step }) => convert(paths, options, step));
      console.log(lines.map(printable).join('\n'));
    });
}
