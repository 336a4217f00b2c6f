import { readFile, realpath, stat } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.ico': 'image/x-icon',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
};
const COMPRESSIBLE = /^text|json|svg/;

export interface PageFile {
  readonly type: string;
  /** Changes when the file does. */
  readonly tag: string;
  readonly body: Buffer;
  readonly gzipped: Buffer | undefined;
}

/** The built page's files, each read and compressed once until it is built again. */
export class PageFiles {
  readonly #folder: string;
  readonly #known = new Map<string, PageFile>();

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** Undefined for anything but a readable file inside the folder. */
  async find(urlPath: string): Promise<PageFile | undefined> {
    try {
      const root = (await realpath(this.#folder)) + sep;
      const path = await realpath(join(root, decodeURIComponent(urlPath)));
      return path.startsWith(root) ? await this.#read(path) : undefined;
    } catch {
      return undefined;
    }
  }

  async #read(path: string): Promise<PageFile> {
    const { size, mtimeMs } = await stat(path);
    const tag = `W/"${size}-${mtimeMs}"`;
    const known = this.#known.get(path);
    if (known?.tag === tag) return known;
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    const body = await readFile(path);
    const file = { type, tag, body, gzipped: COMPRESSIBLE.test(type) ? await promisify(gzip)(body) : undefined };
    this.#known.set(path, file);
    return file;
  }
}
