import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { programName } from '../terminal/shell.ts';

const NAMES = ['mudwright.yaml', 'mudwright.yml'];

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function configIn(folders: readonly string[]): string | undefined {
  return folders.flatMap((folder) => NAMES.map((name) => join(folder, name))).find(isFile);
}

/** Somebody who stands in their own world and names no path has probably forgotten the dot. */
export function warnOfBundledWorld(command: Command): void {
  if (command.registeredArguments[0]?.name() !== 'path' || command.args.length > 0 || !configIn(['.'])) return;
  const meant = `${programName()} ${command.name()} .`;
  console.error(`This is the world that comes with Mudwright. For the one in this folder, add a dot: ${meant}`);
}

/** A command that takes `--config` and was given none gets the settings of the first of its folders that has any. */
export function useOwnConfig(command: Command): void {
  if (!command.options.some(({ long }) => long === '--config') || command.getOptionValue('config') !== undefined)
    return;
  const found = configIn(command.args);
  if (found !== undefined) command.setOptionValue('config', found).setOptionValue('isConfigUnasked', true);
}
