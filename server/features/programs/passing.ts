import {
  canSee,
  command,
  DIRECTIONS,
  mobileDefOf,
  parseDirection,
  refuse,
  runAs,
  Vocabulary,
  type Call,
  type Command,
  type Direction,
  type Entity,
  type Refusal,
  type VerbSource,
  type World,
} from '../../engine/index.ts';
import { isInTown, positionOf, whyNotAtLeast } from '../sheet/index.ts';
import { fireByChance, hasTrigger, programFor } from './firing.ts';
import type { Program } from './library.ts';
import { runningChain, runProgram } from './runner.ts';

export function isAtEase(world: World, creature: Entity): boolean {
  return positionOf(world, creature) === (mobileDefOf(world, creature)?.defaultPosition ?? 'standing');
}

function notices(world: World, creature: Entity, player: Entity): boolean {
  return isAtEase(world, creature) && canSee(world, creature, player);
}

export function arrive(world: World, actor: Entity): void {
  if (runningChain(world)?.isWhisking) return;
  if (actor.kind !== 'player') return void fireByChance(world, actor, 'entry');
  for (const creature of world.contents(actor.place)) {
    if (creature.place !== actor.place) continue;
    const greets = hasTrigger(world, creature, 'greet') && notices(world, creature, actor);
    if (!greets || !fireByChance(world, creature, 'greet', { actor }))
      fireByChance(world, creature, 'grall', { actor });
  }
}

/** Who stops the player from going that way, and with which program. A program's own moves are never stopped. */
function guardOf({ world, actor }: Call, direction: Direction): { guard: Entity; program: Program } | undefined {
  if (actor.kind !== 'player' || runningChain(world)) return undefined;
  const fits = (way: string): boolean => (DIRECTIONS[Number.parseInt(way)] ?? parseDirection(way)) === direction;
  for (const guard of world.contents(actor.place)) {
    const watching = programFor(world, guard, 'exit', fits);
    const program = watching && notices(world, guard, actor) ? watching : programFor(world, guard, 'exall', fits);
    if (program) return { guard, program };
  }
  return undefined;
}

/** Stops those who follow or flee that way. A refusal undoes everything, so no program can run here. */
export function whyBarred(call: Call, direction: Direction): Refusal | undefined {
  return guardOf(call, direction) && refuse('Something stops {actor} from going {direction}.', { direction });
}

/** A walking command that lets a guard's program run in place of the move. */
function guarded(usual: Command): Command {
  const { verb, aliases, group, help } = usual;
  return command({
    syntax: `${verb} <way:text?>`,
    aliases,
    group,
    help,
    run({ world, actor, way = '' }) {
      const direction = parseDirection(verb === 'go' ? way : verb);
      const found = direction && guardOf({ world, actor }, direction);
      if (!found) return runAs(world, actor, usual, `${verb} ${way}`);
      return whyNotAtLeast(world, actor, 'standing') ?? runProgram(world, found.program, found.guard, { actor });
    },
  });
}

export const guardedWays: VerbSource = {
  layer: 'things',
  vocabulary(world, actor) {
    const isGuard = (each: Entity): boolean => hasTrigger(world, each, 'exit') || hasTrigger(world, each, 'exall');
    if (actor.kind !== 'player' || !world.contents(actor.place).some(isGuard) || !isInTown(world, actor))
      return undefined;
    return new Vocabulary([...DIRECTIONS, 'go'].flatMap((verb) => world.rules.core.exact(verb) ?? []).map(guarded));
  },
};
