import {
  answeringTo,
  canSee,
  didYouMean,
  here,
  parseNaming,
  pickNamed,
  refuse,
  wordsIn,
  type Entity,
  type Refusal,
  type World,
} from '../../engine/index.ts';
import { plain } from '../../protocol/text.ts';
import { isInTown, spoken } from '../sheet/index.ts';

const LONGEST_NAME = 5;
const QUOTED = /^['"‘’“”]([^'"‘’“”]*)['"‘’“”]?(.*)$/s;

function spellCalled(typed: string, names: readonly string[]): string | undefined {
  const words = wordsIn(typed);
  if (words.length === 0) return undefined;
  const isShortFor = (name: string): boolean => words.every((word, at) => name.split('-')[at]?.startsWith(word));
  return names.find((name) => name === words.join('-')) ?? names.find(isShortFor);
}

/**
 * Splits `'cure light' bo` or `c l bo` into a spell and the rest. Without quotes, the name is the longest run of words
 * that fits one. Among spells that fit, the first of `names` wins.
 */
export function splitSpell(typed: string, names: readonly string[]): { name: string; rest: string } | Refusal {
  const [, quoted, afterQuote = ''] = QUOTED.exec(typed) ?? [];
  const words = typed.split(/\s+/);
  const readings =
    quoted === undefined
      ? words.slice(0, LONGEST_NAME).map((_, at) => [words.slice(0, at + 1).join(' '), words.slice(at + 1).join(' ')])
      : [[quoted, afterQuote]];
  for (const [start = '', rest = ''] of readings.toReversed()) {
    const name = spellCalled(start, names);
    if (name !== undefined) return { name, rest: rest.trim().replace(/^(on|at)\s+/i, '') };
  }
  const hint = didYouMean(quoted ?? words[0] ?? '', names.map(spoken));
  return refuse('There is no spell called "{typed}".{hint} Type "cast" for a list.', { typed: quoted ?? typed, hint });
}

/** Players anywhere in town, and the creatures of the caster's own area. */
export function farOff(world: World, actor: Entity, typed: string): Entity[] {
  const naming = parseNaming(typed);
  const defs = world.atlas.areaOf(here(world, actor).id)?.mobiles ?? [];
  const creatures = answeringTo(naming.words, defs, (def) => wordsIn(`${def.keywords.join(' ')} ${plain(def.name)}`))
    .flatMap(({ id }) => [...world.entities.instances(id)])
    .filter(({ kind }) => kind === 'mobile');
  const candidates = [...world.entities.online, ...creatures]
    .filter((other) => isInTown(world, other) && canSee(world, actor, other))
    .toSorted((a, b) => Number(a.place === actor.place) - Number(b.place === actor.place));
  return pickNamed(world, actor, naming, candidates).slice(0, 1);
}

export function nobodyFarOff(typed: string): Refusal {
  return refuse('The spell can find nobody called "{typed}".', { typed });
}
