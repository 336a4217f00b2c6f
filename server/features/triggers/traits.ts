import { z } from 'zod';
import { trait, written, type AreaDef, type Atlas, type Trait, type TraitSite } from '../../engine/index.ts';
import { Checker } from './checking.ts';
import type { Effect } from './language.ts';
import {
  conversationSchema,
  descriptionsSchema,
  hintsSchema,
  questsSchema,
  triggersSchema,
  type Topic,
  type Trigger,
} from './shapes.ts';
import { checkTriggers, type Bearer } from './trigger-checks.ts';

const playerFlags = trait({
  name: 'playerFlags',
  on: ['area'],
  schema: z.array(written.label).describe('The flags that have a value for each player.'),
});

export const sharedFlags = trait({
  name: 'sharedFlags',
  on: ['area'],
  schema: z.array(written.label).describe('The flags that have one value for everybody.'),
  check(names, { area, report }) {
    for (const [index, name] of names.entries()) {
      if (playerFlags.of(area)?.includes(name)) report('error', [index], `"${name}" is in "playerFlags" too.`);
    }
  },
});

export function timerNames(area: AreaDef): string[] {
  return (triggersTrait.of(area) ?? []).flatMap(({ name }) => name ?? []);
}

export function checkerFor(site: Pick<TraitSite, 'atlas' | 'area' | 'report'>): Checker {
  const { area } = site;
  // These two belong to features that build on this one, so only their names are read.
  const keysOf = (value: unknown): string[] =>
    Object.keys(written.isMapping(value) ? value : {}).map((name) => name.toLowerCase());
  const names = {
    flag: [...(playerFlags.of(area) ?? []), ...(sharedFlags.of(area) ?? [])],
    quest: (questsTrait.of(area) ?? []).map(({ id }) => id),
    timer: timerNames(area),
    script: keysOf(area.traits?.['scripts']),
    problem: keysOf(area.traits?.['problems']),
  };
  return new Checker({ ...site, names });
}

/** What is wrong with effects that were made while the world runs. */
export function checkEffects(effects: readonly Effect[], area: AreaDef, atlas: Atlas): string[] {
  const faults: string[] = [];
  checkerFor({ area, atlas, report: (_severity, _path, message) => faults.push(message) }).effects(effects, []);
  return faults;
}

/** A room, an object and a creature may share an id, so the bearer is the one that has this very list. */
function bearerOf(triggers: readonly Trigger[], { atlas, id }: TraitSite): Bearer {
  const defs = [
    ['room', atlas.rooms.get(id)],
    ['object', atlas.objects.get(id)],
    ['mobile', atlas.mobiles.get(id)],
  ] as const;
  return defs.find(([, def]) => def && triggersTrait.of(def) === triggers)?.[0] ?? 'area';
}

export const triggersTrait: Trait<Trigger[]> = trait({
  name: 'triggers',
  on: ['area', 'room', 'object', 'mobile'],
  schema: triggersSchema,
  check: (triggers, site) => checkTriggers(checkerFor(site), triggers, bearerOf(triggers, site)),
});

export const descriptionsTrait = trait({
  name: 'descriptions',
  on: ['room', 'object', 'mobile'],
  schema: descriptionsSchema,
  check: (all, site) => all.forEach((each, index) => checkerFor(site).condition(each.if, [index, 'if'])),
});

function checkTopics(checker: Checker, topics: readonly Topic[], base: readonly (string | number)[]): void {
  for (const [index, topic] of topics.entries()) {
    checker.rule(topic, [...base, 'topics', index]);
    checkTopics(checker, topic.topics ?? [], [...base, 'topics', index]);
  }
}

export const conversationTrait = trait({
  name: 'conversation',
  on: ['mobile'],
  schema: conversationSchema,
  check({ greeting = [], topics }, site) {
    const checker = checkerFor(site);
    greeting.forEach((each, index) => checker.condition(each.if, ['greeting', index, 'if']));
    checkTopics(checker, topics, []);
  },
});

export const questsTrait: Trait<z.infer<typeof questsSchema>> = trait({
  name: 'quests',
  on: ['area'],
  schema: questsSchema,
  check(quests, site) {
    for (const [index, { id, notes }] of quests.entries()) {
      if (quests.findIndex((other) => other.id === id) < index)
        site.report('error', [index, 'id'], `there is already a quest "${id}".`);
      notes.forEach((note, at) => checkerFor(site).condition(note.if, [index, 'notes', at, 'if']));
    }
  },
});

export const hintsTrait = trait({
  name: 'hints',
  on: ['area'],
  schema: hintsSchema,
  check: (hints, site) => hints.forEach((hint, index) => checkerFor(site).condition(hint.if, [index, 'if'])),
});

export const traits = [
  playerFlags,
  sharedFlags,
  questsTrait,
  hintsTrait,
  triggersTrait,
  descriptionsTrait,
  conversationTrait,
];
