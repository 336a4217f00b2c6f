import { z } from 'zod';
import {
  closeMode,
  mode,
  modeOf,
  refuse,
  type AreaDef,
  type Entity,
  type Feature,
  type World,
} from '../../engine/index.ts';
import { putAside, solved } from './events.ts';
import { inDigits } from './rules/decimal.ts';
import { drawProblem, type Order } from './rules/problems.ts';
import { kindOf, workOut } from './rules/steps.ts';
import { mathsTrait, settingsOf } from './settings.ts';

export { putAside, solved } from './events.ts';
export type { Style } from './rules/problems.ts';
export { mathsSchema } from './settings.ts';

const screen = mode({
  name: 'maths',
  schema: z.object({ expression: z.string(), purpose: z.string() }),
  prompt: () => ({ text: 'Answer: ', overlay: 'grid' }),
  input(world, player, { expression, purpose }, line) {
    const sum = workOut(expression);
    const typed = line.replace(/^answer\s*/i, '');
    closeMode(world, player);
    if ('fault' in sum || !/^-?\d/.test(typed)) {
      world.emit(putAside, { player, purpose });
      return ['close', 'key escape', 'key =', '='].includes(line) ? undefined : { run: line };
    }
    if (typed !== inDigits(sum.answer)) return refuse('Not quite. Try again.');
    world.emit(solved, { player, purpose, kind: kindOf(sum), firstTry: true });
    return undefined;
  },
});

export function poseProblem(
  world: World,
  player: Entity,
  { expression, purpose }: { area: AreaDef; expression: string; purpose: string },
): void {
  screen.open(world, player, { expression, purpose });
  world.reply(player, 'What is {expression}?', { expression });
}

export function pose(world: World, player: Entity, order: Order & { area: AreaDef; purpose: string }): void {
  poseProblem(world, player, { ...order, expression: drawProblem(world.dice, settingsOf(order.area), order) });
}

export function isSolving(world: World, player: Entity): boolean {
  return modeOf(world, player)?.kind === screen;
}

export function expressionProblem(text: string): string | undefined {
  const sum = workOut(text);
  return 'fault' in sum ? sum.fault : undefined;
}

export const maths: Feature = { name: 'maths', modes: [screen], traits: [mathsTrait] };
