import { readFile, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve, sep } from 'node:path';
import type { AreaDef } from '../../engine/index.ts';
import { decode } from '../../formats/decode.ts';
import { Survey } from '../../formats/disk.ts';
import { orHeir } from '../../formats/heirs.ts';
import { isNamedAsYaml } from '../../formats/names.ts';
import { fingerprintOf } from '../reloader.ts';
import { bundledAreas, type WorldPlace } from '../world-files.ts';
import { Refused } from './refused.ts';

export interface AreaFile {
  readonly path: string;
  /** The world's folder that holds it. */
  readonly folder: string;
  /** It belongs to the package, and is never written. */
  readonly isBundled: boolean;
}

export interface Source {
  readonly text: string;
  readonly fingerprint: string;
  /** Gives a text the line ends and the mark that the file has. */
  readonly styled: (text: string) => string;
}

const realOf = (path: string): Promise<string | undefined> => realpath(path).catch(() => undefined);

export async function isInside(folder: string, path: string): Promise<boolean> {
  const [outer, inner] = [await realOf(folder), await realOf(path)];
  return outer !== undefined && inner !== undefined && join(inner, sep).startsWith(join(outer, sep));
}

async function isPackaged(path: string): Promise<boolean> {
  return ((await realOf(path)) ?? path).split(sep).includes('node_modules');
}

export const isNative = ({ source }: AreaDef): boolean => source.format === 'native' && isNamedAsYaml(source.file);

/** Finds the files of a world, and none that a link or a list leads to outside it. */
export class WorldFolder {
  readonly #place: WorldPlace;
  /** For each path, the folder that its areas' names are relative to. None for a file that is named by itself. */
  #folders: Promise<(string | undefined)[]> | undefined;

  constructor(place: WorldPlace) {
    this.#place = place;
  }

  async find({ source: { file } }: AreaDef): Promise<AreaFile | undefined> {
    const { paths, copies } = this.#place;
    if (paths.length === 0) {
      for (const folder of copies === undefined ? [bundledAreas()] : [bundledAreas(), copies]) {
        const path = resolve(folder, file);
        if (await isInside(folder, path)) return { path, folder, isBundled: folder !== copies };
      }
    }
    if (paths.some((path) => path === file || orHeir(path) === file)) {
      return { path: resolve(file), folder: dirname(resolve(file)), isBundled: await isPackaged(file) };
    }
    for (const folder of (await this.#named()).filter((each) => each !== undefined)) {
      const path = resolve(folder, file);
      if (await isInside(folder, path)) return { path, folder, isBundled: await isPackaged(path) };
    }
    return undefined;
  }

  async locate(area: AreaDef): Promise<AreaFile> {
    const file = await this.find(area);
    if (!file) throw new Refused(`${area.source.file} is missing, or is not in the world's folder.`);
    return file;
  }

  /** Where a new area goes. */
  async home(): Promise<string> {
    const path = this.#place.paths[(await this.#named()).findIndex((folder) => folder !== undefined)];
    if (path === undefined || (await isPackaged(path))) return this.copies();
    return resolve((await stat(path)).isDirectory() ? path : dirname(path));
  }

  /** Where the owner's copies of bundled areas go. */
  copies(): string {
    const { paths, copies } = this.#place;
    if (paths.length === 0 && copies !== undefined) return copies;
    throw new Refused('This world has no folder of its own to write in. Start it on one, as "mudwright init" makes.');
  }

  #named(): Promise<(string | undefined)[]> {
    const folderOf = async (path: string): Promise<string | undefined> => {
      const { folder } = await Survey.of(path);
      return folder === undefined ? undefined : resolve(folder);
    };
    return (this.#folders ??= Promise.all(this.#place.paths.map(folderOf)));
  }
}

export async function readSource(path: string): Promise<Source> {
  const bytes = (await stat(path)).isFile() ? await readFile(path) : undefined;
  const decoded = bytes && decode(bytes);
  if (!decoded || !('text' in decoded)) throw new Refused(`${basename(path)} cannot be shown as text.`);
  const mark = bytes.toString('utf8', 0, 3) === '\uFEFF' ? '\uFEFF' : '';
  const lineEnd = bytes[bytes.indexOf('\n') - 1] === '\r'.charCodeAt(0) ? '\r\n' : '\n';
  return {
    text: decoded.text,
    fingerprint: fingerprintOf(bytes),
    styled: (text) => mark + text.replace(/^\uFEFF/, '').replaceAll(/\r?\n/g, lineEnd),
  };
}
