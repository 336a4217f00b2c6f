import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  Atlas,
  didYouMean,
  RANDOM_START,
  startSetting,
  valueOf,
  type AreaDef,
  type AreaSource,
  type Feature,
  type SettingValues,
} from '../engine/index.ts';
import type { LoadOptions, Problem, ReadFile } from '../formats/format.ts';
import { heirOf, orHeir } from '../formats/heirs.ts';
import { describeProblem, isError, loadAreas, type Loaded } from '../formats/index.ts';
import type { DiskOptions } from '../formats/load.ts';
import { counted } from '../protocol/text.ts';
import { standardRules } from './rules.ts';

const MOST_PROBLEM_LINES = 50;
const MOST_WARNINGS_AT_START = 5;
const LENIENT_ADVICE = 'With --lenient, serve and play leave out what is damaged and load the rest.';
const NO_LONGER_AN_AREA = 'this no longer reads as an area. To remove the area, delete the file.';

/** The world cannot start. Each line of the message is for its owner. */
export class CannotStart extends Error {}

export function bundledAreas(): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, 'package.json')) && dirname(folder) !== folder) folder = dirname(folder);
  return join(folder, 'areas');
}

/** Where a world's areas are, and the plugins whose words they may use. */
export interface WorldFiles extends LoadOptions {
  readonly paths: readonly string[];
  /** With no paths, the folder of the owner's areas that replace or join the bundled ones. */
  readonly copies?: string;
  readonly plugins: readonly Feature[];
}

export type WorldPlace = Pick<WorldFiles, 'paths' | 'copies'>;

export const copiesIn = (dataFolder: string): string => join(dataFolder, 'areas');

/** The files and folders that are the world's own to write. */
export function placesOf({ paths, copies }: WorldPlace): string[] {
  if (paths.length === 0) return copies === undefined ? [] : [copies];
  return paths.flatMap((path) =>
    statSync(path, { throwIfNoEntry: false })?.isDirectory() ? path : [path, heirOf(path)],
  );
}

/** The bytes that a version of an area was read from. */
export interface AreaText {
  readonly id: string;
  readonly fingerprint: string;
  readonly files: readonly ReadFile[];
}

export function textOf({ area, files = [] }: Loaded['readings'][number]): AreaText {
  return { id: area.id, fingerprint: area.source.fingerprint, files };
}

export type Sources = ReadonlyMap<string, AreaSource>;

/** With no paths, the bundled world. A file that was one of the `running` areas is damaged if it is none now. */
export async function loadWorld(
  { paths, copies, plugins, lenient }: WorldFiles,
  running: Sources,
  options: DiskOptions = {},
): Promise<Loaded> {
  const loaded = await loadAreas(paths.length > 0 ? paths.map(orHeir) : [bundledAreas()], standardRules(plugins), {
    ...options,
    lenient,
    copies: paths.length > 0 ? undefined : copies,
  });
  const skipped = new Set(loaded.skipped.map((name) => basename(name)));
  const damaged = [...running]
    .filter(([id, { file }]) => skipped.has(basename(file)) && !loaded.areas.some((area) => area.id === id))
    .map(([, { file }]): Problem => ({ severity: 'error', file, line: 1, message: NO_LONGER_AN_AREA }));
  return { ...loaded, problems: [...loaded.problems, ...damaged] };
}

export function problemLines(problems: readonly Problem[], most = MOST_PROBLEM_LINES): string[] {
  const lines = problems.slice(0, most).map((problem) => describeProblem(problem));
  const more = problems.length - lines.length;
  return more > 0 ? [...lines, `"mudwright check" lists ${counted(more, 'more problem')}.`] : lines;
}

function startProblem(areas: readonly AreaDef[], settings: SettingValues): string | undefined {
  if (areas.every(({ rooms }) => rooms.length === 0)) return 'The world has no rooms.';
  const start = valueOf(startSetting, settings);
  if (start === undefined || start === RANDOM_START) return undefined;
  const atlas = new Atlas(areas);
  if (atlas.destination(start)) return undefined;
  const alike = atlas.rooms.candidates(start).map(({ id }) => id);
  if (alike.length > 1) return `The setting world.start is "${start}", which could mean ${alike.join(' or ')}.`;
  return `The setting world.start is "${start}", but there is no such room.${didYouMean(start, atlas.rooms.ids())}`;
}

/** The areas to start on, with what their owner should know of them. */
export async function readWorldFiles(
  files: WorldFiles,
  settings: SettingValues,
  running: Sources = new Map(),
): Promise<{ areas: readonly AreaDef[]; notes: string[]; texts: AreaText[] }> {
  const { areas, problems, skipped, readings } = await loadWorld(files, running);
  const errors = problems.filter(isError);
  const advice = errors.every(({ leftOut }) => leftOut) ? [LENIENT_ADVICE] : [];
  if (errors.length > 0) throw new CannotStart([...problemLines(errors), ...advice].join('\n'));
  const problem = startProblem(areas, settings);
  if (problem) throw new CannotStart(problem);
  const leftOut = problems.filter((each) => each.leftOut);
  const others = problems.filter((each) => !each.leftOut);
  const notes = [...leftOut.map(describeProblem), ...problemLines(others, MOST_WARNINGS_AT_START)];
  if (skipped.length > 0) notes.push(`Skipped ${counted(skipped.length, 'file')} with no area: ${skipped.join(', ')}`);
  return { areas, notes, texts: readings.map(textOf) };
}
