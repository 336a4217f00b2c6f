import { open, readdir, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { LARGEST_FILE } from './decode.ts';

const HEAD_SIZE = 64 * 1024;

export interface Content {
  /** Of a file that is too large, only enough to tell what kind it is. */
  readonly bytes: Uint8Array;
  readonly oversized: boolean;
}

/** What the loader asks of the disk. Each fails as Node's own functions do. */
export interface FileSystem {
  entries(folder: string): Promise<string[]>;
  stat(path: string): Promise<{ isFile(): boolean; isDirectory(): boolean }>;
  read(path: string): Promise<Content>;
}

export async function readBytes(path: string): Promise<Content> {
  const handle = await open(path);
  try {
    const oversized = (await handle.stat()).size > LARGEST_FILE;
    const bytes = oversized ? (await handle.read(Buffer.alloc(HEAD_SIZE))).buffer : await handle.readFile();
    return { bytes, oversized };
  } finally {
    await handle.close();
  }
}

export const realDisk: FileSystem = {
  entries: (folder) => readdir(folder),
  stat: (path) => stat(path),
  read: readBytes,
};

/** Where a file is or would be, with every link followed. */
export function realPathOf(path: string): Promise<string> {
  const full = resolve(path);
  return realpath(full).catch(async () =>
    dirname(full) === full ? full : join(await realPathOf(dirname(full)), basename(full)),
  );
}

/** The disk as it would be with these files, by real path. One with no bytes is gone. */
export function diskWith(proposed: ReadonlyMap<string, Uint8Array | undefined>): FileSystem {
  async function proposedAt(path: string): Promise<Uint8Array | undefined> {
    const real = await realPathOf(path);
    const bytes = proposed.get(real);
    if (proposed.has(real) && !bytes) throw Object.assign(new Error(`${path} is to be removed`), { code: 'ENOENT' });
    return bytes;
  }
  return {
    async entries(folder) {
      const real = await realPathOf(folder);
      const names = new Set(await readdir(folder));
      for (const [path, bytes] of proposed) {
        if (dirname(path) !== real) continue;
        if (bytes) names.add(basename(path));
        else names.delete(basename(path));
      }
      return [...names];
    },
    async stat(path) {
      return (await proposedAt(path)) ? { isFile: () => true, isDirectory: () => false } : stat(path);
    },
    async read(path) {
      const bytes = await proposedAt(path);
      return bytes ? { bytes, oversized: bytes.length > LARGEST_FILE } : readBytes(path);
    },
  };
}
