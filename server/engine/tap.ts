import type { Arrival, Departure } from './events.ts';
import type { AreaDef } from './definitions.ts';
import type { Touched } from './journal.ts';
import type { EntityId, OwnerKey } from './saved.ts';

/** Something from outside that sets the rules going. Given the same world, it has the same effect again. */
export type Input =
  | { readonly is: 'pulse' }
  /** A pulse whose timers come as inputs of their own. */
  | { readonly is: 'advance' }
  | { readonly is: 'timers'; readonly due: readonly { readonly name: string; readonly owner: OwnerKey }[] }
  /** A line that goes to a question, an editor or key mode as it was typed. */
  | { readonly is: 'line'; readonly player: EntityId; readonly line: string }
  /** One command, with aliases, routes and semicolons worked out. `left` more of the same line wait behind it. */
  | {
      readonly is: 'command';
      readonly player: EntityId;
      readonly line: string;
      readonly isOnRoute?: true;
      readonly left?: number;
    }
  /** A line that cannot be told as either of those. */
  | { readonly is: 'untold'; readonly player: EntityId }
  | { readonly is: 'connect'; readonly player: EntityId; readonly how: Arrival }
  | { readonly is: 'disconnect'; readonly player: EntityId; readonly how: Departure }
  | { readonly is: 'retire'; readonly player: EntityId }
  | { readonly is: 'reload'; readonly areas: readonly AreaDef[]; readonly gone: readonly string[] }
  | { readonly is: 'job'; readonly name: string; readonly owner: OwnerKey; readonly output?: unknown };

/** Follows all that goes into a world and comes out, for a recording. A world has none unless one is being made or replayed. */
export interface Tap {
  /** No input is under way. Whatever changes meanwhile is the host's own doing. */
  readonly isIdle: boolean;
  take<Result>(input: Input, run: () => Result): Result;
  /** A row has changed, or has been changed back. */
  touched(row: Touched): void;
  faulted(error: unknown): void;
  /** What has been said is about to be taken. */
  delivering(): void;
  /** See `World.recall`. */
  recall(fact: boolean): boolean;
  /** The input under way depends on something that is no part of the world's state, such as the wall clock. */
  unrepeatable(): void;
}
