import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { AreaDef, AreaSource } from '../../engine/index.ts';
import { failedTo } from '../../store/errors.ts';

const INDEX = 'index.json';
const indexSchema = z.object({
  gateway: z.string(),
  sources: z.array(z.tuple([z.string(), z.object({ file: z.string(), format: z.string(), fingerprint: z.string() })])),
});
// Read back only by the run of the server that wrote it, so it is no stored format and needs no closer check.
const areaSchema = z.custom<AreaDef>((value) => typeof value === 'object');

const fileOf = (id: string, { fingerprint }: AreaSource): string =>
  `${encodeURIComponent(`${id} ${fingerprint}`)}.json`;

/** A copy of the areas in play. A world that has to be replaced while a file is broken starts from it. */
export class RunningAreas {
  readonly #folder: string;
  readonly #gateway: string;

  constructor(dataFolder: string, gateway: string) {
    this.#folder = join(dataFolder, 'running-areas');
    this.#gateway = gateway;
  }

  /** By id. Empty unless an earlier world of this gateway left them. */
  sources(): Map<string, AreaSource> {
    try {
      const { gateway, sources } = indexSchema.parse(this.#read(INDEX));
      return new Map(gateway === this.#gateway ? sources : []);
    } catch {
      return new Map();
    }
  }

  areas(): AreaDef[] {
    return [...this.sources()].map(([id, source]) => areaSchema.parse(this.#read(fileOf(id, source))));
  }

  /** Play needs no copy, so a failure is only returned, in words. It leaves no copy rather than an outdated one. */
  keep(areas: readonly AreaDef[]): string | undefined {
    try {
      this.#update(areas);
      return undefined;
    } catch (error) {
      this.#discard();
      return failedTo(`write in ${this.#folder}`, error).message;
    }
  }

  #discard(): void {
    try {
      rmSync(this.#folder, { recursive: true, force: true });
    } catch {
      // The failure that led here is reported, and this has the same cause.
    }
  }

  /** Writes only the areas that are new to it. */
  #update(areas: readonly AreaDef[]): void {
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    const kept = new Set([...this.sources()].map(([id, source]) => fileOf(id, source)));
    const wanted = new Map(areas.map((area) => [fileOf(area.id, area.source), area]));
    for (const [file, area] of wanted) if (!kept.has(file)) this.#write(file, area);
    this.#write(INDEX, { gateway: this.#gateway, sources: areas.map(({ id, source }) => [id, source]) });
    for (const file of readdirSync(this.#folder))
      if (file !== INDEX && !wanted.has(file)) rmSync(join(this.#folder, file));
  }

  #read(file: string): unknown {
    return JSON.parse(readFileSync(join(this.#folder, file), 'utf8'));
  }

  #write(file: string, value: unknown): void {
    const path = join(this.#folder, file);
    writeFileSync(`${path}.new`, JSON.stringify(value));
    renameSync(`${path}.new`, path);
  }
}
