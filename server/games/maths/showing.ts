import type { Entity, World } from '../../engine/index.ts';
import { capitalise } from '../../protocol/text.ts';
import { blankSheet, isWorkedFromTheRight, type Sheet } from './rules/cursor.ts';
import { cellAt, cellsOf, layOut, type Layout } from './rules/layout.ts';
import { pictureOf } from './rules/picture.ts';
import { kindOf, workOut, type Sum } from './rules/steps.ts';
import { stepInWords, sumInWords } from './rules/words.ts';
import { settingsOf, type Settings } from './settings.ts';
import { latestProblem, type Problem } from './unsolved.ts';

export const TOPIC = 'maths';

/** A player's problem, worked out and laid out. */
export interface Desk {
  readonly world: World;
  readonly player: Entity;
  readonly problem: Problem;
  readonly settings: Settings;
  readonly sum: Sum;
  readonly layout: Layout;
  readonly sheet: Sheet;
}

export function deskOf(world: World, player: Entity): Desk {
  const problem = world.get(latestProblem, player);
  if (!problem) throw new Error(`Player ${player.id} has no problem to solve.`);
  const sum = workOut(problem.expression);
  if ('fault' in sum) throw new Error(`${problem.expression} cannot be posed. ${sum.fault}`);
  const settings = settingsOf(world.atlas.areas.get(problem.area));
  const layout = layOut(sum, problem.step, settings);
  const blank = blankSheet(layout);
  const kept = problem.sheet ?? blank;
  // A reload may have changed the grid under the cursor.
  const sheet = cellAt(layout, kept.cursor) ? kept : { ...kept, cursor: blank.cursor };
  return { world, player, problem, settings, sum, layout, sheet };
}

export function amend({ world, player, problem }: Desk, changes: Partial<Problem>): Desk {
  world.set(latestProblem, player, { ...problem, ...changes });
  return deskOf(world, player);
}

export function stepLine({ problem, sum, layout }: Desk): string {
  const words = stepInWords(layout.step);
  return sum.steps.length === 1 ? `What is ${words}?` : `Step ${problem.step + 1} of ${sum.steps.length}: ${words}.`;
}

function advice({ layout }: Desk): string {
  const side = isWorkedFromTheRight(layout, 'step') ? 'right' : 'left';
  return `${cellsOf(layout, 'step').length > 1 ? `Work from the ${side}. ` : ''}Press Enter when you have the answer.`;
}

/** `note` stands in for the usual message until the next key. */
export function showGrid(desk: Desk, spoken: readonly string[], note?: string): void {
  const { world, player, problem, settings, sum, layout, sheet } = desk;
  const kind = kindOf(sum);
  world.show(player, {
    kind: 'grid',
    topic: TOPIC,
    title: kind === 'mixed' ? 'A mixed sum' : capitalise(kind),
    ...pictureOf(layout, sheet),
    colours: settings.colours,
    message: note ?? `${stepLine(desk)} ${problem.hint ?? advice(desk)}`,
    spoken,
  });
}

/** For someone who has just come to the problem, or asks to see it again. */
export function showWhole(desk: Desk): void {
  const { sum, problem } = desk;
  showGrid(desk, [
    ...(sum.steps.length > 1 ? [`The sum is ${sumInWords(sum)}.`] : []),
    stepLine(desk),
    problem.hint ?? 'Give your answer, or "hint" for help, or "close" to put it aside.',
  ]);
}
