import { DEFAULT_REALM, type Entity, type ProgramUse, type World } from '../../engine/index.ts';
import { rollPercent } from '../sheet/index.ts';
import { libraryOf, type Program } from './library.ts';
import type { Cast } from './run.ts';
import { DEEPEST, runningChain, runProgram } from './runner.ts';
import { isRoom, type Host } from './stand-in.ts';

const COMMON = ['act', 'random', 'speech'] as const;

export const TRIGGERS = {
  mobiles: [
    ...COMMON,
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
    'hour',
    'hpcnt',
    'kill',
    'surrender',
    'time',
  ],
  objects: [...COMMON, 'drop', 'exa', 'get', 'greet', 'look', 'pull', 'push', 'remove', 'sac', 'use', 'wear', 'zap'],
  rooms: [...COMMON, 'death', 'entry', 'fight', 'hour', 'leave', 'rest', 'sleep', 'time'],
} as const;
export type Trigger = (typeof TRIGGERS)[keyof typeof TRIGGERS][number];

/** For these SMAUG runs every program that fits, and not just one. */
const RUN_TOGETHER: ReadonlySet<Trigger> = new Set(['act', 'speech', 'greet', 'grall', 'time', 'hour']);

type Fits = (argument: string, program: Program) => boolean;

export function usesOn(world: World, host: Host): readonly ProgramUse[] | undefined {
  const { uses } = libraryOf(world.atlas);
  if (isRoom(host)) return uses.room.get(host.id);
  return host.kind === 'player' ? undefined : uses[host.kind].get(host.def);
}

export function hasTrigger(world: World, host: Host, wanted: Trigger): boolean {
  return usesOn(world, host)?.some(({ trigger }) => trigger === wanted) ?? false;
}

function canRun(world: World, host: Host): boolean {
  const room = isRoom(host) ? host : world.entity(host.id) && world.roomOf(host);
  return room !== undefined && world.atlas.areaOf(room.id)?.realm === DEFAULT_REALM;
}

/** The programs that a trigger sets off. */
export function programsFor(world: World, host: Host, wanted: Trigger, fits: Fits): Program[] {
  if (!hasTrigger(world, host, wanted) || !canRun(world, host)) return [];
  const found: Program[] = [];
  for (const use of usesOn(world, host) ?? []) {
    const program = use.trigger === wanted ? libraryOf(world.atlas).programs.get(use.program) : undefined;
    if (!program || !fits(use.argument, program)) continue;
    found.push(program);
    if (!program.dialect || !RUN_TOGETHER.has(wanted)) break;
  }
  return found;
}

export function runAll(world: World, host: Host, programs: readonly Program[], cast: Cast): void {
  const item: Entity | undefined = !isRoom(host) && host.kind === 'object' ? host : cast.item;
  for (const program of programs) {
    // SMAUG's programs answer each other freely, and count on the chain being cut off.
    const isTooDeep = program.dialect && (runningChain(world)?.depth ?? 0) >= DEEPEST;
    if (!isTooDeep && canRun(world, host)) runProgram(world, program, host, { ...cast, item });
  }
}

/** True if a program ran. */
export function fire(world: World, host: Host, trigger: Trigger, fits: Fits, cast: Cast): boolean {
  const programs = programsFor(world, host, trigger, fits);
  runAll(world, host, programs, cast);
  return programs.length > 0;
}

/** For a trigger whose argument is a percentage. With none, it always fires. */
export function fireByChance(world: World, host: Host, trigger: Trigger, cast: Cast = {}): boolean {
  const fits: Fits = (percent) => percent === '' || rollPercent(world) <= Number.parseInt(percent);
  return fire(world, host, trigger, fits, cast);
}
