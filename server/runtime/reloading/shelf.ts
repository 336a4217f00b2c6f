import { mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { readIfThere } from './writing.ts';

/** Where a history keeps its bytes, by name. */
export interface Shelf {
  names(): Promise<string[]>;
  /** None for what is missing or damaged. */
  get(name: string): Promise<Uint8Array | undefined>;
  put(name: string, bytes: Uint8Array): Promise<void>;
  remove(name: string): Promise<void>;
}

export function shelfInMemory(): Shelf {
  const kept = new Map<string, Uint8Array>();
  return {
    names: async () => [...kept.keys()],
    get: async (name) => kept.get(name),
    put: async (name, bytes) => void kept.set(name, bytes),
    remove: async (name) => void kept.delete(name),
  };
}

const ENDING = '.gz';
const pack = promisify(gzip);
const unpack = promisify(gunzip);

/** Nothing here waits for the disk or compresses on the world's loop. */
export function shelfInFolder(folder: string): Shelf {
  const pathOf = (name: string): string => join(folder, name + ENDING);
  return {
    async names() {
      const entries = await readdir(folder).catch((): string[] => []);
      return entries.filter((entry) => entry.endsWith(ENDING)).map((entry) => entry.slice(0, -ENDING.length));
    },
    async get(name) {
      const packed = await readIfThere(pathOf(name));
      return packed && unpack(packed).catch(() => undefined);
    },
    async put(name, bytes) {
      const path = pathOf(name);
      await mkdir(folder, { recursive: true, mode: 0o700 });
      await writeFile(`${path}.new`, await pack(bytes, { level: 1 }));
      await rename(`${path}.new`, path);
    },
    remove: (name) => rm(pathOf(name), { force: true }),
  };
}
