import { readdir, realpath } from 'node:fs/promises';
import { basename, dirname, join, posix, resolve } from 'node:path';
import { codeOf, messageOf } from '../protocol/errors.ts';
import { decode } from './decode.ts';
import { realDisk, type FileSystem } from './file-system.ts';
import type { Problem } from './format.ts';
import { DEEPEST_FOLDER, MOST_FILES, pastLimit, TOO_MANY_FILES } from './limits.ts';
import {
  areaIdOfFile,
  areCompanions,
  belongsToWorld,
  isAreaList,
  isDataFolder,
  isNamedAsRom,
  isNamedAsYaml,
  isNeverAnArea,
  isRulesFile,
} from './names.ts';
import { fileError, quoted } from './problems.ts';
import { isPartFolder, zonePartOf } from './zones.ts';

export interface DiskFile {
  readonly path: string;
  /** Relative to the folder that was named, or as typed. */
  readonly name: string;
  /** A file that was named or listed must be an area. One that was only found need not be. */
  readonly origin: 'named' | 'found';
}

const INDEX = /^index(?:\.\w+)?$/i;
/** What a CircleMUD `lib` holds beside its world: players, mail and help, none of which is looked into. */
const BESIDE_WORLD = /^(?:etc|house|misc|mudmail|plr\w+|text)$/i;

export function whyUnreadable(error: unknown): string {
  const code = codeOf(error);
  if (code === 'ENOENT' || code === 'ENOTDIR') return 'there is no such file or folder.';
  if (code === 'EACCES' || code === 'EPERM') return 'you do not have permission to read this.';
  return `this could not be read: ${messageOf(error)}.`;
}

/** Finds the rules files beside maps, listing each folder once. */
export class RulesFinder {
  readonly #inFolder = new Map<string, string[]>();
  readonly #disk: FileSystem;

  constructor(disk = realDisk) {
    this.#disk = disk;
  }

  /** The name of the one beside this file, in whatever case it is written. */
  async beside(path: string): Promise<string | undefined> {
    const folder = dirname(path);
    const names =
      this.#inFolder.get(folder) ?? (await this.#disk.entries(folder).catch(() => [])).filter(isRulesFile).sort();
    this.#inFolder.set(folder, names);
    return names.find((name) => areCompanions(name, basename(path)));
  }
}

/** The folders of the world that a folder such as `zon` is part of. The zones come first, as they set the order. */
async function partFoldersBeside(folder: string): Promise<string[]> {
  if (!isPartFolder(resolve(folder))) return [];
  const entries = await readdir(join(folder, '..'), { withFileTypes: true }).catch(() => []);
  const folders = entries.filter((entry) => !entry.isFile() && isPartFolder(entry.name));
  return zonesFirst(folders.map(({ name }) => name).sort());
}

function zonesFirst(folders: readonly string[]): string[] {
  return folders.toSorted((a, b) => Number(b.toLowerCase() === 'zon') - Number(a.toLowerCase() === 'zon'));
}

/** The other files of a zone, which are beside this one or in the neighbouring folders. */
async function restOfZone(path: string, disk: FileSystem): Promise<DiskFile[]> {
  const own = dirname(path);
  const neighbours = (await partFoldersBeside(own)).map((name) => join(own, '..', name));
  const files: DiskFile[] = [];
  for (const folder of [own, ...neighbours.filter((each) => resolve(each) !== resolve(own))]) {
    for (const entry of await disk.entries(folder).catch(() => [])) {
      const part = zonePartOf(entry);
      if (!part || part === zonePartOf(path) || areaIdOfFile(entry) !== areaIdOfFile(path)) continue;
      files.push({ path: join(folder, entry), name: join(folder, entry), origin: 'named' });
    }
  }
  return files;
}

/** The files that one path stands for, in the order of loading. */
export class Survey {
  readonly files: DiskFile[] = [];
  readonly problems: Problem[] = [];
  readonly skipped: string[] = [];
  /** The folder that the names are relative to, if any. */
  folder: string | undefined;
  readonly #visited = new Set<string>();
  #entriesLeft = MOST_FILES;
  /** The name of the lists that a CircleMUD world's folders are read by. */
  #index = 'index';
  readonly #disk: FileSystem;

  private constructor(disk: FileSystem) {
    this.#disk = disk;
  }

  static async of(path: string, disk = realDisk): Promise<Survey> {
    const survey = new Survey(disk);
    try {
      const kind = await disk.stat(path);
      const isIndex = kind.isFile() && INDEX.test(basename(path));
      const folder = isIndex ? dirname(path) : path;
      const partFolders = isIndex || kind.isDirectory() ? await partFoldersBeside(folder) : [];
      if (partFolders.length > 1) {
        if (isIndex) survey.#index = basename(path).toLowerCase();
        survey.folder = join(folder, '..');
        for (const name of partFolders) await survey.#walk(join(survey.folder, name), `${name}/`);
        if (survey.#entriesLeft < 0) survey.#giveUp(path);
      } else if (kind.isDirectory()) {
        await survey.#walk(path, '');
        survey.folder = path;
        if (survey.#entriesLeft < 0) survey.#giveUp(path);
      } else if (!kind.isFile()) survey.problems.push(fileError(path, 'this is neither a file nor a folder.'));
      else if (isAreaList(path)) {
        await survey.#obey(path, basename(path));
        survey.folder = dirname(path);
      } else {
        survey.files.push({ path, name: path, origin: 'named' });
        if (zonePartOf(path)) survey.files.push(...(await restOfZone(path, disk)));
      }
    } catch (error) {
      survey.problems.push(fileError(path, whyUnreadable(error)));
    }
    return survey;
  }

  #giveUp(path: string): void {
    for (const list of [this.files, this.problems, this.skipped]) list.length = 0;
    this.problems.push(fileError(path, TOO_MANY_FILES));
  }

  async #walk(folder: string, prefix: string): Promise<void> {
    if (prefix.split('/').length - 1 > DEEPEST_FOLDER) this.#entriesLeft = -1;
    if (this.#entriesLeft < 0) return;
    const real = await realpath(folder);
    if (this.#visited.has(real)) return;
    this.#visited.add(real);
    const entries = await this.#disk.entries(folder);
    if (prefix !== '' && isDataFolder(entries)) return;
    this.#entriesLeft -= entries.length;
    if (this.#entriesLeft < 0) return;
    entries.sort(new Intl.Collator('en', { numeric: true }).compare);
    const list = entries.find(isAreaList);
    if (list !== undefined) {
      const listed = await this.#obey(join(folder, list), prefix + list);
      for (const entry of entries) {
        if (entry === list || listed.has(entry) || belongsToWorld(entry)) continue;
        const isUsed = isRulesFile(entry) && [...listed].some((map) => areCompanions(map, entry));
        if (!isUsed) this.skipped.push(prefix + entry);
      }
      return;
    }
    const subfolders: string[] = [];
    const isLib = entries.includes('world') && (await partFoldersBeside(join(folder, 'world', 'zon'))).length > 0;
    for (const entry of await this.#obeyIndex(folder, prefix, entries)) {
      const [path, name] = [join(folder, entry), prefix + entry];
      if (belongsToWorld(entry)) continue;
      const kind = await this.#disk.stat(path).catch(() => undefined);
      if (isNeverAnArea(entry) || (isLib && BESIDE_WORLD.test(entry))) this.skipped.push(name);
      else if (kind?.isDirectory()) subfolders.push(entry);
      // A link that leads nowhere is kept if it is named as an area, so that reading it says what is wrong.
      else if (kind ? kind.isFile() : isNamedAsYaml(entry) || isNamedAsRom(entry)) {
        this.files.push({ path, name, origin: 'found' });
      } else this.skipped.push(name);
    }
    for (const entry of zonesFirst(subfolders)) {
      await this.#walk(join(folder, entry), `${prefix}${entry}/`).catch((error: unknown) =>
        this.problems.push(fileError(prefix + entry, whyUnreadable(error))),
      );
    }
  }

  /** Takes the files of a CircleMUD `index`, if there is one, and gives the entries that it says nothing about. */
  async #obeyIndex(folder: string, prefix: string, entries: readonly string[]): Promise<readonly string[]> {
    const index = entries.find((entry) => entry.toLowerCase() === this.#index);
    if (index === undefined || !(isPartFolder(resolve(folder)) || entries.some(zonePartOf))) return entries;
    const listed = await this.#obey(join(folder, index), prefix + index);
    const zones = new Set([...listed].map(areaIdOfFile));
    return entries.filter((entry) => {
      if (entry === index || listed.has(entry)) return false;
      if (!zonePartOf(entry) || zones.has(areaIdOfFile(entry))) return true;
      this.skipped.push(prefix + entry);
      return false;
    });
  }

  /** Takes the files of an `area.lst` or an `index`, and gives the entries of its folder that it uses. */
  async #obey(listPath: string, file: string): Promise<Set<string>> {
    const folder = dirname(listPath);
    const entries = new Set(await this.#disk.entries(folder));
    const inAnyCase = new Map([...entries].map((entry) => [entry.toLowerCase(), entry]));
    const decoded = decode((await this.#disk.read(listPath)).bytes);
    if ('refusal' in decoded) this.problems.push(fileError(file, decoded.refusal));
    const used = new Set<string>();
    const text = 'text' in decoded ? decoded.text : '';
    const excess = pastLimit('list', { name: file, text });
    if (excess) this.problems.push(excess);
    for (const [index, line] of (excess ? '' : text).split('\n').entries()) {
      const whole = line.replace(/#.*/, '').trim().replaceAll('\\', '/');
      for (const word of inAnyCase.has(whole.toLowerCase()) ? [whole] : (whole.match(/\S+/g) ?? [])) {
        if (word.startsWith('$')) return used;
        const entry = entries.has(word) ? word : (inAnyCase.get(word.toLowerCase()) ?? posix.normalize(word));
        const path = join(folder, entry);
        used.add(entry.split('/')[0] ?? entry);
        if ((await this.#disk.stat(path).catch(() => undefined))?.isFile()) {
          this.files.push({ path, name: posix.join(posix.dirname(file), entry), origin: 'named' });
        } else {
          const message = `${quoted(word)} is listed, but there is no such file.`;
          this.problems.push({ severity: 'error', file, line: index + 1, message });
        }
      }
    }
    return used;
  }
}
