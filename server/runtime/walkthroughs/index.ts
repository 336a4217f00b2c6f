import { existsSync } from 'node:fs';
import { Atlas, didYouMean, type AreaDef, type Feature, type SettingValues } from '../../engine/index.ts';
import { whyUnreadable } from '../../formats/disk.ts';
import { readBytes } from '../../formats/file-system.ts';
import { describeProblem } from '../../formats/index.ts';
import { isWalkthrough } from '../../formats/names.ts';
import { fileError, quoted } from '../../formats/problems.ts';
import { standardRules } from '../rules.ts';
import { CannotStart, bundledAreas, readWorldFiles } from '../world-files.ts';
import { areaFileBeside, areaIdsFor, findWalkthroughs } from './find.ts';
import { runWalkthrough, type Verdict } from './run.ts';

export interface TestOptions {
  /** Areas, folders and walkthroughs. With none, the bundled world. */
  readonly paths: readonly string[];
  readonly settings: SettingValues;
  readonly plugins: readonly Feature[];
  readonly seed: number | undefined;
}

/** A walkthrough that is named directly brings its area with it. */
async function areaPaths(paths: readonly string[], plugins: readonly Feature[]): Promise<string[]> {
  const areaFileOf = async (walkthrough: string): Promise<string> => {
    const there = existsSync(walkthrough);
    const path = there ? await areaFileBeside(walkthrough, standardRules(plugins)) : undefined;
    if (path !== undefined) return path;
    const why = there ? 'no area file beside this has the same name.' : 'there is no such file or folder.';
    throw new CannotStart(describeProblem(fileError(walkthrough, why)));
  };
  return [...new Set(await Promise.all(paths.map(async (path) => (isWalkthrough(path) ? areaFileOf(path) : path))))];
}

export async function testOne(
  file: string,
  areas: readonly AreaDef[],
  atlas: Atlas,
  options: TestOptions,
): Promise<Verdict> {
  const refusal = (why: string): Verdict => ({ passed: false, lines: [describeProblem(fileError(file, why))] });
  const ids = areaIdsFor(file);
  const area = ids.map((id) => atlas.areas.get(id)).find((each) => each !== undefined);
  if (!area) {
    const id = ids.at(-1) ?? '';
    const hint =
      didYouMean(id, [...atlas.areas.keys()]) || " A walkthrough's name starts with that of its area's file.";
    return refusal(`there is no area called ${quoted(id)}.${hint}`);
  }
  const start = atlas.startOf(area);
  if (!start) return refusal(`the area ${quoted(area.id)} has no room to start in.`);
  const content = await readBytes(file).catch(whyUnreadable);
  if (typeof content === 'string') return refusal(content);
  if (content.oversized) return refusal('the file is too large to be a walkthrough.');
  return runWalkthrough(file, content.bytes, { ...options, areas, start });
}

/** Runs the walkthroughs at the paths one by one. Throws `CannotStart` if the areas do not load. */
export async function* testWalkthroughs(options: TestOptions): AsyncGenerator<Verdict & { file: string }> {
  const { plugins, settings } = options;
  const paths = options.paths.length > 0 ? options.paths : [bundledAreas()];
  const { areas } = await readWorldFiles({ paths: await areaPaths(paths, plugins), plugins }, settings);
  const atlas = new Atlas(areas);
  for (const file of await findWalkthroughs(paths)) yield { file, ...(await testOne(file, areas, atlas, options)) };
}
