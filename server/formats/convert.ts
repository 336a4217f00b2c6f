import { mkdir, mkdtemp, readFile, realpath, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { labelOf, type AreaDef } from '../engine/definitions.ts';
import { isMapping } from '../engine/written.ts';
import type { DefPath, Extensions } from './format.ts';
import { loadAreas } from './load.ts';
import { isNeverAnArea } from './names.ts';
import { childOf } from './native/complaints.ts';
import { firstDifference } from './native/essence.ts';
import { writeArea } from './native/write.ts';
import { describeProblem, isError } from './problems.ts';

const LIST = 'area.lst';

export interface Conversion {
  /** The paths that the areas were read from. */
  readonly sources: readonly string[];
  readonly out: string;
  /** Replaces files that differ, unless they are sources. */
  readonly force: boolean;
  readonly schema: string;
  readonly onProgress: (step: string) => void;
}

/** With any refusal, no file has changed. */
export interface Converted {
  readonly refusals: readonly string[];
  readonly written: readonly string[];
  readonly unchanged: readonly string[];
}

const fileOf = ({ id }: AreaDef): string => `${id}.yaml`;
const refused = (refusals: readonly string[]): Converted => ({ refusals, written: [], unchanged: [] });

async function textIn(path: string): Promise<string | undefined> {
  return readFile(path, 'utf8').catch((error: unknown) => {
    if (isMapping(error) && error.code === 'ENOENT') return undefined;
    throw error;
  });
}

/**
 * The order of loading decides the start and who owns a vnum, so it is listed unless the names give it. A list that is
 * there already keeps its other files.
 */
function listFor(files: readonly string[], existing: string | undefined): string | undefined {
  const byName = files.toSorted((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  const needsNone = files.every((file, at) => file === byName[at] && !isNeverAnArea(file));
  if (existing === undefined) return needsNone ? undefined : `${files.join('\n')}\n$\n`;
  const lines = existing.split('\n').map((line) => line.trim());
  const end = lines.findIndex((line) => line.startsWith('$'));
  const listed = lines.slice(0, end < 0 ? undefined : end).filter((line) => line !== '');
  const ours = new Set(files);
  if (listed.filter((line) => ours.has(line)).join('\n') === files.join('\n')) return existing;
  return `${[...listed.filter((line) => !ours.has(line)), ...files].join('\n')}\n$\n`;
}

/** "rooms 3001 exits 2", with labels where there are any. */
function describePlace(area: AreaDef, path: DefPath): string {
  let part: unknown = area;
  const steps = path.map((step) => {
    part = childOf(part, step);
    if (typeof step === 'string') return step;
    return isMapping(part) && typeof part.id === 'string' ? labelOf(part.id) : step + 1;
  });
  return steps.join(' ');
}

async function lossesIn(folder: string, areas: readonly AreaDef[], extensions: Extensions): Promise<string[]> {
  const back = await loadAreas(
    areas.map((area) => join(folder, fileOf(area))),
    extensions,
  );
  const errors = back.problems.filter(isError);
  const copies = new Map(back.areas.map((area) => [area.id, area]));
  const losses = areas.flatMap((area) => {
    const copy = copies.get(area.id);
    const path = copy ? firstDifference(area, copy) : [];
    const what = path && (describePlace(area, path) || 'this area');
    return what === undefined ? [] : `${area.source.file}: the native format would not keep ${what} as it is.`;
  });
  const causes = errors.map((error) => describeProblem({ ...error, file: error.file.slice(folder.length + 1) }));
  return [...losses, ...causes.map((cause) => `Reading back ${cause}`)];
}

async function sourceFiles(areas: readonly AreaDef[], sources: readonly string[]): Promise<Set<string | undefined>> {
  const names = [LIST, ...areas.map(({ source }) => source.file)];
  const real = (path: string): Promise<string | undefined> => realpath(path).catch(() => undefined);
  const found = new Set<string | undefined>();
  for (const path of sources) {
    found.add(await real(path));
    const isFile = names.includes(path) && path !== LIST;
    const folder = path.toLowerCase().endsWith(LIST) ? dirname(path) : path;
    for (const name of isFile ? [] : names) found.add(await real(join(folder, name)));
  }
  return found;
}

/** Writes areas into a folder as native files, once reading those back has given the same definitions. */
export async function convertAreas(
  areas: readonly AreaDef[],
  extensions: Extensions,
  { sources, out, force, schema, onProgress }: Conversion,
): Promise<Converted> {
  const texts = new Map<string, string>();
  for (const [index, area] of areas.entries()) {
    onProgress(`Converting ${index + 1} of ${areas.length}: ${area.source.file}`);
    texts.set(fileOf(area), writeArea(area, schema));
  }
  const list = listFor([...texts.keys()], await textIn(join(out, LIST)));
  if (list !== undefined) texts.set(LIST, list);

  const originals = await sourceFiles(areas, sources);
  const [refusals, written, unchanged]: [string[], string[], string[]] = [[], [], []];
  for (const [name, text] of texts) {
    const path = join(out, name);
    const before = await textIn(path);
    (before === text ? unchanged : written).push(name);
    if (before === undefined || before === text) continue;
    if (originals.has(await realpath(path))) refusals.push(`${path} is one of the sources. Choose another --out.`);
    else if (!force) refusals.push(`${path} is there already, and differs. To replace it, add --force.`);
  }
  if (refusals.length > 0) return refused(refusals);

  await mkdir(out, { recursive: true });
  // Hidden, so that no server loads it, and on the same disk, so that each file arrives whole.
  const staging = await mkdtemp(join(out, '.converting-'));
  try {
    for (const [name, text] of texts) await writeFile(join(staging, name), text);
    onProgress('Reading the result back');
    const losses = await lossesIn(staging, areas, extensions);
    if (losses.length > 0) return refused(losses);
    for (const name of written) await rename(join(staging, name), join(out, name));
    return { refusals, written, unchanged };
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}
