// What a Mudwright script can use besides JavaScript itself. docs/scripts.md explains it.
// Check against `"lib": ["es2023"]` alone: a script has neither a browser's globals nor Node's.

interface Named {
  /** As written in its area, without the area's name. A player's is empty. */
  readonly id: string;
  readonly name: string;
}

/** Made by `sentence`. */
interface Sentence {
  readonly parts: readonly string[];
  readonly values: readonly string[];
}

/** A string is shown exactly as it is. */
type Wording = string | Sentence;

/** All of its keys must hold. */
interface Condition {
  flag?: string | string[];
  count?: { flag: string; atLeast?: number; atMost?: number };
  has?: string | string[];
  here?: string | string[];
  in?: string;
  quest?: string | string[];
  finished?: string | string[];
  coins?: number;
  chance?: number;
  not?: Condition;
  any?: Condition[];
}

type Effect =
  | { tell: Wording }
  | { announce: Wording }
  | { others: Wording }
  | { set: string | string[] }
  | { clear: string | string[] }
  | { add: { flag: string; amount?: number } }
  | { give: string | string[] }
  | { take: string | string[] }
  | { place: string | string[] }
  | { remove: string | string[] }
  | { move: string }
  | { door: { direction: string; state: 'open' | 'closed' | 'locked' } }
  | { coins: number }
  | { begin: string }
  | { finish: string }
  | { start: { timer: string; seconds: number } }
  | { stop: string }
  | { picture: { art: Wording; caption: string } }
  | { scroll: { scene: Wording; caption: string; length?: number } }
  | { win: Wording }
  | { script: string }
  | { problem: string }
  | { if: Condition; do: Effect[]; else?: Effect[] };

/** Who set the trigger off. */
declare const player: Named;
/** Where they are. */
declare const room: Named;
/** The object or creature that the trigger is written on. */
declare const thing: Named | undefined;
/** The other thing involved, as in `use THING on TARGET`. */
declare const target: Named | undefined;
/** What the player said, or typed after the verb. Otherwise empty. */
declare const words: string;
/** Plain data that is kept between runs: up to 2,000 characters of JSON each. */
declare const saved: { readonly player: Record<string, any>; readonly area: Record<string, any> };

/** Tells the player. */
declare function tell(text: Wording | number): void;
/** Tells everyone in the room. */
declare function announce(text: Wording | number): void;
/** Tells everyone in the room but the player. */
declare function others(text: Wording | number): void;
/** Text with colour and `{Actor} {verb}`, as in a trigger. What `${…}` puts in is shown exactly as it is. */
declare function sentence(parts: TemplateStringsArray, ...values: unknown[]): Sentence;
/** Adds effects, which happen in order when the script has ended. */
declare function effect(...effects: Effect[]): void;
/** Tests the world as it was when the script began. */
declare function holds(condition: Condition): boolean;
/** The flag's value when the script began, or what `setFlag` has made it since. */
declare function flag(name: string): number;
/** Sets a flag to a whole number: 1 if none is given. */
declare function setFlag(name: string, value?: number): void;
/** A whole number from the world's dice. Both ends are included. */
declare function roll(least: number, most: number): number;
