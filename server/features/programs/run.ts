import type { Entity, ProgramDef, World } from '../../engine/index.ts';

/** Who and what a trigger is about: `$n`, `$t`, `$o` and `$p`. */
export interface Cast {
  readonly actor?: Entity;
  readonly second?: Entity;
  readonly item?: Entity;
  readonly otherItem?: Entity;
}

/** One program, as one creature runs it. */
export interface Run extends Cast {
  readonly world: World;
  readonly self: Entity;
  /** The area of the program, where its bare labels are looked for first. */
  readonly areaId: string;
  readonly dialect: ProgramDef['dialect'];
  /** `$r`, which is chosen once. */
  readonly bystander: () => Entity | undefined;
  /** Runs one more line as part of this one. */
  readonly perform: (line: string) => void;
  readonly call: (program: string, cast: Cast) => void;
  /** Makes a move that sets off no `greet`, `grall` or `entry`. */
  readonly unannounced: (move: () => void) => void;
  /** Takes one step from the budget. */
  readonly step: () => void;
  /** Tells builders about this line, and goes on. */
  readonly warn: (cause: string) => void;
}

/** Thrown by a line that cannot be carried out. The runner adds the program and the line. */
export class Mistake extends Error {}

export function wholeNumber(word: string): number {
  if (!/^[-+]?\d{1,9}$/.test(word)) throw new Mistake(word ? `"${word}" is not a number.` : 'a number is missing.');
  return Number(word);
}

export type MobCommand = (run: Run, rest: string) => void;

/** What follows `mob`, by its word. */
export type MobCommands = Readonly<Record<string, MobCommand>>;
