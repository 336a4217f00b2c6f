import type { AreaDef } from '../../engine/index.ts';
import { diskWith, realDisk } from '../../formats/file-system.ts';
import type { Problem } from '../../formats/format.ts';
import { areaIdOfFile } from '../../formats/index.ts';
import { ReadingCache } from '../../formats/reading-cache.ts';
import { loadWorld, textOf, type AreaText, type Sources, type WorldFiles } from '../world-files.ts';

export interface ReadRequest {
  /** Of the areas in play. */
  readonly loaded: Sources;
  /** To be read in place of what is on disk, by real path. */
  readonly proposed?: ReadonlyMap<string, Uint8Array | undefined>;
  /** The areas to report on even if they have not changed. */
  readonly also?: readonly string[];
}

/** The world's files as they are now. It holds little of unchanged areas, so that the loop's work follows the change. */
export interface FreshAreas {
  /** Of all areas that could be read, wholly or in part. */
  readonly ids: readonly string[];
  readonly changed: readonly AreaDef[];
  readonly texts: readonly AreaText[];
  /** All errors, and the warnings of the areas in `texts`. */
  readonly problems: readonly Problem[];
}

/** A string says why nothing could be read. It takes one request at a time. */
export type AreaReader = (request: ReadRequest) => Promise<FreshAreas | string>;

/** Reads on the thread that calls it, and parses only the files that have changed since it last did. */
export function readerOf(files: WorldFiles): AreaReader {
  const cache = new ReadingCache();
  return async ({ loaded, proposed, also = [] }) => {
    const disk = proposed ? diskWith(proposed) : realDisk;
    const { areas, problems, readings } = await loadWorld(files, loaded, { disk, cache });
    const changed = areas.filter(({ id, source }) => {
      const old = loaded.get(id);
      return old?.fingerprint !== source.fingerprint || old.file !== source.file;
    });
    const reported = new Set([...changed.map(({ id }) => id), ...also]);
    return {
      ids: areas.map(({ id }) => id),
      changed,
      texts: readings.filter(({ area }) => reported.has(area.id)).map(textOf),
      problems: problems.filter(({ severity, file }) => severity === 'error' || reported.has(areaIdOfFile(file))),
    };
  };
}
