// Files that are read in place of others: an owner's copy of a bundled area, and what a converted file became.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Survey, type DiskFile } from './disk.ts';
import { areaIdOfFile, isNamedAsYaml } from './names.ts';

/** The ending that a converted file is given, which the loader passes over. */
export const SET_ASIDE = '.orig';

/** The files in their order, each replaced by its copy if there is one, and then the other areas among the copies. */
export async function withCopies(files: readonly DiskFile[], copies: string | undefined): Promise<readonly DiskFile[]> {
  if (copies === undefined) return files;
  const own = (await Survey.of(copies)).files
    .filter(({ path }) => isNamedAsYaml(path))
    .map((file) => ({ ...file, name: file.path }));
  const inPlaceOf = (file: DiskFile): DiskFile =>
    own.find(({ name }) => areaIdOfFile(name) === areaIdOfFile(file.name)) ?? file;
  return [...new Set([...files.map(inPlaceOf), ...own])];
}

export function heirOf(path: string): string {
  return join(dirname(path), `${areaIdOfFile(path)}.yaml`);
}

/** A file that was named by itself, and has since been converted, stands for what it became. */
export function orHeir(path: string): string {
  return !existsSync(path) && existsSync(path + SET_ASIDE) && existsSync(heirOf(path)) ? heirOf(path) : path;
}
