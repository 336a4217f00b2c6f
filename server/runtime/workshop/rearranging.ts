import { lstat, mkdir, open, readdir, readFile, realpath, rename, rm } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { Survey } from '../../formats/disk.ts';
import { SET_ASIDE } from '../../formats/heirs.ts';
import { areaIdOfFile, isAreaList, isRulesFile } from '../../formats/names.ts';
import { zonePartOf } from '../../formats/zones.ts';
import type { Report } from '../../protocol/control.ts';
import { CannotChange, putBack, replaceFiles } from '../reloading/writing.ts';
import { isInside } from './files.ts';
import { Refused } from './refused.ts';

const INDEX = /^index(?:\.mini)?$/i;

const exists = async (path: string): Promise<boolean> => (await lstat(path).catch(() => undefined)) !== undefined;

/**
 * Changes to which files a world has. They are taken back unless the world accepts them, but never over a file
 * that someone has saved meanwhile.
 */
export class Rearrangement {
  readonly #folder: string;
  readonly #undoings: (() => Promise<void>)[] = [];

  private constructor(folder: string) {
    this.#folder = folder;
  }

  static async attempt(folder: string, steps: (files: Rearrangement) => Promise<Report>): Promise<Report> {
    await mkdir(folder, { recursive: true });
    const files = new Rearrangement(folder);
    let report: Report | undefined;
    try {
      report = await steps(files);
      return report;
    } finally {
      if (!report?.ok) for (const undo of files.#undoings.toReversed()) await undo();
    }
  }

  async create(path: string, content: string | Uint8Array): Promise<void> {
    if (await exists(path)) throw new Refused(`There is a file ${basename(path)} already.`);
    const file = await open(path, 'wx');
    try {
      await file.writeFile(content);
      await file.sync();
      await file.close();
    } catch (error) {
      await file.close();
      await rm(path);
      throw error;
    }
    this.#undoings.push(() => putBack([{ path, before: undefined, after: Buffer.from(content) }]));
  }

  /** Adds a file to its folder's `area.lst`, if there is one. */
  enlist(path: string): Promise<void> {
    return this.#editLists(dirname(path), isAreaList, (text) => {
      const entry = basename(path) + (text.includes('\r\n') ? '\r\n' : '\n');
      const end = text.search(/^[ \t]*\$/m);
      return end < 0 ? text.replace(/[^\n]$(?!\n)/, '$&\n') + entry : text.slice(0, end) + entry + text.slice(end);
    });
  }

  /** Sets aside the files of the area that `lead` begins, and has the lists name `heir` instead. */
  async supersede(lead: string, heir: string): Promise<string[]> {
    const zone = zonePartOf(lead) ? (await Survey.of(lead)).files.map(({ path }) => resolve(path)) : [];
    const rules = (await readdir(dirname(lead))).filter(
      (name) => isRulesFile(name) && areaIdOfFile(name) === areaIdOfFile(lead),
    );
    const names: string[] = [];
    for (const path of new Set([lead, ...zone, ...rules.map((name) => join(dirname(lead), name))])) {
      names.push(relative(this.#folder, await this.#setAside(path)));
      await this.relist(path, path === lead ? heir : undefined);
    }
    return names;
  }

  async #setAside(path: string): Promise<string> {
    await this.#mustHold(path);
    let aside = path + SET_ASIDE;
    for (let count = 2; await exists(aside); count++) aside = `${path}${SET_ASIDE}${count}`;
    await rename(path, aside);
    this.#undoings.push(async () => {
      if (!(await exists(path))) await rename(aside, path);
    });
    return aside;
  }

  /** Has the lists name `heir` in place of a file, or else nothing. */
  async relist(path: string, heir: string | undefined): Promise<void> {
    for (let folder = dirname(path); folder.length >= this.#folder.length; folder = dirname(folder)) {
      const isIt = (entry: string): boolean =>
        resolve(folder, Buffer.from(entry, 'latin1').toString().replaceAll('\\', '/')).toLowerCase() ===
        path.toLowerCase();
      const name = heir === undefined ? '' : Buffer.from(relative(folder, heir)).toString('latin1');
      const replaced = (entries: string): string =>
        isIt(entries.trim())
          ? entries.replace(entries.trim(), () => name)
          : entries.replace(/\S+/g, (entry) => (isIt(entry) ? name : entry));
      await this.#editLists(
        folder,
        (entry) => isAreaList(entry) || INDEX.test(entry),
        (text) => text.replace(/(?<=^(?:\xef\xbb\xbf)?)(?!\xef\xbb\xbf)[^#\r\n]+/gm, replaced),
      );
      if (folder === dirname(folder)) break;
    }
  }

  /** As Latin-1, so that every byte that is not changed stays as it is. */
  async #editLists(folder: string, isList: (name: string) => boolean, edit: (text: string) => string): Promise<void> {
    for (const name of (await readdir(folder)).filter(isList)) {
      const path = join(folder, name);
      await this.#mustHold(path);
      const before = await readFile(path);
      const after = Buffer.from(edit(before.toString('latin1')), 'latin1');
      if (after.equals(before)) continue;
      const changes = [{ path: await realpath(path), before, after }];
      await replaceFiles(changes).catch((error: unknown) => {
        throw error instanceof CannotChange ? new Refused(error.message) : error;
      });
      this.#undoings.push(() => putBack(changes));
    }
  }

  async #mustHold(path: string): Promise<void> {
    if (!(await isInside(this.#folder, path))) throw new Refused(`${basename(path)} is not in the world's folder.`);
  }
}
