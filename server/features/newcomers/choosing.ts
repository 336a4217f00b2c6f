import { didYouMean, form, refuse, type Entity, type Refusal, type World } from '../../engine/index.ts';
import { listInWords } from '../../protocol/text.ts';
import { experiencePerLevel, rebuild } from '../growth/index.ts';
import {
  ATTRIBUTES,
  classes,
  LAST_NEWCOMER_LEVEL,
  maximaOf,
  profileOf,
  races,
  townCommand,
  updateProfile,
  vitalsOf,
  whyNotAtLeast,
  type Race,
} from '../sheet/index.ts';
import { swapKitWeapon } from './kit.ts';

type Choice = 'race' | 'class';

function playableRaces(world: World): [string, Race][] {
  return [...races.all(world)].filter(([, { playable }]) => playable);
}

function optionsFor(world: World, choice: Choice): string[] {
  return choice === 'race' ? playableRaces(world).map(([name]) => name) : [...classes.all(world).keys()];
}

function giftsOf({ start, affects, skills, resist, vulnerable, cost }: Race, calling: string): string {
  const best = ATTRIBUTES.filter((_, index) => start[index] === Math.max(...start));
  const clause = (lead: string, names: readonly string[]): string[] =>
    names.length > 0 ? [`${lead} ${listInWords(names).replaceAll('-', ' ')}`] : [];
  const extra = (cost[calling] ?? 100) - 100;
  return [
    ...(best.length === ATTRIBUTES.length ? ['an all-rounder'] : clause('best in', best)),
    ...clause('has', [...affects, ...skills]),
    ...clause('resists', resist),
    ...clause('weak against', vulnerable),
    ...(extra > 0 ? [`needs ${extra}% more experience as a ${calling}`] : []),
  ].join('; ');
}

function explain(world: World, actor: Entity): void {
  const { race, class: calling } = profileOf(world, actor);
  const show = (title: string, items: string[]): void =>
    world.show(actor, { kind: 'list', topic: 'help', title, items });
  show(
    'Races',
    playableRaces(world).map(([name, row]) => `${name}: ${giftsOf(row, calling)}`),
  );
  show(
    'Classes',
    [...classes.all(world)].map(
      ([name, { prime, weapon, caster, hitPoints }]) =>
        `${name}: relies on ${prime}; fights with the ${weapon}; ${caster ? 'good at magic; ' : ''}about ${hitPoints.join(' to ')} hit points a level`,
    ),
  );
  world.reply(
    actor,
    '{Actor\'s} race is {race} and {actor:their} class is {calling}. Type "choose race NAME" or "choose class NAME". Changing is free up to level {last}.',
    { race, calling, last: LAST_NEWCOMER_LEVEL },
  );
}

function whyNotNow(world: World, actor: Entity): Refusal | undefined {
  const { chosen, level } = profileOf(world, actor);
  if (chosen && level > LAST_NEWCOMER_LEVEL) {
    return refuse('Race and class are settled after level {last}.', { last: LAST_NEWCOMER_LEVEL });
  }
  // Or a change to a smaller body and back again would heal.
  const [now, most] = [vitalsOf(world, actor), maximaOf(world, actor)];
  if (now.hitPoints < most.hitPoints || now.mana < most.mana) {
    return refuse('{Actor} {need} full hit points and mana for that. Type "rest", and try again when they are back.');
  }
  return whyNotAtLeast(world, actor, 'standing');
}

function pick(world: World, actor: Entity, choice: Choice, typed: string): Refusal | void {
  if (actor.kind !== 'player') return refuse('Only players choose.');
  const [options, word] = [optionsFor(world, choice), typed.toLowerCase()];
  const name = options.find((option) => option === word) ?? options.find((option) => option.startsWith(word));
  if (!name) {
    const hint = didYouMean(word, options) || ` Choose ${listInWords(options, 'or')}.`;
    return refuse('There is no {choice} "{typed}" to choose.{hint}', { choice, typed, hint });
  }
  const before = profileOf(world, actor);
  if (before[choice] === name) {
    updateProfile(world, actor, { chosen: true });
    return world.reply(actor, "{Actor's} {choice} stays {name}.", { choice, name });
  }
  const refusal = whyNotNow(world, actor);
  if (refusal) return refusal;
  const oldCost = experiencePerLevel(world, actor);
  rebuild(world, actor, { ...before, [choice]: name });
  const experience = Math.trunc((before.experience * experiencePerLevel(world, actor)) / oldCost);
  updateProfile(world, actor, { chosen: true, experience });
  const template =
    "{Actor's} {choice} is now {name}. Skills and training start afresh, with every point back to spend.";
  world.reply(actor, template, { choice, name });
  return swapKitWeapon(world, actor);
}

export const choose = townCommand({
  syntax: 'choose [race|class]',
  group: 'You',
  role: 'player',
  help: `See the races and classes, or pick yours: "choose race elf", "choose class mage". You can change freely up to level ${LAST_NEWCOMER_LEVEL}. If you have never chosen by then, you can still make one change.`,
  run: ({ world, actor }) => explain(world, actor),
  also: [
    form('choose race <name:word>', ({ world, actor, name }) => pick(world, actor, 'race', name)),
    form('choose class <name:word>', ({ world, actor, name }) => pick(world, actor, 'class', name)),
    form('choose <name:word>', ({ world, actor, name }) => {
      const isClass = optionsFor(world, 'class').some((option) => option.startsWith(name.toLowerCase()));
      return pick(world, actor, isClass ? 'class' : 'race', name);
    }),
  ],
});
