import { hasRole, labelOf, minutes, type World } from '../../engine/index.ts';
import type { Program } from './library.ts';

/** A builder's mistake, not the server's: it names the program and its line, and has no stack. */
export class ProgramFault extends Error {
  readonly program: Program;

  constructor(program: Program, line: number, what: 'was stopped at' | 'skipped', cause: string) {
    super(`${program.area.source.file}: the program "${labelOf(program.id)}" ${what} line ${line}: ${cause}`);
    this.program = program;
    this.stack = this.message;
  }
}

const lastReported = new WeakMap<Program, number>();

/** Tells builders and the log, but of one program only once a minute. */
export function report(world: World, fault: ProgramFault): void {
  if (world.recall(world.now < (lastReported.get(fault.program) ?? -Infinity) + minutes(1))) return;
  lastReported.set(fault.program, world.now);
  const builders = [...world.entities.online].filter((player) => hasRole(world, player, 'builder'));
  world.show(builders, { kind: 'sentence', topic: 'staff', text: fault.message });
  // A rule's way to the host's log.
  world.attempt(() => {
    throw fault;
  });
}
