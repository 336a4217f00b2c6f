import type { Role } from '../../protocol/control.ts';
import { merged } from '../../protocol/merged.ts';
import type { Entity } from '../entities.ts';
import type { Layer } from '../feature.ts';
import type { Refusal } from '../refusal.ts';
import type { World } from '../world.ts';
import { parseSyntax, type Argument, type Arguments, type Grammar } from './syntax.ts';

export interface Call {
  readonly world: World;
  readonly actor: Entity;
}

/** A refusal is a value. A throw is a bug. Either undoes the whole command. */
export type Rule<Syntax extends string> = (call: Call & Arguments<Syntax>) => Refusal | void;

/** Whether a form is meant, given what was typed for its first slot. If not, the line goes to the next form. */
export type Guard = (call: Call, typed: string) => boolean;

/** One way to word a command, and what it does. */
export interface Form extends Grammar {
  readonly when?: Guard;
  run(call: Call, found: Readonly<Record<string, Argument>>): Refusal | void;
}

interface Description {
  /** Its first sentence is the summary in lists. */
  readonly help: string;
  /** Other words for it. One that is punctuation, such as `'`, needs no space after it. */
  readonly aliases?: readonly string[];
  /** The heading that `help` lists it under. */
  readonly group?: string;
  /** The least role that may use it. To everyone else it does not exist. A plugin may leave it out, for `player`. */
  readonly role?: Role;
  /** The one realm in which it exists. */
  readonly realm?: string;
  /** No table or realm can take its word. That holds for the staff's commands anyway. */
  readonly essential?: boolean;
  /** Never reached by an abbreviation, because a slip would cost something. */
  readonly spelledOut?: boolean;
  /** It takes a player's own words, so a `;` does not end it. `;;` ends `speech`, and nothing ends `whole`. */
  readonly freeText?: 'speech' | 'whole';
}

export interface Command extends Description {
  readonly verb: string;
  readonly role: Role;
  /** Nobody said who may use it. The access test allows no built-in command to be so. */
  readonly roleIsAssumed?: true;
  readonly forms: readonly Form[];
  /** Whether a later layer that has the same word gets the line, given the words after the verb in lower case. */
  readonly givesWay?: (words: readonly string[], layer: Layer) => boolean;
}

export function form<const Syntax extends string>(syntax: Syntax, run: Rule<Syntax>, when?: Guard): Form {
  const grammar = parseSyntax(syntax);
  // The binder fills each slot by the type that the syntax declares, which is what `Arguments` reads too.
  const isComplete = (call: Call): call is Call & Arguments<Syntax> =>
    grammar.parts.every((part) => part.kind === 'literal' || part.optional || part.name in call);
  return {
    ...grammar,
    when,
    run(call, found) {
      const whole = merged(found, call);
      if (!isComplete(whole)) throw new Error(`"${syntax}" was run without all of its slots.`);
      return run(whole);
    },
  };
}

/** Declares a command. `parseSyntax` explains the syntax. The first of its forms that fits a line is run. */
export function command<const Syntax extends string>(
  declaration: Description & {
    readonly syntax: Syntax;
    readonly run: Rule<Syntax>;
    readonly when?: Guard;
    readonly also?: readonly Form[];
  },
): Command {
  const { syntax, run, when, also = [], role, ...description } = declaration;
  const main = form(syntax, run, when);
  const access = role ? { role } : ({ role: 'player', roleIsAssumed: true } as const);
  return { ...description, ...access, verb: main.verb, forms: [main, ...also] };
}
