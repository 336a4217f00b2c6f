import { basename, resolve } from 'node:path';
import { z } from 'zod';
import type { AreaText } from '../world-files.ts';
import { shelfInMemory, type Shelf } from './shelf.ts';
import { CannotChange, fingerprintOf } from './writing.ts';

/** As a version's `previous`: before it there was no such area. */
export const NO_AREA = 0;

const INDEX = '.json';
const LONGEST_SUMMARY = 200;

const versionSchema = z.object({
  number: z.number(),
  who: z.string(),
  when: z.string(),
  summary: z.string(),
  /** The area's. A version with none is its removal. */
  fingerprint: z.string().optional(),
  files: z.array(z.object({ path: z.string(), fingerprint: z.string().regex(/^[\da-f]+$/) })),
  /** The version that an undo of this one brings back. */
  previous: z.number().optional(),
});
const indexSchema = z.object({ id: z.string(), versions: z.array(versionSchema) });

export type Version = z.infer<typeof versionSchema>;
export type KeptFile = Version['files'][number];

export interface Deed {
  readonly who: string;
  readonly summary: string;
  /** Where it is not the version before: an undo takes over that of the version which it restores. */
  readonly lineage?: Pick<Version, 'previous'>;
}

/** An id comes from a file's name, so it may be long or hold anything. */
const keyOf = (id: string): string =>
  `${id.replaceAll(/[^a-z\d]/g, '').slice(0, 30)}-${fingerprintOf(Buffer.from(id)).slice(0, 12)}`;
const copyOf = (id: string, { fingerprint }: KeptFile): string => `${keyOf(id)}.${fingerprint}`;
const namesOf = (files: readonly KeptFile[]): string => files.map(({ path }) => basename(path)).join('/');
const pathsOf = (files: readonly KeptFile[]): string => files.map(({ path }) => path).join('\0');
const oneLine = (text: string): string =>
  text.slice(0, LONGEST_SUMMARY).replaceAll(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, ' ');

/** The applied versions of each area, with their files' bytes. It takes one call at a time. */
export class AreaHistory {
  readonly #most: number;
  readonly #shelf: Shelf;

  constructor(most: number, shelf = shelfInMemory()) {
    this.#most = most;
    this.#shelf = shelf;
  }

  /** Oldest first. */
  async versions(id: string): Promise<Version[]> {
    return (await this.#index(keyOf(id) + INDEX))?.versions ?? [];
  }

  async bytesOf(id: string, file: KeptFile): Promise<Uint8Array> {
    const bytes = await this.#shelf.get(copyOf(id, file));
    if (bytes && fingerprintOf(bytes) === file.fingerprint) return bytes;
    throw new CannotChange(`The history's copy of that version of ${basename(file.path)} is missing or damaged.`);
  }

  /** Notes whatever differs from when the world last ran. */
  async begin(texts: readonly AreaText[], who: string): Promise<void> {
    const deed = { who, summary: 'loaded at start' };
    const loaded = new Set(texts.map(({ id }) => keyOf(id) + INDEX));
    for (const name of await this.#shelf.names()) {
      const index = name.endsWith(INDEX) && !loaded.has(name) && (await this.#index(name));
      if (index) await this.record(index.id, undefined, { who, summary: 'gone at start' });
    }
    for (const text of texts) await this.record(text.id, text, deed);
  }

  /** With no text, the area was removed. `wasAbsent` says that it was not in the running world before. */
  async record(id: string, text: AreaText | undefined, deed: Deed, { wasAbsent = false } = {}): Promise<void> {
    const versions = await this.versions(id);
    const latest = versions.at(-1);
    const copies = (text?.files ?? []).map(({ path, bytes }) => ({
      bytes,
      file: { path: resolve(path), fingerprint: fingerprintOf(bytes) },
    }));
    const files = copies.map(({ file }) => file);
    if (latest && latest.fingerprint === text?.fingerprint && namesOf(latest.files) === namesOf(files)) {
      // The folder may have been moved, which makes no new version.
      if (pathsOf(latest.files) !== pathsOf(files)) await this.#keep(id, versions.with(-1, { ...latest, files }));
      return;
    }
    for (const { file, bytes } of copies) await this.#shelf.put(copyOf(id, file), bytes);
    const { previous } = deed.lineage ?? { previous: latest?.number ?? (wasAbsent ? NO_AREA : undefined) };
    const version: Version = {
      number: (latest?.number ?? 0) + 1,
      who: oneLine(deed.who),
      when: new Date().toISOString(),
      summary: oneLine(deed.summary),
      fingerprint: text?.fingerprint,
      files,
      previous,
    };
    await this.#keep(id, [...versions, version]);
  }

  async #keep(id: string, all: readonly Version[]): Promise<void> {
    const versions = all.slice(-this.#most);
    await this.#shelf.put(keyOf(id) + INDEX, Buffer.from(JSON.stringify({ id, versions })));
    const needed = new Set(versions.flatMap(({ files }) => files.map(({ fingerprint }) => fingerprint)));
    for (const file of all.slice(0, -this.#most).flatMap(({ files }) => files)) {
      if (!needed.has(file.fingerprint)) await this.#shelf.remove(copyOf(id, file));
    }
  }

  /** A damaged one counts as none, so that it never stands in the way of a reload. */
  async #index(name: string): Promise<z.infer<typeof indexSchema> | undefined> {
    const bytes = await this.#shelf.get(name);
    try {
      return bytes && indexSchema.parse(JSON.parse(new TextDecoder().decode(bytes)));
    } catch {
      return undefined;
    }
  }
}
