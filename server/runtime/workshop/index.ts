import type { World } from '../../engine/index.ts';
import type { StaffRole } from '../../protocol/admin.ts';
import type { BuildRequest, Editor } from '../../protocol/building.ts';
import type { Report } from '../../protocol/control.ts';
import type { Audit } from '../audit/index.ts';
import type { Reloader } from '../reloader.ts';
import type { Objection } from '../reloading/swap.ts';
import type { WorldPlace } from '../world-files.ts';
import { areaCalled, idOf, type Bench } from './bench.ts';
import { edit, preparePublishing, replace, undo } from './editing.ts';
import { readSource, WorldFolder } from './files.ts';
import { adoptArea, createArea } from './founding.ts';
import { setGrant } from './grants.ts';
import type { Inspector } from './inspection.ts';
import { AreaList, planOf } from './listing.ts';
import { asReport, Refused } from './refused.ts';

export { editorOf } from './grants.ts';
export type { Inspector } from './inspection.ts';

export interface WorkshopParts extends WorldPlace {
  readonly world: World;
  readonly reloader: Reloader;
  readonly inspect: Inspector;
  readonly audit: Audit;
}

/** Who saved a file cannot be known. */
const WATCHER = 'the watcher';

const ONLY_LOOKING = new Set<BuildRequest['action']>(['history', 'diff', 'source', 'preview', 'areas', 'plan']);

/** The least role that may ask. A builder also needs the grant of an area to change it. */
export const BUILD_ROLES: Readonly<Record<BuildRequest['action'], StaffRole>> = {
  areas: 'builder',
  plan: 'builder',
  source: 'builder',
  history: 'builder',
  diff: 'builder',
  preview: 'builder',
  reload: 'builder',
  edit: 'builder',
  save: 'builder',
  undo: 'builder',
  new: 'builder',
  adopt: 'builder',
  publish: 'builder',
  grant: 'admin',
  revoke: 'admin',
};

export function asksForChange(request: BuildRequest): boolean {
  return request.action === 'reload' ? !request.dryRun : !ONLY_LOOKING.has(request.action);
}

/** A preview is logged too. Reading is not, as the admin page does it all the time. */
function loggedAs(request: BuildRequest): string | undefined {
  if (asksForChange(request)) return request.action;
  return request.action === 'reload' || request.action === 'preview' ? 'preview' : undefined;
}

function subjectOf(request: BuildRequest): string {
  if (request.action === 'edit') return `${Object.keys(request.edits).join(', ')}: ${request.summary.slice(0, 200)}`;
  if ('builder' in request) return `${request.area}, ${request.builder}`;
  return ('area' in request ? request.area : undefined) ?? 'all areas';
}

/** Answers what the game, the admin page and the command line ask about areas, and checks who may ask it. */
export class Workshop {
  readonly #parts: WorkshopParts;
  readonly #folder: WorldFolder;
  readonly #list = new AreaList();
  #last: Promise<unknown> = Promise.resolve();

  constructor(parts: WorkshopParts) {
    this.#parts = parts;
    this.#folder = new WorldFolder(parts);
  }

  handle(editor: Editor, request: BuildRequest): Promise<Report> {
    const work = (): Promise<Report> => this.#audited(editor, request);
    return asksForChange(request) && request.action !== 'publish' ? this.#inTurn(work) : work();
  }

  /** For `serve --watch`, which asks at every stir of the files. Only what it changes is audited. */
  reloadSaved(area: string | undefined, objection: Objection): Promise<Report> {
    const { world, reloader, audit } = this.#parts;
    return this.#inTurn(async () => {
      const { edition } = world.atlas;
      const report = await reloader.reload(area, { who: WATCHER, summary: 'saved on disk', objection });
      if (report.ok && world.atlas.edition !== edition) audit(WATCHER, 'reload', `${area ?? 'all areas'}: done`);
      return report;
    });
  }

  /** Resolves once no change is half made. */
  async settled(): Promise<void> {
    await this.#last;
  }

  async #audited(editor: Editor, request: BuildRequest): Promise<Report> {
    const { world, reloader, inspect, audit } = this.#parts;
    const bench = { world, reloader, inspect, editor, folder: this.#folder };
    const note = (outcome: string): void => {
      const action = loggedAs(request);
      if (action) audit(editor.name, action, `${subjectOf(request)}: ${outcome}`);
    };
    const report = await this.#carryOut(bench, request)
      .catch(asReport)
      .catch((error: unknown) => {
        note('failed');
        throw error;
      });
    note(report.ok ? 'done' : `refused: ${report.lines.join(' ')}`);
    return report;
  }

  /** One change at a time, so that each starts from what the last one left. */
  #inTurn(work: () => Promise<Report>): Promise<Report> {
    const report = this.#last.then(work);
    this.#last = report.catch(() => undefined);
    return report;
  }

  async #carryOut(bench: Bench, request: BuildRequest): Promise<Report> {
    const { world, reloader, folder, editor } = bench;
    if (editor.role === 'player') throw new Refused('Only builders and admins may do that.');
    if (BUILD_ROLES[request.action] === 'admin' && editor.role !== 'admin')
      throw new Refused('Only an admin may say who changes an area.');
    switch (request.action) {
      case 'reload':
        return reloader.reload(request.area, { who: editor.name, dryRun: request.dryRun });
      case 'history':
        return reloader.history(idOf(request.area));
      case 'diff':
        return reloader.diff(idOf(request.area), request.from, request.to);
      case 'undo':
        return undo(bench, request.area);
      case 'edit':
        return edit(bench, request);
      case 'preview':
      case 'save':
        return replace(bench, request);
      case 'new':
        return createArea(bench, request.area, request.name);
      case 'adopt':
        return adoptArea(bench, request.area);
      case 'publish':
        return this.#inTurn(await preparePublishing(bench, request.area));
      case 'grant':
      case 'revoke':
        return setGrant(world, request.builder, areaCalled(bench, request.area).id, request.action === 'grant');
      case 'areas':
        return this.#list.report(bench);
      case 'plan':
        return planOf(bench, areaCalled(bench, request.area));
      case 'source': {
        const area = areaCalled(bench, request.area);
        const { text, fingerprint } = await readSource((await folder.locate(area)).path);
        return { ok: true, lines: [], source: { file: area.source.file, text, fingerprint } };
      }
    }
  }
}
