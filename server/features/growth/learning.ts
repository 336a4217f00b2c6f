import { Hook, refuse, type Entity, type Refusal, type World } from '../../engine/index.ts';
import { merged } from '../../protocol/merged.ts';
import { clamp } from '../../protocol/numbers.ts';
import { attributeBonus, profileOf, races, rollPercent, skillOf, spoken, updateProfile } from '../sheet/index.ts';
import { skills } from './skills.ts';

export interface Learnable {
  readonly name: string;
  /** By class. A class that is missing never learns it. */
  readonly levels: Readonly<Record<string, number>>;
}

/** Answer spells, which are then learnt, practised and improved as skills are. */
export const registerLearnable = new Hook<object, readonly Learnable[]>();

export interface Lesson {
  readonly name: string;
  readonly level: number;
  readonly kind: 'skill' | 'spell';
}

/** All that the player's class and race learn, the earliest first. */
export function lessonsFor(world: World, player: Entity): Lesson[] {
  const profile = profileOf(world, player);
  const inborn = races.get(world, profile.race)?.skills ?? [];
  const lessons = (kind: Lesson['kind'], learnables: readonly Learnable[]): Lesson[] =>
    learnables.flatMap(({ name, levels }) => {
      const level = inborn.includes(name) ? 1 : levels[profile.class];
      return level === undefined ? [] : [{ name, level, kind }];
    });
  const ownSkills = [...skills.all(world)].map(([name, { levels }]) => ({ name, levels }));
  return [...lessons('skill', ownSkills), ...lessons('spell', world.gather(registerLearnable, {}).flat())].toSorted(
    (a, b) => a.level - b.level,
  );
}

export function setSkill(world: World, player: Entity, name: string, percent: number): void {
  updateProfile(world, player, { skills: merged(profileOf(world, player).skills, { [name]: percent }) });
}

/** Makes known, at 1%, whatever has come due. Returns the names. */
export function learnWhatIsDue(world: World, player: Entity): string[] {
  const profile = profileOf(world, player);
  const due = lessonsFor(world, player)
    .filter(({ name, level }) => level <= profile.level && !profile.skills[name])
    .map(({ name }) => name);
  const learnt = Object.fromEntries(due.map((name) => [name, 1]));
  if (due.length > 0) updateProfile(world, player, { skills: merged(profile.skills, learnt) });
  return due;
}

export function whyUnlearned(world: World, character: Entity, skill: string): Refusal | undefined {
  if (skillOf(world, character, skill) > 0) return undefined;
  const slots = { skill: spoken(skill) };
  if (character.kind !== 'player') return refuse('{Actor} {do} not know "{skill}".', slots);
  const level = lessonsFor(world, character).find(({ name }) => name === skill)?.level;
  return level === undefined
    ? refuse('{Actor\'s} class does not learn "{skill}". Type "skills" or "spells" to see what it does.', slots)
    : refuse('{Actor} will learn "{skill}" at level {level}.', { ...slots, level });
}

export function improveByUse(
  world: World,
  { character, skill, succeeded }: { readonly character: Entity; readonly skill: string; readonly succeeded: boolean },
): void {
  if (character.kind !== 'player') return;
  const { level, skills: known } = profileOf(world, character);
  const percent = known[skill] ?? 0;
  if (percent === 0 || percent >= 100) return;
  const slowness = skills.get(world, skill)?.slowness ?? 1;
  const insightPerThousand = Math.trunc((attributeBonus(world, character, 'learning') * 2) / slowness) + level;
  if (world.dice.below(1000) >= insightPerThousand) return;
  if (rollPercent(world) > (succeeded ? clamp(100 - percent, 5, 95) : clamp(percent / 2, 5, 30))) return;
  const better = Math.min(100, percent + (succeeded ? 1 : world.dice.between(1, 3)));
  setSkill(world, character, skill, better);
  world.reply(
    character,
    '{Actor} {are} getting better at {skill}: {better}%.',
    { skill: spoken(skill), better },
    'growth',
  );
}
