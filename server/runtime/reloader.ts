import { didYouMean, type World } from '../engine/index.ts';
import { realPathOf } from '../formats/file-system.ts';
import { areaIdOfFile } from '../formats/index.ts';
import { CONSOLE } from '../protocol/building.ts';
import type { Report } from '../protocol/control.ts';
import { listInWords } from '../protocol/text.ts';
import { failedTo } from '../store/errors.ts';
import { AreaHistory, type Deed, type Version } from './reloading/history.ts';
import type { AreaReader, FreshAreas, ReadRequest } from './reloading/reading.ts';
import { diffReport, historyReport } from './reloading/reports.ts';
import { shelfInFolder } from './reloading/shelf.ts';
import {
  preview,
  propose,
  refusal,
  refusalFor,
  refusalOfLostStart,
  swapIn,
  withWarning,
  type Objection,
  type Proposal,
} from './reloading/swap.ts';
import { planUndo } from './reloading/undo.ts';
import {
  CannotChange,
  putBack,
  readExpected,
  replaceFiles,
  type FileChange,
  type Replacement,
} from './reloading/writing.ts';
import { prepareFor } from './rules.ts';
import { versionsKept } from './settings.ts';
import type { AreaText } from './world-files.ts';

export { readerOf, type AreaReader } from './reloading/reading.ts';
export { readerOnThread } from './reloading/worker.ts';
export { fingerprintOf, type FileChange } from './reloading/writing.ts';

export interface ReloaderOptions {
  /** The world's own files and folders. An undo writes nowhere else. */
  readonly places?: readonly string[];
  /** With none, the history is kept in memory. */
  readonly historyFolder?: string;
  /** Called after each swap, whatever caused it. */
  readonly onApplied?: () => void;
}

export interface ReloadOptions {
  readonly who?: string;
  /** For the history. */
  readonly summary?: string;
  /** Say what would happen, and change nothing. */
  readonly dryRun?: boolean;
  readonly objection?: Objection;
}

type Order = ReloadOptions & Pick<Deed, 'lineage'>;

async function replacementFor({ file, text, expected }: FileChange): Promise<Replacement> {
  const path = await realPathOf(file);
  return {
    path,
    before: await readExpected(path, expected),
    after: typeof text === 'string' ? Buffer.from(text) : text,
  };
}

const differs = ({ before, after }: Replacement): boolean => !before || !after || Buffer.compare(before, after) !== 0;

/** Read, check, plan, swap: all of it or none, and one change at a time. */
export class Reloader {
  readonly #world: World;
  readonly #reader: AreaReader;
  readonly #options: ReloaderOptions;
  readonly #history: AreaHistory;
  #last: Promise<unknown> = Promise.resolve();

  constructor(world: World, reader: AreaReader, options: ReloaderOptions = {}) {
    const { historyFolder } = options;
    this.#world = world;
    this.#reader = reader;
    this.#options = options;
    this.#history = new AreaHistory(
      world.setting(versionsKept),
      historyFolder === undefined ? undefined : shelfInFolder(historyFolder),
    );
  }

  /** Puts the versions that the world has started on into the history. */
  begin(texts: readonly AreaText[]): Promise<void> {
    return this.#inTurn(() => this.#history.begin(texts, 'the server'));
  }

  /** Resolves once all that has been asked for is done. */
  async settled(): Promise<void> {
    await this.#last;
  }

  /** `area` is an id or a file's name. Without it, all files count. */
  reload(area: string | undefined, options: ReloadOptions = {}): Promise<Report> {
    return this.#answer(() => this.#reload(area, { summary: 'reloaded', ...options }));
  }

  /** Checks the texts in place of the files, then writes and reloads them. The caller answers for where they are. */
  rewrite(changes: readonly FileChange[], options: ReloadOptions = {}): Promise<Report> {
    return this.#answer(() => this.#rewrite(changes, options));
  }

  history(area: string): Promise<Report> {
    return this.#withVersions(area, async (id, versions) => historyReport(id, versions));
  }

  diff(area: string, from?: number, to?: number): Promise<Report> {
    return this.#withVersions(area, (id) => diffReport(this.#history, id, from, to));
  }

  /** Writes the version before back to the files. Each undo goes one further back. */
  undo(area: string, who: string, objection?: Objection): Promise<Report> {
    return this.#withVersions(area, async (id, versions) => {
      if (versions.at(-1)?.fingerprint !== this.#world.atlas.areas.get(id)?.source.fingerprint) {
        return refusal(`The history lacks the version of ${id} that is in play, so an undo would lose it.`);
      }
      const { changes, lines, ...deed } = await planUndo(this.#history, id, this.#options.places ?? []);
      const report = await this.#rewrite(changes, { who, objection, ...deed });
      return report.ok ? { ...report, lines: [...lines, ...report.lines] } : report;
    });
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#last.then(work);
    this.#last = result.catch(() => undefined);
    return result;
  }

  #answer(work: () => Promise<Report>): Promise<Report> {
    return this.#inTurn(work).catch((error: unknown) => {
      if (error instanceof CannotChange) return refusal(error.message);
      throw error;
    });
  }

  /** An area that has been removed still has its history. */
  #withVersions(area: string, work: (id: string, versions: readonly Version[]) => Promise<Report>): Promise<Report> {
    return this.#answer(async () => {
      const { areas } = this.#world.atlas;
      const id = area.toLowerCase();
      const versions = await this.#history.versions(id);
      if (versions.length > 0) return work(id, versions);
      const why = areas.has(id)
        ? `${id} has no history.`
        : `There is no area "${area}".${didYouMean(id, areas.keys())}`;
      return { ok: false, lines: [why] };
    });
  }

  async #read(request: Omit<ReadRequest, 'loaded'> = {}): Promise<FreshAreas> {
    const loaded = new Map([...this.#world.atlas.areas].map(([id, { source }]) => [id, source]));
    const fresh = await this.#reader({ ...request, loaded });
    if (typeof fresh === 'string') throw new CannotChange(fresh);
    return fresh;
  }

  async #reload(named: string | undefined, order: Order): Promise<Report> {
    const world = this.#world;
    const fresh = await this.#read({ also: named === undefined ? [] : [named.toLowerCase()] });
    const known = new Set([
      ...world.atlas.areas.keys(),
      ...fresh.ids,
      ...fresh.problems.map(({ file }) => areaIdOfFile(file)),
    ]);
    const only = named === undefined || known.has(named.toLowerCase()) ? named?.toLowerCase() : areaIdOfFile(named);
    if (only !== undefined && !known.has(only)) {
      return { ok: false, lines: [`There is no area "${named}".${didYouMean(only, known)}`] };
    }
    const proposal = propose(world, fresh, only === undefined ? undefined : new Set([only]));
    return refusalFor(proposal) ?? this.#carryOut(proposal, fresh.texts, [], only ?? 'all areas', order);
  }

  async #rewrite(changes: readonly FileChange[], order: Order): Promise<Report> {
    const ids = [...new Set(changes.map(({ area }) => area))];
    const replacements = await Promise.all(changes.map(replacementFor));
    const fresh = await this.#read({
      proposed: new Map(replacements.map(({ path, after }) => [path, after])),
      also: ids,
    });
    const proposal = propose(this.#world, fresh, new Set(ids));
    const refused = refusalFor(proposal) ?? refusalOfLostStart(this.#world, proposal);
    if (refused) return refused;
    const unread = ids.find(
      (id) => !fresh.ids.includes(id) && changes.every(({ area, text }) => area !== id || text !== undefined),
    );
    if (unread !== undefined) return refusal(`That file would not be loaded as the area "${unread}".`);
    return this.#carryOut(proposal, fresh.texts, replacements.filter(differs), listInWords(ids), order);
  }

  async #carryOut(
    proposal: Proposal,
    texts: readonly AreaText[],
    replacements: readonly Replacement[],
    subject: string,
    order: Order,
  ): Promise<Report> {
    const world = this.#world;
    await prepareFor(proposal.changed, world.rules);
    if (order.dryRun) return preview(world, proposal);
    const ids = [...proposal.changed.map(({ id }) => id), ...proposal.gone];
    const absent = new Set(ids.filter((id) => !world.atlas.areas.has(id)));
    await replaceFiles(replacements);
    let report: Report | undefined;
    try {
      report = swapIn(world, proposal, subject, order.objection);
    } finally {
      if (!report?.ok) await putBack(replacements);
    }
    if (!report.ok) return report;

    const { who = CONSOLE.name, summary = 'edited', lineage } = order;
    const textsById = new Map(texts.map((text) => [text.id, text]));
    try {
      for (const id of ids) {
        await this.#history.record(id, textsById.get(id), { who, summary, lineage }, { wasAbsent: absent.has(id) });
      }
    } catch (error) {
      const why = failedTo('write it', error).message;
      report = withWarning(report, subject, `this version could not be kept in the history. ${why}`);
    }
    if (ids.length > 0) this.#options.onApplied?.();
    return report;
  }
}
