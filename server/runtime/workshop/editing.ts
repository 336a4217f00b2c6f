import type { AreaDef } from '../../engine/index.ts';
import { LARGEST_FILE, TOO_LARGE } from '../../formats/decode.ts';
import { isAreaList } from '../../formats/names.ts';
import type { AreaEdit, BuildRequest } from '../../protocol/building.ts';
import type { Report } from '../../protocol/control.ts';
import { fingerprintOf, type FileChange } from '../reloader.ts';
import type { Objection } from '../reloading/swap.ts';
import { changedOnDisk, editable, idOf, mustBeGranted, type Bench } from './bench.ts';
import { readSource } from './files.ts';
import { Rearrangement } from './rearranging.ts';
import { Refused } from './refused.ts';
import { revise, type Revision } from './revising.ts';

type Request<Action> = Extract<BuildRequest, { action: Action }>;

/** A longer text would hold up the world while it is parsed, and is worth the start of a thread. */
const LONGEST_ON_LOOP = 16_000;

function limitsOn(
  { editor }: Bench,
  { id, draft = false, startsWorld = false }: AreaDef,
): Omit<Revision, 'text' | 'edits'> {
  return { area: id, mustStayDraft: draft, startsWorld: editor.role === 'admin' ? undefined : startsWorld };
}

async function revised({ world, inspect }: Bench, revision: Revision): Promise<string> {
  const { source, lines, problems } =
    revision.text.length > LONGEST_ON_LOOP
      ? await inspect({ task: 'revise', ...revision })
      : revise(revision, world.rules.traits);
  if (!source) throw new Refused(lines.join('\n'), { problems });
  return source.text;
}

async function changeFor(
  bench: Bench,
  typed: string,
  edits: readonly AreaEdit[],
  exception: Partial<Revision> = {},
): Promise<FileChange> {
  const { area, file } = await editable(bench, typed);
  const { text, fingerprint, styled } = await readSource(file.path);
  if (fingerprint !== area.source.fingerprint) throw changedOnDisk(area);
  const edited = await revised(bench, { ...limitsOn(bench, area), text, edits, ...exception });
  return { area: area.id, file: file.path, text: styled(edited), expected: fingerprint };
}

export async function edit(bench: Bench, { edits, summary }: Request<'edit'>): Promise<Report> {
  const changes: FileChange[] = [];
  for (const id of new Set(Object.keys(edits).map(idOf))) {
    const own = Object.entries(edits).flatMap(([typed, each]) => (idOf(typed) === id ? each : []));
    if (own.length > 0) changes.push(await changeFor(bench, id, own));
  }
  if (changes.length === 0) throw new Refused('There is nothing to change.');
  return bench.reloader.rewrite(changes, { who: bench.editor.name, summary });
}

/** Previews or saves a whole file. */
export async function replace(bench: Bench, request: Request<'preview' | 'save'>): Promise<Report> {
  const { area, file } = await editable(bench, request.area);
  const { fingerprint, styled } = await readSource(file.path);
  if (request.action === 'save' && request.fingerprint !== fingerprint) {
    throw new Refused(`${area.source.file} has changed since you opened it, and is left as it is. Open it again.`);
  }
  if (request.text.length > LARGEST_FILE) throw new Refused(`${area.source.file}: ${TOO_LARGE}`);
  const text = styled(await revised(bench, { ...limitsOn(bench, area), text: request.text, edits: [] }));
  const dryRun = request.action === 'preview';
  const change = { area: area.id, file: file.path, text, expected: fingerprint };
  const report = await bench.reloader.rewrite([change], {
    who: bench.editor.name,
    summary: 'saved the source',
    dryRun,
  });
  if (dryRun || !report.ok) return report;
  // The editor needs the new fingerprint for its next save.
  return {
    ...report,
    source: { file: area.source.file, text: request.text, fingerprint: fingerprintOf(Buffer.from(text)) },
  };
}

/** An undo must not do for a builder what an edit may not. */
const beyondBuilders: Objection = (plan) => {
  for (const { id, before, after } of plan) {
    if (Boolean(before?.startsWorld) !== Boolean(after?.startsWorld)) {
      return 'That undo would change where new characters begin. Only an admin may do that.';
    }
    if (before?.draft && after && !after.draft) {
      return `That undo would open a draft. Use "area publish ${id}", which checks it.`;
    }
  }
  return undefined;
};

export async function undo(bench: Bench, typed: string): Promise<Report> {
  const id = idOf(typed);
  mustBeGranted(bench, id);
  const area = bench.world.atlas.areas.get(id);
  const file = area && (await bench.folder.locate(area));
  if (file?.isBundled) throw new Refused(`The area ${id} comes with Mudwright, and its file is never written.`);
  const { name, role } = bench.editor;
  const attempt = (): Promise<Report> => bench.reloader.undo(id, name, role === 'admin' ? undefined : beyondBuilders);
  const report = await attempt();
  if (report.ok || !file || !report.problems?.some((problem) => isAreaList(problem.file))) return report;
  // To undo the making of an area takes its file away, and the list must not go on naming it.
  return Rearrangement.attempt(file.folder, async (files) => {
    await files.relist(file.path, undefined);
    return attempt();
  });
}

/** Checks a draft while others build on. What it gives is the last step, to be taken in turn with their changes. */
export async function preparePublishing(bench: Bench, typed: string): Promise<() => Promise<Report>> {
  const { area, file } = await editable(bench, typed);
  if (!area.draft) throw new Refused(`The area ${area.id} is open already.`);
  const change = await changeFor(bench, typed, [{ op: 'setArea', key: 'draft' }], { mustStayDraft: false });
  const proof = await bench.inspect({ task: 'prove', area: area.id, folder: file.folder });
  return async () => {
    if (!proof.ok) return { ...proof, lines: [`The area ${area.id} stays a draft.`, ...proof.lines] };
    mustBeGranted(bench, area.id);
    const report = await bench.reloader.rewrite([change], { who: bench.editor.name, summary: 'published' });
    return report.ok ? { ...proof, lines: [`The area ${area.id} is open to players.`, ...proof.lines] } : report;
  };
}
