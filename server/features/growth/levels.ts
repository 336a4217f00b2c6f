import { z } from 'zod';
import { Dice, state, type Entity, type World } from '../../engine/index.ts';
import { counted, listInWords } from '../../protocol/text.ts';
import {
  attributeBonus,
  attributeOf,
  ATTRIBUTES,
  classes,
  FIRST_PROFILE,
  profileOf,
  raceRowOf,
  spoken,
  updateProfile,
  type CharacterClass,
} from '../sheet/index.ts';
import { learnWhatIsDue } from './learning.ts';

export const TOP_LEVEL = 51;
const PRIME_BONUS = 3;
const FIRST_SKILLS = { weapon: 40, recall: 50 };

/** Seeds a player's rolls for each level, so that gaining the same level again cannot roll better. */
const fortune = state('growth.fortune', z.int());

/** A class that an owner has taken out of the table grows as the usual one does. */
export function callingOf(world: World, player: Entity): CharacterClass {
  const calling = classes.get(world, profileOf(world, player).class) ?? classes.get(world, FIRST_PROFILE.class);
  if (!calling) throw new Error('The table of classes lacks the usual class.');
  return calling;
}

export function experiencePerLevel(world: World, player: Entity): number {
  return 10 * (raceRowOf(world, player).cost[profileOf(world, player).class] ?? 100);
}

function diceForLevel(world: World, player: Entity, level: number): Dice {
  const seed = world.get(fortune, player) ?? world.dice.below(2 ** 30);
  world.set(fortune, player, seed);
  return Dice.seeded(seed + level);
}

type Gains = Readonly<Record<'hitPoints' | 'mana' | 'movement' | 'practices', number>>;

function rollGains(world: World, player: Entity, dice: Dice): Gains {
  const calling = callingOf(world, player);
  const upTo = (least: number, most: number): number => dice.between(least, Math.max(least, Math.trunc(most)));
  const share = (roll: number, least: number): number => Math.max(least, Math.trunc((roll * 9) / 10));
  const hardiness = upTo(...calling.hitPoints) + attributeBonus(world, player, 'hitPoints');
  const wits = upTo(2, (2 * attributeOf(world, player, 'intelligence') + attributeOf(world, player, 'wisdom')) / 5);
  const wind = upTo(1, (attributeOf(world, player, 'constitution') + attributeOf(world, player, 'dexterity')) / 6);
  return {
    hitPoints: share(hardiness, 2),
    mana: share(calling.caster ? wits : Math.trunc(wits / 2), 2),
    movement: share(wind, 6),
    practices: attributeBonus(world, player, 'practices'),
  };
}

function riseOneLevel(world: World, player: Entity): Gains {
  const before = profileOf(world, player);
  const gains = rollGains(world, player, diceForLevel(world, player, before.level + 1));
  updateProfile(world, player, {
    level: before.level + 1,
    hitPoints: before.hitPoints + gains.hitPoints,
    mana: before.mana + gains.mana,
    movement: before.movement + gains.movement,
    practices: before.practices + gains.practices,
    trains: before.trains + 1,
  });
  return gains;
}

function celebrateLevel(world: World, player: Entity): void {
  const { hitPoints, mana, movement, practices } = riseOneLevel(world, player);
  const { level } = profileOf(world, player);
  world.tell('{Actor} {reach} level {level}!', { actor: player, level }, { topic: 'growth' });
  const gains = listInWords([
    counted(hitPoints, 'hit point'),
    `${mana} mana`,
    `${movement} movement`,
    counted(practices, 'practice'),
    '1 training point',
  ]);
  world.reply(player, '{Actor} {gain} {gains}.', { gains }, 'growth');
  const learnt = learnWhatIsDue(world, player).map(spoken);
  if (learnt.length > 0)
    world.reply(player, '{Actor} can now practise {learnt}.', { learnt: listInWords(learnt) }, 'growth');
}

/** `experience` is the progress within the present level, so a loss never costs a level. Only a new level is told. */
export function gainExperience(world: World, player: Entity, amount: number): void {
  if (player.kind !== 'player' || profileOf(world, player).level >= TOP_LEVEL) return;
  const cost = experiencePerLevel(world, player);
  let experience = Math.max(0, profileOf(world, player).experience + Math.trunc(amount));
  while (experience >= cost) {
    celebrateLevel(world, player);
    experience = profileOf(world, player).level >= TOP_LEVEL ? 0 : experience - cost;
  }
  updateProfile(world, player, { experience });
}

function riseTo(world: World, player: Entity, level: number): void {
  while (profileOf(world, player).level < Math.min(level, TOP_LEVEL)) riseOneLevel(world, player);
  learnWhatIsDue(world, player);
}

/** Builds the character afresh. Practices and training points come back unspent, and all that they bought goes. */
export function rebuild(world: World, player: Entity, as: { race: string; class: string; level: number }): void {
  const { alignment, chosen } = profileOf(world, player);
  updateProfile(world, player, { ...FIRST_PROFILE, race: as.race, class: as.class, alignment, chosen });
  const [{ start }, { prime, weapon }] = [raceRowOf(world, player), callingOf(world, player)];
  const attributes = { ...FIRST_PROFILE.attributes };
  for (const [index, name] of ATTRIBUTES.entries()) {
    attributes[name] = (start[index] ?? 0) + (name === prime ? PRIME_BONUS : 0);
  }
  updateProfile(world, player, { attributes, skills: { [weapon]: FIRST_SKILLS.weapon, recall: FIRST_SKILLS.recall } });
  riseTo(world, player, as.level);
}

/** Silently, to the very start of that level. Going down rebuilds the character. */
export function setLevel(world: World, player: Entity, level: number): void {
  const profile = profileOf(world, player);
  if (level < profile.level) rebuild(world, player, { ...profile, level });
  else riseTo(world, player, level);
  updateProfile(world, player, { experience: 0 });
}
