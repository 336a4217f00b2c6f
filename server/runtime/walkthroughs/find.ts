import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { areaIdOfFile, loadAreas, type Extensions } from '../../formats/index.ts';
import { isAreaList, isNeverAnArea, isRulesFile, isWalkthrough, WALKTHROUGH_ENDING } from '../../formats/names.ts';

/** Notepad adds ".txt" to a name unasked. */
/** The areas that a walkthrough's name could mean, the likeliest first: `a.b.walkthrough` is for "a.b" or else "a". */
export function areaIdsFor(walkthrough: string): string[] {
  const parts = basename(walkthrough).replace(WALKTHROUGH_ENDING, '').normalize().toLowerCase().split('.');
  return parts.map((_, dropped) => parts.slice(0, parts.length - dropped).join('.'));
}

/** A folder that cannot be read is reported when its areas are loaded. */
async function entriesOf(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch((): string[] => []);
  return names
    .filter((name) => !isNeverAnArea(name))
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
    .map((name) => join(folder, name));
}

async function isFolder(path: string): Promise<boolean> {
  return (await stat(path).catch(() => undefined))?.isDirectory() ?? false;
}

/** The walkthroughs that are named, in the named folders, or beside the named areas. Each comes once. */
export async function findWalkthroughs(paths: readonly string[]): Promise<string[]> {
  const found: string[] = [];
  const visited = new Set<string>();
  async function visit(path: string): Promise<void> {
    const real = await realpath(path).catch(() => path);
    if (visited.has(real)) return;
    visited.add(real);
    if (await isFolder(path)) for (const entry of await entriesOf(path)) await visit(entry);
    else if (isWalkthrough(path)) found.push(path);
  }
  for (const path of paths) {
    if (isAreaList(path)) await visit(dirname(path));
    else if (isWalkthrough(path) || (await isFolder(path))) await visit(path);
    else {
      const beside = await entriesOf(dirname(path));
      const ids = new Set(beside.filter((entry) => !isWalkthrough(entry)).map(areaIdOfFile));
      const owner = (entry: string): string | undefined => areaIdsFor(entry).find((id) => ids.has(id));
      for (const entry of beside) if (isWalkthrough(entry) && owner(entry) === areaIdOfFile(path)) await visit(entry);
    }
  }
  return found;
}

/** The file of a walkthrough's area, told apart from a picture or notes of the same name. */
export async function areaFileBeside(walkthrough: string, extensions: Extensions): Promise<string | undefined> {
  const beside = (await entriesOf(dirname(walkthrough))).filter(
    (entry) => !isWalkthrough(entry) && !isRulesFile(entry),
  );
  const candidates = areaIdsFor(walkthrough).flatMap((id) => beside.filter((entry) => areaIdOfFile(entry) === id));
  if (candidates.length > 1) {
    for (const path of candidates) if ((await loadAreas([path], extensions)).areas.length > 0) return path;
  }
  return candidates[0];
}
