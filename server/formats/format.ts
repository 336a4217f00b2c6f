import type { AreaDef, ObjectDef } from '../engine/definitions.ts';
import type { TraitKey } from '../engine/traits.ts';

export interface Problem {
  readonly severity: 'error' | 'warning';
  readonly file: string;
  /** From 1. A problem with the file as a whole is on line 1. */
  readonly line: number;
  readonly message: string;
  /** The damaged part was left out and the rest is sound, so a lenient loading makes a warning of this. */
  readonly leftOut?: boolean;
  /** The group that `check` puts it in, such as `one-way`. A problem that has one did not hinder the reading. */
  readonly kind?: string;
}

export interface LoadOptions {
  /** Leave damaged records out, with a warning for each. */
  readonly lenient?: boolean;
}

/** What the features add to the formats. A `Rulebook` is one. */
export interface Extensions {
  readonly traits: readonly TraitKey[];
  readonly realms: ReadonlyMap<string, unknown>;
  readonly prototypes: readonly ObjectDef[];
  readonly keepsWord?: (word: string) => boolean;
  readonly features?: readonly { readonly understands?: Readonly<Record<string, readonly string[]>> }[];
}

export interface NamedBytes {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface ReadFile {
  readonly path: string;
  readonly bytes: Uint8Array;
}

export interface SourceFile {
  /** The name to use in problems. */
  readonly name: string;
  /** The id of its area. */
  readonly id: string;
  readonly bytes: Uint8Array;
  /** Decoded, with every line end as `\n`. */
  readonly text: string;
  /** It was named or listed, or has rules beside it, so it gets the benefit of the doubt. */
  readonly isExpected: boolean;
  /** The area will be used despite damage, so it must have no stand-ins for what was left out. */
  readonly lenient?: boolean;
  /** The `NAME.rules.yaml` beside it. */
  readonly rules?: NamedBytes;
  /** The other files of its CircleMUD zone. */
  readonly parts?: readonly NamedBytes[];
  /** The texts of the program files that it names, by name in lower case. */
  readonly programFiles?: ReadonlyMap<string, string>;
}

/** A way into an `AreaDef`, such as `['rooms', 3, 'exits', 0, 'to']`. */
export type DefPath = readonly (string | number)[];

export interface Reading {
  /** As much as could be read. Absent where nothing could. */
  readonly area?: Omit<AreaDef, 'source'>;
  /** As `check` reports it, where that is not the name of the `Format`. */
  readonly format?: string;
  /** All of them, not just the first. References are checked later, across all areas. */
  readonly problems: readonly Problem[];
  /** The line that a part of the area came from, or the nearest known. Called only for problems. */
  readonly lineOf: (path: DefPath) => number;
  /** The file that `lineOf` speaks of, where an area is made from several. */
  readonly fileOf?: (path: DefPath) => string;
  /** The file proved to hold no area, or cannot be looked into. Its problems are errors only if it was expected. */
  readonly doubt?: 'no area' | 'unreadable';
}

export interface Format {
  /** As `check` reports it. */
  readonly name: string;
  readonly takesRules?: boolean;
  /** It reads the bytes, and has no use for the text. */
  readonly isBinary?: boolean;
  /** Judges by content. It says yes to a damaged file of its kind too, so that the damage is reported. */
  recognises(file: SourceFile): boolean;
  read(file: SourceFile, extensions: Extensions): Reading | Promise<Reading>;
}
