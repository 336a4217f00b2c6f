import { existsSync } from 'node:fs';
import { basename, dirname, sep } from 'node:path';
import { realPathOf } from '../../formats/file-system.ts';
import { isAreaList } from '../../formats/names.ts';
import { zonePartOf, isPartFolder } from '../../formats/zones.ts';
import { NO_AREA, type AreaHistory, type Deed, type KeptFile, type Version } from './history.ts';
import { CannotChange, type FileChange } from './writing.ts';

export interface Undoing extends Omit<Deed, 'who'> {
  readonly changes: readonly FileChange[];
  /** For the builder, once it is done. */
  readonly lines: readonly string[];
}

const isWithin = (file: string, place: string): boolean => file === place || file.startsWith(place + sep);
const nameOf = ({ path }: KeptFile): string => basename(path);
const contentOf = ({ files }: Version): string => files.map(({ fingerprint }) => fingerprint).join();

/** A list stands for its folder, and a part of a CircleMUD world for that world. */
function folderOf(path: string): string {
  const named =
    isAreaList(path) || zonePartOf(path) || /^index(?:\.\w+)?$/i.test(basename(path)) ? dirname(path) : path;
  return isPartFolder(named) ? dirname(named) : named;
}

/** `own` are the files that the area is loaded from now: the rules beside a map that was named alone count too. */
async function checkPlace(path: string, places: readonly string[], own: readonly KeptFile[]): Promise<void> {
  const file = await realPathOf(path);
  const roots = await Promise.all(places.map((place) => realPathOf(folderOf(place))));
  if (file.split(sep).includes('node_modules')) {
    throw new CannotChange(`${basename(path)} belongs to an installed package, which is never changed.`);
  }
  const lead = own[0] && (await realPathOf(own[0].path));
  const isCompanion = lead !== undefined && roots.includes(lead) && dirname(lead) === dirname(file);
  if (!isCompanion && !roots.some((root) => isWithin(file, root))) {
    throw new CannotChange(`${basename(path)} is not in the world's folder.`);
  }
}

/** A name that the loader passes over. */
function spareName(path: string): string {
  let spare = `${path}.bak`;
  for (let count = 2; existsSync(spare); count++) spare = `${path}.bak${count}`;
  return spare;
}

function targetOf(id: string, latest: Version, versions: readonly Version[]): Version | undefined {
  if (latest.previous === NO_AREA) return undefined;
  if (latest.previous === undefined) throw new CannotChange(`There is nothing to undo: ${id} has no earlier version.`);
  const target = versions.find(({ number }) => number === latest.previous);
  if (!target) throw new CannotChange(`Version ${latest.previous} of ${id} is no longer kept.`);
  const [[now], [then]] = [latest.files, target.files];
  if (now && then && !latest.files.some((file) => nameOf(file) === nameOf(then))) {
    throw new CannotChange(`Before this, ${id} was in ${nameOf(then)}. Undo does not go back past a change of file.`);
  }
  return target;
}

/** What to write to go one version back. `places` are the world's paths, outside which nothing is written. */
export async function planUndo(history: AreaHistory, id: string, places: readonly string[]): Promise<Undoing> {
  const versions = await history.versions(id);
  const latest = versions.at(-1);
  if (!latest) throw new CannotChange(`There is nothing to undo: ${id} has no history.`);
  const target = targetOf(id, latest, versions);
  const wanted = target?.files ?? [];
  if (target && target.fingerprint !== latest.fingerprint && contentOf(target) === contentOf(latest)) {
    throw new CannotChange(`The last change to ${id} was to a program file, and those are not kept in the history.`);
  }
  const changes: FileChange[] = [];
  const asides: string[] = [];
  for (const file of wanted) {
    const now = latest.files.find((each) => nameOf(each) === nameOf(file));
    const text = await history.bytesOf(id, file);
    changes.push({ area: id, file: (now ?? file).path, text, expected: now?.fingerprint });
  }
  const leaving = latest.files.filter((file) => !wanted.some((each) => nameOf(each) === nameOf(file)));
  for (const file of leaving) changes.push({ area: id, file: file.path, text: undefined, expected: file.fingerprint });
  for (const { file } of changes) await checkPlace(file, places, latest.files);
  for (const file of leaving) {
    const spare = spareName(await realPathOf(file.path));
    changes.push({ area: id, file: spare, text: await history.bytesOf(id, file), expected: undefined });
    asides.push(`${nameOf(file)} has been set aside as ${basename(spare)}.`);
  }
  const outcome = target && wanted.length > 0 ? `back to version ${target.number}` : 'removed again';
  return {
    changes,
    summary: `undo: ${outcome}`,
    lineage: { previous: target?.previous },
    lines: [`Undone: ${id} is ${outcome}.`, ...asides],
  };
}
