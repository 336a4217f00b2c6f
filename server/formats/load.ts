import { realpath } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { TOO_LARGE } from './decode.ts';
import { RulesFinder, Survey, whyUnreadable, type DiskFile } from './disk.ts';
import { realDisk, type FileSystem } from './file-system.ts';
import type { Extensions, LoadOptions, NamedBytes, ReadFile } from './format.ts';
import { withCopies } from './heirs.ts';
import { Loading, type Loaded } from './loading.ts';
import { areCompanions, isRulesFile } from './names.ts';
import type { ReadingCache } from './reading-cache.ts';
import { inZones } from './zones.ts';

const RULES_ALONE = 'these are the rules of a tile map. Name the map, and they are read with it.';

export interface DiskOptions extends LoadOptions {
  readonly disk?: FileSystem;
  /** Must always be used with the same extensions and leniency. */
  readonly cache?: ReadingCache;
  /** A folder whose areas replace those of the same id, or else join them. */
  readonly copies?: string;
  readonly onProgress?: (step: string) => void;
}

/** Reads files that are in memory. Each must be an area, or the rules of a tile map among them. */
export async function readAreas(
  files: readonly NamedBytes[],
  extensions: Extensions,
  options: LoadOptions = {},
): Promise<Loaded> {
  const loading = new Loading(extensions, options);
  const rulesFiles = files.filter(({ name }) => isRulesFile(name));
  for (const { name, bytes, parts } of inZones(files)) {
    const rules = rulesFiles.find((each) => areCompanions(each.name, name));
    if (isRulesFile(name)) loading.meetRules(name);
    else await loading.add({ name, shownAs: name, origin: 'named', bytes, rules, parts });
  }
  return loading.finish();
}

async function addFromDisk(
  loading: Loading,
  file: DiskFile & { readonly parts?: readonly DiskFile[] },
  shown: (name: string) => string,
  finder: RulesFinder,
  disk: FileSystem,
): Promise<void> {
  const shownAs = shown(file.name);
  if (isRulesFile(file.name)) return loading.meetRules(shownAs);
  const content = await disk.read(file.path).catch(whyUnreadable);
  if (typeof content === 'string') return loading.refuse(shownAs, content);
  const parts: (NamedBytes & ReadFile)[] = [];
  for (const { path, name } of file.parts ?? []) {
    const part = await disk.read(path).catch(whyUnreadable);
    if (typeof part === 'string') return loading.refuse(shown(name), part);
    if (part.oversized) return loading.refuse(shown(name), TOO_LARGE);
    parts.push({ name: shown(name), path, bytes: part.bytes });
  }
  const candidate = { name: file.name, shownAs, origin: file.origin, path: file.path, parts, ...content };
  const beside = await finder.beside(file.path);
  if (beside === undefined) return loading.add(candidate);
  const name = join(dirname(shownAs), beside);
  const path = join(dirname(file.path), beside);
  const rules = await disk.read(path).catch(whyUnreadable);
  if (typeof rules === 'string') return loading.refuse(name, rules);
  if (rules.oversized) return loading.refuse(name, TOO_LARGE);
  return loading.add({ ...candidate, rules: { name, path, bytes: rules.bytes } });
}

/** Reads files and folders. A file that is reached in two ways is read once. */
export async function loadAreas(
  paths: readonly string[],
  extensions: Extensions,
  options: DiskOptions = {},
): Promise<Loaded> {
  const { disk = realDisk, cache, onProgress } = options;
  const loading = new Loading(extensions, options);
  const areaFiles = new Set<string>();
  const finder = new RulesFinder(disk);
  for (const path of paths) {
    const { files, problems, skipped, folder } = await Survey.of(path, disk);
    // Among several paths, a name alone would not say which folder is meant.
    const shown = (name: string): string => (folder !== undefined && paths.length > 1 ? join(folder, name) : name);
    for (const problem of problems) loading.problems.push({ ...problem, file: shown(problem.file) });
    for (const name of skipped) loading.skipped.push(shown(name));

    let holdsAreas = problems.length > 0;
    const found = inZones(await withCopies(files, options.copies));
    for (const [index, file] of found.entries()) {
      onProgress?.(`Reading ${index + 1} of ${found.length}: ${shown(file.name)}`);
      const real = await realpath(file.path).catch(() => file.path);
      const before = loading.taken;
      if (!areaFiles.has(real)) await addFromDisk(loading, file, shown, finder, disk);
      if (loading.taken > before) areaFiles.add(real);
      holdsAreas ||= areaFiles.has(real);
    }
    if (!holdsAreas && folder !== undefined) loading.refuse(path, 'there are no area files in this folder.');
  }
  const [first] = paths;
  if (loading.taken === 0 && first !== undefined && isRulesFile(first)) loading.refuse(first, RULES_ALONE);
  cache?.forgetUnused();
  onProgress?.('Checking references');
  return loading.finish();
}
