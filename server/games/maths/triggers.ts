import { z } from 'zod';
import { trait, written, type Feature } from '../../engine/index.ts';
import { checkerFor, effectsSchema, own, perform, problemCalled } from '../../features/triggers/index.ts';
import { expressionProblem, pose, poseProblem, solved } from './index.ts';

const { label, mapping, scalar, whole } = written;

const problemsTrait = trait({
  name: 'problems',
  on: ['area'],
  schema: z
    .record(
      label,
      mapping({
        sum: scalar.optional().describe('A sum of your own, such as 12+7*3. Without it, one is drawn.'),
        level: whole(1, 7).default(1).describe('The kind of sum, as the power levels of the mine.'),
        depth: whole(1, 8).default(1).describe('The size of its numbers, as the depths of the mine.'),
        style: z
          .enum(['pair', 'chain', 'mixed'])
          .default('pair')
          .describe('Two terms, one operator repeated, or several.'),
        do: effectsSchema.describe('The effects, once it is solved.'),
      }),
    )
    .describe('Sums that the effect "problem" can pose, by name.'),
  check(problems, site) {
    for (const [name, { sum, do: effects }] of Object.entries(problems)) {
      const fault = sum === undefined ? undefined : expressionProblem(sum, site.area);
      if (fault !== undefined) site.report('error', [name, 'sum'], fault);
      checkerFor(site).effects(effects, [name, 'do']);
    }
  },
});

/** Lets any area's trigger pose a sum. */
export const posedProblems: Feature = {
  name: 'problems',
  traits: [problemsTrait],
  listeners: [
    problemCalled.listen((world, { occasion: { actor, area }, name }) => {
      const problem = own(problemsTrait.of(area), name);
      if (!problem) return;
      const { sum, level, depth, style } = problem;
      const purpose = `problem ${name} ${area.id}`;
      if (sum === undefined) pose(world, actor, { area, level, band: depth, style, purpose });
      else poseProblem(world, actor, { area, expression: sum, purpose });
    }),
    solved.listen((world, { player, purpose }) => {
      const [, name = '', id = ''] = /^problem (\S+) (.+)$/.exec(purpose) ?? [];
      const area = world.atlas.areas.get(id);
      const problem = area && own(problemsTrait.of(area), name);
      if (problem) perform({ world, actor: player, area }, problem.do);
    }),
  ],
};
