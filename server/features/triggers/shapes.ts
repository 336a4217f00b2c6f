import { z, type ZodType } from 'zod';
import { DIRECTIONS, written } from '../../engine/index.ts';
import type { Text } from '../../protocol/text.ts';
import { conditionSchema, effectsSchema, oneOrMore, timerSeconds, type Condition, type Effect } from './language.ts';

// The keys of the native format that hold conditions and effects.

const { label, mapping, name, reference, text, word, yesOrNo } = written;

const EVENTS = ['enter', 'leave', 'look', 'take', 'drop', 'give', 'say', 'use', 'verb', 'timer'] as const;
export type EventName = (typeof EVENTS)[number];

const when = conditionSchema.optional().describe('A condition that must hold.');
const once = label.optional().describe('A flag. This fits only while it is not set, and sets it.');

const triggerSchema = mapping({
  on: z.enum(EVENTS).describe('What a player does to set it off.'),
  direction: oneOrMore(z.enum(DIRECTIONS)).optional().describe('For leave: only this way.'),
  item: oneOrMore(reference).optional().describe('For give: only this object.'),
  target: oneOrMore(reference).optional().describe('For use: only on this object or creature.'),
  verb: oneOrMore(label).optional().describe('For verb: the word that a player types.'),
  words: oneOrMore(word).optional().describe('For say and verb: any of these words or phrases.'),
  every: timerSeconds.optional().describe('For timer: the seconds between runs.'),
  name: label.optional().describe("For an area's timer: the name that it is started by."),
  if: when,
  once,
  do: effectsSchema.optional().describe('The effects, in order.'),
  refuse: text.optional().describe('Stops the action, and tells the player this.'),
}).meta({ id: 'trigger' });
export type Trigger = z.infer<typeof triggerSchema>;

export const triggersSchema = z
  .array(triggerSchema)
  .describe('What happens when players act. The first that fits runs.');

export const descriptionsSchema = z
  .array(
    mapping({ if: when, text: text.optional(), add: text.optional() }).refine(
      (each) => (each.text === undefined) !== (each.add === undefined),
      'needs either "text" or "add".',
    ),
  )
  .describe('Text that replaces the description, or is added to it, while a condition holds.');

const conditionalTexts = z.array(mapping({ if: when, text }));

export interface Topic {
  readonly ask: Text;
  readonly if?: Condition;
  readonly once?: string;
  readonly reply?: Text;
  readonly do?: readonly Effect[];
  readonly topics?: readonly Topic[];
  readonly end?: boolean;
}

const topicSchema: ZodType<Topic> = mapping({
  ask: name.describe('What the player says.'),
  if: when,
  once,
  reply: text.optional().describe('What the creature answers.'),
  do: effectsSchema.optional(),
  topics: z
    .array(z.lazy(() => topicSchema))
    .optional()
    .describe('What the player can say next.'),
  end: yesOrNo.optional().describe('Ends the talk.'),
}).meta({ id: 'topic' });

export const conversationSchema = mapping({
  greeting: z.union([conditionalTexts, text.transform((one) => [{ if: undefined, text: one }])]).optional(),
  topics: z.array(topicSchema).default([]),
}).describe('What a player gets by "talk".');

export const questsSchema = z
  .array(mapping({ id: label, name, notes: conditionalTexts.default([]) }))
  .describe("What can stand in a player's journal.");

export const hintsSchema = z
  .array(mapping({ if: when, steps: z.array(text).min(1) }))
  .describe('For "hint": the first whose condition holds gives its steps, one at a time.');
