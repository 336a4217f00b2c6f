import { closeSync, mkdirSync, openSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { AreaDef, AreaSource, RoomDef } from '../../engine/index.ts';
import { failedTo } from '../../store/errors.ts';

const INDEX = 'index.json';
const ROOMS_IN_A_LINE = 100;
const indexSchema = z.object({
  gateway: z.string(),
  sources: z.array(z.tuple([z.string(), z.object({ file: z.string(), format: z.string(), fingerprint: z.string() })])),
});
// Read back only by the run of the server that wrote it, so it is no stored format and needs no closer check.
const areaSchema = z.custom<AreaDef>((value) => typeof value === 'object');
const roomsSchema = z.custom<RoomDef[]>(Array.isArray);

const fileOf = (id: string, { fingerprint }: AreaSource): string =>
  `${encodeURIComponent(`${id} ${fingerprint}`)}.json`;

/** The area, and then its rooms a few at a time: as one text, a large area would take twice its size to write. */
function* partsOf(area: AreaDef): Generator {
  const { rooms } = area;
  yield { ...area, rooms: [] };
  for (let at = 0; at < rooms.length; at += ROOMS_IN_A_LINE) yield rooms.slice(at, at + ROOMS_IN_A_LINE);
}

function areaFrom([first, ...rest]: readonly unknown[]): AreaDef {
  const area = areaSchema.parse(first);
  return { ...area, rooms: area.rooms.concat(rest.flatMap((rooms) => roomsSchema.parse(rooms))) };
}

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
      const { gateway, sources } = indexSchema.parse(this.#read(INDEX)[0]);
      return new Map(gateway === this.#gateway ? sources : []);
    } catch {
      return new Map();
    }
  }

  areas(): AreaDef[] {
    return [...this.sources()].map(([id, source]) => areaFrom(this.#read(fileOf(id, source))));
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
    for (const [file, area] of wanted) if (!kept.has(file)) this.#write(file, partsOf(area));
    this.#write(INDEX, [{ gateway: this.#gateway, sources: areas.map(({ id, source }) => [id, source]) }]);
    for (const file of readdirSync(this.#folder))
      if (file !== INDEX && !wanted.has(file)) rmSync(join(this.#folder, file));
  }

  #read(file: string): unknown[] {
    const lines = readFileSync(join(this.#folder, file), 'utf8').trimEnd().split('\n');
    return lines.map((line): unknown => JSON.parse(line));
  }

  /** A line of JSON for each value. */
  #write(file: string, values: Iterable<unknown>): void {
    const path = join(this.#folder, file);
    const handle = openSync(`${path}.new`, 'w');
    try {
      for (const value of values) writeFileSync(handle, `${JSON.stringify(value)}\n`);
    } finally {
      closeSync(handle);
    }
    renameSync(`${path}.new`, path);
  }
}
