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
  type RoomDef,
  type VerbSource,
  type World,
} from '../../engine/index.ts';
import { isInTown, positionOf, whyNotAtLeast } from '../sheet/index.ts';
import { fireByChance, hasTrigger, programsFor } from './firing.ts';
import { libraryOf, type Program } from './library.ts';
import { runningChain, runProgram } from './runner.ts';
import { isStandIn } from './stand-in.ts';

export function isAtEase(world: World, creature: Entity): boolean {
  return positionOf(world, creature) === (mobileDefOf(world, creature)?.defaultPosition ?? 'standing');
}

function notices(world: World, creature: Entity, player: Entity): boolean {
  return isAtEase(world, creature) && canSee(world, creature, player);
}

function greet(world: World, host: Entity, actor: Entity): void {
  const greets = hasTrigger(world, host, 'greet') && (host.kind === 'object' || notices(world, host, actor));
  if (!greets || !fireByChance(world, host, 'greet', { actor })) fireByChance(world, host, 'grall', { actor });
}

export function arrive(world: World, actor: Entity, room: RoomDef): void {
  if (runningChain(world)?.isWhisking || isStandIn(actor)) return;
  const isStillHere = (): boolean => world.entity(actor.id)?.place === room.id;
  if (libraryOf(world.atlas).uses.room.has(room.id) && isStillHere()) fireByChance(world, room, 'entry', { actor });
  if (actor.kind !== 'player') return void fireByChance(world, actor, 'entry');
  for (const host of world.contents(actor.place)) if (host.place === actor.place) greet(world, host, actor);
}

/** Who stops the player from going that way, and with which program. A program's own moves are never stopped. */
function guardOf({ world, actor }: Call, direction: Direction): { guard: Entity; program: Program } | undefined {
  if (actor.kind !== 'player' || runningChain(world)) return undefined;
  const fits = (way: string): boolean => (DIRECTIONS[Number.parseInt(way)] ?? parseDirection(way)) === direction;
  for (const guard of world.contents(actor.place)) {
    const [watching] = programsFor(world, guard, 'exit', fits);
    const program = watching && notices(world, guard, actor) ? watching : programsFor(world, guard, 'exall', fits)[0];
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
    role: 'player',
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
    const isGuard = (each: Entity): boolean =>
      each.kind !== 'player' && (hasTrigger(world, each, 'exit') || hasTrigger(world, each, 'exall'));
    if (actor.kind !== 'player' || !world.contents(actor.place).some(isGuard) || !isInTown(world, actor))
      return undefined;
    return new Vocabulary([...DIRECTIONS, 'go'].flatMap((verb) => world.rules.core.exact(verb) ?? []).map(guarded));
  },
};
