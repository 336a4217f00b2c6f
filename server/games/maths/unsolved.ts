import { z } from 'zod';
import { state, type Entity, type World } from '../../engine/index.ts';

const problemSchema = z.object({
  /** Tells this problem from the player's other unsolved ones. */
  key: z.string(),
  purpose: z.string(),
  /** The area whose settings it is drawn by. */
  area: z.string(),
  expression: z.string(),
  /** From 0. */
  step: z.int(),
  /** How many hints this step has brought. */
  tries: z.int(),
  firstTry: z.boolean(),
  hint: z.string().optional(),
  sheet: z
    .object({ cursor: z.tuple([z.int(), z.int()]).readonly(), entries: z.record(z.string(), z.string()) })
    .optional(),
});
export type Problem = z.output<typeof problemSchema>;

/** It is apart from the earlier ones, so that a key saves only this. */
export const latestProblem = state('maths.latest', problemSchema);
const earlierProblems = state('maths.earlier', z.array(problemSchema));

/** More than the mine has tools, levels and bands. */
const MOST_KEPT = 200;

/** Takes out the unsolved problem with this key, if there is one, and files away whichever was the latest. */
export function takeUnsolved(world: World, player: Entity, key: string): Problem | undefined {
  const latest = world.get(latestProblem, player);
  if (latest?.key === key) return latest;
  const all = [...(world.get(earlierProblems, player) ?? []), ...(latest ? [latest] : [])];
  const others = all.filter((problem) => problem.key !== key).slice(-MOST_KEPT);
  world.set(earlierProblems, player, others.length > 0 ? others : undefined);
  return all.find((problem) => problem.key === key);
}
