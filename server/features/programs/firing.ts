import type { Entity, World } from '../../engine/index.ts';
import { isInTown, rollPercent } from '../sheet/index.ts';
import { libraryOf, type Program } from './library.ts';
import type { Cast } from './run.ts';
import { runProgram } from './runner.ts';

export const TRIGGERS = [
  'act',
  'bribe',
  'death',
  'delay',
  'entry',
  'exall',
  'exit',
  'fight',
  'give',
  'grall',
  'greet',
  'hpcnt',
  'kill',
  'random',
  'speech',
  'surrender',
] as const;
export type Trigger = (typeof TRIGGERS)[number];

type Fits = (argument: string) => boolean;

export function hasTrigger(world: World, creature: Entity, wanted: Trigger): boolean {
  if (creature.kind !== 'mobile') return false;
  const uses = libraryOf(world.atlas).uses.get(creature.def);
  return uses?.some(({ trigger }) => trigger === wanted) ?? false;
}

/** The first of a creature's programs for that trigger whose argument fits. */
export function programFor(world: World, creature: Entity, wanted: Trigger, fits: Fits): Program | undefined {
  if (!hasTrigger(world, creature, wanted) || !world.entity(creature.id) || !isInTown(world, creature))
    return undefined;
  const { uses, programs } = libraryOf(world.atlas);
  const use = uses
    .get(creature.def)
    ?.find(({ trigger, program, argument }) => trigger === wanted && programs.has(program) && fits(argument));
  return use && programs.get(use.program);
}

/** True if a program ran. */
export function fire(world: World, creature: Entity, trigger: Trigger, fits: Fits, cast: Cast): boolean {
  const program = programFor(world, creature, trigger, fits);
  if (program) runProgram(world, program, creature, cast);
  return program !== undefined;
}

/** For a trigger whose argument is a percentage. With none, it always fires. */
export function fireByChance(world: World, creature: Entity, trigger: Trigger, cast: Cast = {}): boolean {
  const fits: Fits = (percent) => percent === '' || rollPercent(world) <= Number.parseInt(percent);
  return fire(world, creature, trigger, fits, cast);
}
