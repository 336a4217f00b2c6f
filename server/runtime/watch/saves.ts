import { basename, dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import { Survey } from '../../formats/disk.ts';
import { areaIdOfFile, isNeverAnArea, isWalkthrough } from '../../formats/names.ts';
import type { WorldOptions } from '../../protocol/link.ts';
import { bundledAreas, copiesIn } from '../world-files.ts';

/** Vim makes and removes a file of this name, to see whether it may write in the folder. */
const VIM_PROBE = '4913';
const PROGRAM_FOLDER = /progs?$/i;
/** For a data folder that is the world's folder itself. */
const SERVER_FILE = /\.sqlite|^(?:audit\.(?:old\.)?jsonl|control\.json|running-areas$|history$)/;

/** A folder to watch, and which of its entries. */
export interface Root {
  readonly folder: string;
  takes(entry: string): boolean;
}

/** A named file is watched through its folder, as saving may replace it, and its rules lie beside it. */
async function rootsOfPath(path: string): Promise<Root[]> {
  const { folder, files } = await Survey.of(path);
  if (folder !== undefined) return [{ folder: resolve(folder), takes: () => true }];
  const takes = (entry: string): boolean => areaIdOfFile(entry) === areaIdOfFile(path) || PROGRAM_FOLDER.test(entry);
  return [path, ...files.map((file) => file.path)].map((file) => ({ folder: resolve(dirname(file)), takes }));
}

/** With no paths, the bundled world, and the copies of its areas that builders have made in the data folder. */
export async function rootsOf(paths: readonly string[], dataFolder: string): Promise<Root[]> {
  const copies: Root = { folder: dataFolder, takes: (entry) => entry === basename(copiesIn(dataFolder)) };
  const named = await Promise.all((paths.length > 0 ? paths : [bundledAreas()]).map(rootsOfPath));
  return [...named.flat(), copies];
}

/** Undefined for what lies outside. */
function stepsFrom(folder: string, path: string): string[] | undefined {
  const way = relative(folder, path);
  const steps = way.split(sep).filter((step) => step !== '');
  return steps[0] === '..' || isAbsolute(way) ? undefined : steps;
}

/** Whether a change to this file or folder could change an area. */
export function matters(path: string, roots: readonly Root[], dataFolder: string): boolean {
  if (isWalkthrough(path) || basename(path) === VIM_PROBE) return false;
  const inData = stepsFrom(dataFolder, path);
  if (SERVER_FILE.test(inData?.[0] ?? '')) return false;
  return roots.some((root) => {
    const steps = stepsFrom(root.folder, path);
    const holdsData = inData !== undefined && stepsFrom(dataFolder, root.folder) === undefined;
    if (!steps || holdsData || steps.some(isNeverAnArea)) return false;
    return steps[0] === undefined || root.takes(steps[0]);
  });
}

export interface SaveListener {
  noteChange(path: string): void;
  noteFault(error: unknown): void;
}

/** Resolves, once every folder is being watched, with the way to stop. */
export async function watchSaves(
  { paths, dataFolder }: Pick<WorldOptions, 'paths' | 'dataFolder'>,
  listener: SaveListener,
): Promise<() => Promise<void>> {
  const { watch } = await import('chokidar');
  const roots = await rootsOf(paths, dataFolder);
  const watcher = watch([...new Set(roots.map(({ folder }) => folder))], {
    ignoreInitial: true,
    ignorePermissionErrors: true,
    // `Settling` sees to saves in several steps, and has to hear of each step at once.
    atomic: false,
    ignored: (path) => !matters(resolve(path), roots, dataFolder),
  });
  watcher.on('all', (_event, path) => listener.noteChange(path)).on('error', (error) => listener.noteFault(error));
  await new Promise<void>((ready) => watcher.once('ready', ready));
  return () => watcher.close();
}
