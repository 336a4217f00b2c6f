import { Worker } from 'node:worker_threads';
import {
  applyReload,
  describePlan,
  didYouMean,
  isRefusal,
  planReload,
  type AreaDef,
  type AreaSource,
  type SettingValues,
  type Settlement,
  type World,
} from '../engine/index.ts';
import { areaIdOfFile } from '../formats/index.ts';
import type { Problem } from '../formats/format.ts';
import type { Report } from '../protocol/control.ts';
import { counted, plain } from '../protocol/text.ts';
import type { View } from '../protocol/views.ts';
import { prepareFor } from './rules.ts';
import { problemLines } from './world-files.ts';

/** The world's files as they are now. */
export interface FreshAreas {
  /** Of all areas that could be read, wholly or in part. */
  readonly ids: readonly string[];
  /** Just those that differ from the loaded ones, so that the loop's share of the work follows the change. */
  readonly changed: readonly AreaDef[];
  readonly problems: readonly Problem[];
}

/** Takes the sources of the loaded areas, by id. A string says why nothing could be read. */
export type AreaReader = (loaded: ReadonlyMap<string, AreaSource>) => Promise<FreshAreas | string>;

/** Reads and checks the files on a thread, while everyone plays on. */
export function readerOnThread(paths: readonly string[], settings: SettingValues, lenient = false): AreaReader {
  return (loaded) => {
    const thread = new Worker(new URL('reading-thread.js', import.meta.url));
    return new Promise<FreshAreas | string>((resolve, reject) => {
      thread.once('message', resolve).once('error', reject).postMessage({ paths, lenient, settings, loaded });
    }).finally(() => void thread.terminate());
  };
}

export function reportView({ lines }: Report): View {
  return { kind: 'page', topic: 'staff', text: lines.join('\n') };
}

function describeSettlement({ playersMoved, thingsMoved }: Settlement): string[] {
  if (playersMoved + thingsMoved === 0) return [];
  return [`${counted(playersMoved, 'player')} and ${counted(thingsMoved, 'thing')} were moved somewhere safe.`];
}

/** Read, check, plan, swap: all of it or none, and one reload at a time. */
export class Reloader {
  readonly #world: World;
  readonly #read: AreaReader;
  #last: Promise<unknown> = Promise.resolve();

  constructor(world: World, read: AreaReader) {
    this.#world = world;
    this.#read = read;
  }

  /** `area` is an id or a file's name. Without it, all files count. */
  reload(area: string | undefined): Promise<Report> {
    const report = this.#last.then(async () => {
      const loaded = new Map([...this.#world.atlas.areas].map(([id, { source }]) => [id, source]));
      const fresh = await this.#read(loaded);
      if (typeof fresh === 'string') return { ok: false, lines: [fresh, 'Nothing was changed.'] };
      await prepareFor(fresh.changed, this.#world.rules);
      return this.#swapIn(fresh, area);
    });
    this.#last = report.catch(() => undefined);
    return report;
  }

  #swapIn(fresh: FreshAreas, named: string | undefined): Report {
    const { atlas } = this.#world;
    const known = new Set([
      ...atlas.areas.keys(),
      ...fresh.ids,
      ...fresh.problems.map(({ file }) => areaIdOfFile(file)),
    ]);
    const only = named === undefined || known.has(named.toLowerCase()) ? named?.toLowerCase() : areaIdOfFile(named);
    if (only !== undefined && !known.has(only)) {
      return { ok: false, lines: [`There is no area "${named}".${didYouMean(only, known)}`] };
    }
    const isWanted = (id: string): boolean => only === undefined || id === only;
    const isUntouched = (id: string): boolean =>
      fresh.ids.includes(id) && !fresh.changed.some((area) => area.id === id);

    // An error in a file that nobody has touched comes from the change, as when its exit has lost a room.
    const errors = fresh.problems.filter(({ severity, file }) => {
      const id = areaIdOfFile(file);
      return severity === 'error' && (isWanted(id) || isUntouched(id));
    });
    if (errors.length > 0) return { ok: false, lines: [...problemLines(errors), 'Nothing was changed.'] };

    const changed = fresh.changed.filter(({ id }) => isWanted(id));
    const gone = [...atlas.areas.keys()].filter((id) => isWanted(id) && !fresh.ids.includes(id));
    const plan = planReload(atlas, changed, gone);
    if (plan.length === 0) return { ok: true, lines: [`Reloaded ${only ?? 'all areas'}: no file has changed.`] };
    const result = applyReload(this.#world, plan);
    if (isRefusal(result)) return { ok: false, lines: [plain(result.refused), 'Nothing was changed.'] };
    // What was left out comes first, as a long list is cut off.
    const warnings = fresh.problems
      .filter(({ file }) => changed.some(({ id }) => id === areaIdOfFile(file)))
      .sort((a, b) => Number(b.leftOut ?? false) - Number(a.leftOut ?? false));
    const heading = `Reloaded ${counted(plan.length, 'area')}.`;
    return {
      ok: true,
      lines: [heading, ...describePlan(plan), ...describeSettlement(result), ...problemLines(warnings)],
    };
  }
}
