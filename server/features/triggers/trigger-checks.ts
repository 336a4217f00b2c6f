import type { DefKind } from '../../engine/index.ts';
import { listInWords } from '../../protocol/text.ts';
import type { Checker } from './checking.ts';
import type { EventName, Trigger } from './shapes.ts';

export type Bearer = DefKind | 'area';

const NOUNS: Readonly<Record<Bearer, string>> = {
  area: 'the area',
  room: 'a room',
  object: 'an object',
  mobile: 'a creature',
};
const ANYWHERE: readonly Bearer[] = ['area', 'room', 'object', 'mobile'];
const NARROWERS = ['direction', 'item', 'target', 'verb', 'words', 'every', 'name', 'refuse'] as const;
type Narrower = (typeof NARROWERS)[number];

const USAGE: Readonly<Record<EventName, { readonly on: readonly Bearer[]; readonly keys: readonly Narrower[] }>> = {
  enter: { on: ANYWHERE, keys: ['refuse'] },
  leave: { on: ANYWHERE, keys: ['direction', 'refuse'] },
  look: { on: ['room', 'object', 'mobile'], keys: [] },
  take: { on: ['object'], keys: ['refuse'] },
  drop: { on: ['object'], keys: ['refuse'] },
  give: { on: ['mobile'], keys: ['item', 'refuse'] },
  say: { on: ANYWHERE, keys: ['words'] },
  use: { on: ['object'], keys: ['target', 'refuse'] },
  verb: { on: ANYWHERE, keys: ['verb', 'words', 'refuse'] },
  timer: { on: ANYWHERE, keys: ['every', 'name'] },
};

/** The words that nothing may take from a player. */
const RESERVED_VERBS = new Set(['quit', 'say', 'help', 'config', 'home']);

function faultOf(trigger: Trigger, bearer: Bearer): readonly [key: string, message: string] | undefined {
  const { on, keys } = USAGE[trigger.on];
  const event = `"on: ${trigger.on}"`;
  if (!on.includes(bearer))
    return [
      'on',
      `${event} belongs on ${listInWords(
        on.map((each) => NOUNS[each]),
        'or',
      )}, not on ${NOUNS[bearer]}.`,
    ];
  const stray = NARROWERS.find((key) => trigger[key] !== undefined && !keys.includes(key));
  if (stray) return [stray, `"${stray}" has no meaning with ${event}.`];
  if ((trigger.do === undefined) === (trigger.refuse === undefined) && (trigger.do || !trigger.once)) {
    return ['on', 'a trigger needs either "do" or "refuse".'];
  }
  if (trigger.refuse !== undefined && trigger.once)
    return ['once', 'a refusal changes nothing, so it cannot set the flag of "once".'];
  if (trigger.on === 'verb' && !trigger.verb) return ['on', `${event} needs "verb", the word that a player types.`];
  const reserved = trigger.verb?.find((verb) => RESERVED_VERBS.has(verb));
  if (reserved) return ['verb', `"${reserved}" always has its usual meaning, so it cannot be a custom verb.`];
  const [wanted, unwanted] = bearer === 'area' ? (['name', 'every'] as const) : (['every', 'name'] as const);
  if (trigger.on === 'timer' && (trigger[wanted] === undefined || trigger[unwanted] !== undefined)) {
    return ['on', `a timer on ${NOUNS[bearer]} needs "${wanted}", and has no "${unwanted}".`];
  }
  return undefined;
}

export function checkTriggers(checker: Checker, triggers: readonly Trigger[], bearer: Bearer): void {
  for (const [index, trigger] of triggers.entries()) {
    const fault = faultOf(trigger, bearer);
    if (fault) checker.site.report('error', [index, fault[0]], fault[1]);
    checker.rule(trigger, [index]);
    checker.sentence(trigger.refuse, [index, 'refuse']);
    checker.references(['object'], trigger.item, [index, 'item']);
    checker.references(['object', 'mobile'], trigger.target, [index, 'target']);
  }
}
