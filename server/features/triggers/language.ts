import { z, type ZodType } from 'zod';
import { DIRECTIONS, DOOR_STATES, written, type Direction, type DoorState, type Ref } from '../../engine/index.ts';
import type { Text } from '../../protocol/text.ts';

const { label, mapping, reference, scalar, text, whole } = written;

const LONGEST_TIMER_SECONDS = 7 * 24 * 60 * 60;
const SCROLL_ROWS = { usual: 250, most: 1000 };

/** One value, or a list of them. */
export function oneOrMore<Item>(item: ZodType<Item>): ZodType<Item[]> {
  return z.union([z.array(item), item.transform((one) => [one])]);
}

export const timerSeconds = whole(1, LONGEST_TIMER_SECONDS);

/** Every key that is there must hold. */
export interface Condition {
  readonly flag?: readonly string[];
  readonly count?: { readonly flag: string; readonly atLeast?: number; readonly atMost?: number };
  readonly has?: readonly Ref[];
  readonly here?: readonly Ref[];
  readonly in?: Ref;
  readonly quest?: readonly string[];
  readonly finished?: readonly string[];
  readonly coins?: number;
  readonly chance?: number;
  readonly not?: Condition;
  readonly any?: readonly Condition[];
}

export const conditionSchema: ZodType<Condition> = mapping({
  flag: oneOrMore(label).optional().describe('This flag is set.'),
  count: mapping({ flag: label, atLeast: whole().optional(), atMost: whole().optional() })
    .optional()
    .describe('This flag is within these bounds.'),
  has: oneOrMore(reference).optional().describe('The player carries this object.'),
  here: oneOrMore(reference).optional().describe('This object or creature is in the room.'),
  in: reference.optional().describe('The player is in this room.'),
  quest: oneOrMore(label).optional().describe('The player is on this quest.'),
  finished: oneOrMore(label).optional().describe('The player has finished this quest.'),
  coins: whole(0).optional().describe('The player has at least this many coins.'),
  chance: whole(0, 100).optional().describe('Holds this many times in 100.'),
  not: z
    .lazy(() => conditionSchema)
    .optional()
    .describe('This does not hold.'),
  any: z
    .array(z.lazy(() => conditionSchema))
    .optional()
    .describe('One of these holds.'),
}).meta({ id: 'condition' });

/** It has one key, or else `if` with `do` and `else`. */
export interface Effect {
  readonly tell?: Text;
  readonly announce?: Text;
  readonly others?: Text;
  readonly set?: readonly string[];
  readonly clear?: readonly string[];
  readonly add?: { readonly flag: string; readonly amount: number };
  readonly give?: readonly Ref[];
  readonly take?: readonly Ref[];
  readonly place?: readonly Ref[];
  readonly remove?: readonly Ref[];
  readonly move?: Ref;
  readonly door?: { readonly direction: Direction; readonly state: DoorState };
  readonly coins?: number;
  readonly begin?: string;
  readonly finish?: string;
  readonly start?: { readonly timer: string; readonly seconds: number };
  readonly stop?: string;
  readonly picture?: { readonly art: Text; readonly caption: string };
  readonly scroll?: { readonly scene: Text; readonly caption: string; readonly length: number };
  readonly win?: Text;
  readonly script?: string;
  readonly problem?: string;
  readonly if?: Condition;
  readonly do?: readonly Effect[];
  readonly else?: readonly Effect[];
}

function isOneThing(effect: Effect): boolean {
  const keys = Object.keys(effect);
  if (!effect.if) return keys.length === 1 && !effect.do && !effect.else;
  return keys.length > 1 && keys.every((key) => ['if', 'do', 'else'].includes(key));
}

export const effectsSchema: ZodType<Effect[]> = z.lazy(() => oneOrMore(effectSchema));

export const effectSchema: ZodType<Effect> = mapping({
  tell: text.optional().describe('Tells the player.'),
  announce: text.optional().describe('Tells the whole room.'),
  others: text.optional().describe('Tells everyone in the room but the player.'),
  set: oneOrMore(label).optional().describe('Sets a flag to 1.'),
  clear: oneOrMore(label).optional().describe('Sets a flag to 0.'),
  add: mapping({ flag: label, amount: whole().default(1) })
    .optional()
    .describe('Adds to a flag.'),
  give: oneOrMore(reference).optional().describe("Makes an object in the player's hands."),
  take: oneOrMore(reference).optional().describe('Destroys an object that the player carries.'),
  place: oneOrMore(reference).optional().describe('Makes an object or creature in the room, unless one is there.'),
  remove: oneOrMore(reference).optional().describe('Destroys an object or creature in the room.'),
  move: reference.optional().describe('Takes the player to a room.'),
  door: mapping({ direction: z.enum(DIRECTIONS), state: z.enum(DOOR_STATES) })
    .optional()
    .describe('Sets a door of the room.'),
  coins: whole().optional().describe("Adds to the player's purse, or takes from it."),
  begin: label.optional().describe('Puts a quest in the journal.'),
  finish: label.optional().describe('Marks a quest as done.'),
  start: mapping({ timer: label, seconds: timerSeconds }).optional().describe("Starts a timer of the player's."),
  stop: label.optional().describe('Stops such a timer.'),
  picture: mapping({ art: text, caption: scalar }).optional().describe('Shows art. A screen reader gets the caption.'),
  scroll: mapping({ scene: text, caption: scalar, length: whole(1, SCROLL_ROWS.most).default(SCROLL_ROWS.usual) })
    .optional()
    .describe('Plays the star scroll.'),
  win: text.optional().describe("Announces a win, and starts the player's run afresh."),
  script: label.optional().describe("Runs one of the area's scripts."),
  problem: label.optional().describe("Gives the player one of the area's problems to solve."),
  if: conditionSchema.optional(),
  do: effectsSchema.optional().describe('The effects where "if" holds.'),
  else: effectsSchema.optional().describe('The effects where it does not.'),
})
  .refine(isOneThing, 'must have just one effect, or "if" with "do" or "else". Start each effect with its own "- ".')
  .meta({ id: 'effect' });
