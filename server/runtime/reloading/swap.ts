import {
  applyReload,
  areaIdOf,
  Atlas,
  describePlan,
  describeTouched,
  isRefusal,
  planReload,
  startSetting,
  type AreaDef,
  type ReloadPlan,
  type Settlement,
  type World,
} from '../../engine/index.ts';
import type { Problem } from '../../formats/format.ts';
import { areaIdOfFile, isError } from '../../formats/index.ts';
import { isAreaList } from '../../formats/names.ts';
import type { FileProblem } from '../../protocol/building.ts';
import type { Report } from '../../protocol/control.ts';
import { counted, plain } from '../../protocol/text.ts';
import { problemLines } from '../world-files.ts';
import type { FreshAreas } from './reading.ts';

const MOST_PROBLEMS = 500;
const UNCHANGED = 'Nothing was changed.';

/** The part of what was read that is to go into the world. */
export interface Proposal {
  readonly changed: readonly AreaDef[];
  readonly gone: readonly string[];
  /** Errors first, and then what was left out, as a long list is cut off. */
  readonly problems: readonly Problem[];
}

/** Asked just before a plan is applied. A string refuses it. */
export type Objection = (plan: ReloadPlan) => string | undefined;

function fileProblems(problems: readonly Problem[]): FileProblem[] {
  return problems
    .slice(0, MOST_PROBLEMS)
    .map(({ severity, file, line, message }) => ({ severity, file, line, message }));
}

export function refusal(why: string): Report {
  return { ok: false, lines: [why, UNCHANGED] };
}

export function withWarning(report: Report, file: string, message: string): Report {
  const problem: FileProblem = { severity: 'warning', file, line: 1, message };
  return {
    ...report,
    lines: [...report.lines, `${file}: ${message}`],
    problems: [problem, ...(report.problems ?? [])],
  };
}

export function refusalFor({ problems }: Proposal): Report | undefined {
  const errors = problems.filter(isError);
  if (errors.length === 0) return undefined;
  return { ok: false, lines: [...problemLines(errors), UNCHANGED], problems: fileProblems(problems) };
}

/** Of the `wanted` areas, or else of all. */
export function propose({ atlas }: World, fresh: FreshAreas, wanted?: ReadonlySet<string>): Proposal {
  const isWanted = (id: string): boolean => wanted?.has(id) ?? true;
  const present = new Set(fresh.ids);
  const touched = new Set(fresh.changed.map(({ id }) => id));
  const gone = [...(wanted ?? atlas.areas.keys())].filter((id) => atlas.areas.has(id) && !present.has(id));
  const pending = [...touched].filter((id) => !isWanted(id));
  const problems = fresh.problems.filter((problem) => {
    const id = areaIdOfFile(problem.file);
    // An error in a file that nobody has touched comes from the change, as when its exit has lost a room,
    // unless that room was lost by another area, whose file is not being loaded.
    const isUntouched = present.has(id) && !touched.has(id);
    const isOthersDoing = pending.some((other) => problem.message.includes(`"${other}:`));
    const followsFromIt = (isUntouched && !isOthersDoing) || (gone.length > 0 && isAreaList(problem.file));
    return isWanted(id) || (isError(problem) && followsFromIt);
  });
  const rank = (problem: Problem): number => (isError(problem) ? 0 : problem.leftOut ? 1 : 2);
  return {
    changed: fresh.changed.filter(({ id }) => isWanted(id)),
    gone,
    problems: problems.toSorted((a, b) => rank(a) - rank(b)),
  };
}

/** A world whose `world.start` leads nowhere runs on, but would not start again. */
export function refusalOfLostStart(world: World, { changed, gone }: Proposal): Report | undefined {
  const start = world.setting(startSetting);
  const room = start === undefined ? undefined : world.atlas.destination(start);
  if (start === undefined || !room) return undefined;
  const id = areaIdOf(room.id);
  const after = changed.find((area) => area.id === id);
  if (after ? new Atlas([after]).destination(start) : !gone.includes(id)) return undefined;
  return refusal(`Players begin in ${start}, by the setting world.start, so it cannot be removed.`);
}

function describeSettlement({ playersMoved, thingsMoved }: Settlement): string[] {
  if (playersMoved + thingsMoved === 0) return [];
  return [`${counted(playersMoved, 'player')} and ${counted(thingsMoved, 'thing')} were moved somewhere safe.`];
}

export function preview(world: World, { changed, gone, problems }: Proposal): Report {
  const plan = planReload(world.atlas, changed, gone);
  const roomsGained = plan.reduce((sum, { rooms }) => sum + rooms.added.length - rooms.removed.length, 0);
  if (world.atlas.rooms.size + roomsGained === 0) return refusal('That would leave the world without a room.');
  const heading =
    plan.length > 0
      ? `This would reload ${counted(plan.length, 'area')}.`
      : 'There is nothing to reload: no file has changed.';
  const lines = [heading, ...describePlan(plan), ...describeTouched(world, plan), ...problemLines(problems), UNCHANGED];
  return { ok: true, lines, problems: fileProblems(problems) };
}

/** `subject` names what was asked for. */
export function swapIn(
  world: World,
  { changed, gone, problems }: Proposal,
  subject: string,
  objection?: Objection,
): Report {
  const plan = planReload(world.atlas, changed, gone);
  const details = { problems: fileProblems(problems) };
  if (plan.length === 0) return { ok: true, lines: [`Reloaded ${subject}: no file has changed.`], ...details };
  const objected = objection?.(plan);
  if (objected !== undefined) return { ok: false, lines: [objected], ...details };
  const described = [...describePlan(plan), ...describeTouched(world, plan)];
  const result = applyReload(world, plan);
  if (isRefusal(result)) return { ...refusal(plain(result.refused)), ...details };
  const heading = `Reloaded ${counted(plan.length, 'area')}.`;
  return {
    ok: true,
    lines: [heading, ...described, ...describeSettlement(result), ...problemLines(problems)],
    ...details,
  };
}
