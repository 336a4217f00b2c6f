import { areaIdOf, Atlas, startSetting, valueOf, type AreaDef, type SettingValues } from '../../engine/index.ts';
import { areaIdOfFile, describeProblem, isError, readAreas } from '../../formats/index.ts';
import { SCHEMA_FILE } from '../../formats/names.ts';
import { firstDifference } from '../../formats/native/essence.ts';
import { writeArea } from '../../formats/native/write.ts';
import type { Report } from '../../protocol/control.ts';
import { counted } from '../../protocol/text.ts';
import { withFindings } from '../lint/index.ts';
import { standardRules } from '../rules.ts';
import { areaIdsFor, findWalkthroughs } from '../walkthroughs/find.ts';
import { testOne } from '../walkthroughs/index.ts';
import { loadWorld, problemLines, type WorldFiles } from '../world-files.ts';
import { isInside } from './files.ts';
import { revise, type Revision } from './revising.ts';

/** Slow work. `convert` and `revise` answer with the new text as their `source`. */
export type Inspection =
  | ({ readonly task: 'revise' } & Revision)
  | { readonly task: 'check' }
  | { readonly task: 'convert'; readonly area: string }
  | { readonly task: 'prove'; readonly area: string; readonly folder: string };

export type Inspector = (inspection: Inspection) => Promise<Report>;

async function convert(area: AreaDef, { plugins }: WorldFiles): Promise<Report> {
  const [file, text] = [`${area.id}.yaml`, writeArea(area, SCHEMA_FILE)];
  const { areas, problems } = await readAreas([{ name: file, bytes: Buffer.from(text) }], standardRules(plugins));
  const loss = areas[0] ? firstDifference(area, areas[0]) : [];
  if (!loss) return { ok: true, lines: [], source: { file, text, fingerprint: area.source.fingerprint } };
  const what = loss.join(' ') || 'this area';
  const causes = problems.filter(isError).map(describeProblem);
  return { ok: false, lines: [`The native format would not keep ${what} as it is.`, ...causes] };
}

/** In a world that does not say where it starts, the area whose file comes first has that honour. */
function startWarning({ id, startsWorld }: AreaDef, closed: Atlas, open: Atlas): string[] {
  const [before, after] = [closed.defaultStart(), open.defaultStart()];
  if (startsWorld || !before || before.id === after?.id) return [];
  const remedy = `To prevent that, put "startsWorld: true" in ${areaIdOf(before.id)}.`;
  return [`After the next restart, new characters would begin in ${id}. ${remedy}`];
}

/** Runs an area's walkthroughs in the world as it would be with that area open. */
async function prove(
  area: AreaDef,
  all: readonly AreaDef[],
  folder: string,
  { plugins }: WorldFiles,
  settings: SettingValues,
): Promise<Report> {
  const areas = all.map((each) => (each === area ? { ...area, draft: false } : each));
  const atlas = new Atlas(areas);
  const lines = valueOf(startSetting, settings) === undefined ? startWarning(area, new Atlas(all), atlas) : [];
  const tally = { passed: 0, failed: 0 };
  for (const file of await findWalkthroughs([folder])) {
    if (areaIdsFor(file).find((id) => atlas.areas.has(id)) !== area.id || !(await isInside(folder, file))) continue;
    const verdict = await testOne(file, areas, atlas, { paths: [], settings, plugins, seed: undefined });
    tally[verdict.passed ? 'passed' : 'failed'] += 1;
    if (!verdict.passed) lines.push(...verdict.lines);
  }
  const { passed, failed } = tally;
  const total = `${counted(passed + failed, 'walkthrough')}: ${passed} passed, ${failed} failed.`;
  return { ok: failed === 0, lines: [...lines, passed + failed > 0 ? total : 'It has no walkthrough.'] };
}

export async function inspect(files: WorldFiles, settings: SettingValues, inspection: Inspection): Promise<Report> {
  const rules = standardRules(files.plugins);
  if (inspection.task === 'revise') return revise(inspection, rules.traits);
  const loaded = await loadWorld(files, new Map());
  const all = withFindings(loaded, rules, valueOf(startSetting, settings));
  if (inspection.task === 'check') return { ok: !all.some(isError), lines: [], problems: all };

  const problems = all.filter(({ file }) => areaIdOfFile(file) === inspection.area);
  const area = loaded.areas.find(({ id }) => id === inspection.area);
  if (problems.some(isError)) return { ok: false, lines: problemLines(problems.filter(isError)), problems };
  if (!area) return { ok: false, lines: [`The file of ${inspection.area} is gone.`] };
  if (inspection.task === 'convert') return convert(area, files);
  const { ok, lines } = await prove(area, loaded.areas, inspection.folder, files, settings);
  return { ok, lines: [...problemLines(problems), ...lines], problems };
}
