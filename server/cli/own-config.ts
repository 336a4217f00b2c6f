import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';

const NAMES = ['mudwright.yaml', 'mudwright.yml'];

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** A command that takes `--config` and was given none gets the settings of the first of its folders that has any. */
export function useOwnConfig(command: Command): void {
  if (!command.options.some(({ long }) => long === '--config') || command.getOptionValue('config') !== undefined)
    return;
  const found = command.args.flatMap((folder) => NAMES.map((name) => join(folder, name))).find(isFile);
  if (found !== undefined) command.setOptionValue('config', found).setOptionValue('isConfigUnasked', true);
}
