import { Hook, type Entity, type World } from '../../engine/index.ts';
import { clamp } from '../../protocol/numbers.ts';
import { hasFlag } from './bearing.ts';
import { classOf, levelOf, profileOf } from './profile.ts';

const WEAPON_SKILLS = ['sword', 'dagger', 'spear', 'staff', 'mace', 'axe', 'flail', 'whip', 'polearm'];

/** A player may learn from it. */
export const skillUsed = new Hook<{
  readonly character: Entity;
  readonly skill: string;
  readonly succeeded: boolean;
}>();

export function rollPercent(world: World): number {
  return world.dice.between(1, 100);
}

/** Any name that is not listed is a spell, or fighting unarmed. */
function creatureSkill(world: World, creature: Entity, name: string): number {
  const level = levelOf(world, creature);
  const calling = classOf(world, creature);
  const ifFlagged = (flag: string, percent: number): number =>
    hasFlag(world, creature, 'offence', flag) ? percent : 0;
  const isFighter = calling === 'warrior' || calling === 'thief';
  if (WEAPON_SKILLS.includes(name)) return 40 + Math.trunc((5 * level) / 2);
  switch (name) {
    case 'dodge':
    case 'parry':
      return ifFlagged(name, 2 * level);
    case 'shield-block':
      return 10 + 2 * level;
    case 'second-attack':
      return isFighter ? 10 + 3 * level : 0;
    case 'third-attack':
      return calling === 'warrior' ? 4 * level - 40 : 0;
    case 'bash':
    case 'trip':
      return ifFlagged(name, 10 + 3 * level);
    case 'kick':
      return 10 + 3 * level;
    case 'dirt-kicking':
      return ifFlagged('kick-dirt', 10 + 3 * level);
    case 'disarm':
      return isFighter ? 20 + 3 * level : ifFlagged(name, 20 + 3 * level);
    case 'berserk':
      return ifFlagged(name, 3 * level);
    case 'backstab':
      return calling === 'thief' ? 20 + 2 * level : ifFlagged(name, 20 + 2 * level);
    case 'sneak':
    case 'hide':
      return 20 + 2 * level;
    case 'rescue':
    case 'recall':
      return 40 + level;
    case 'enhanced-damage':
    case 'fast-healing':
    case 'meditation':
    case 'haggle':
      return 0;
    default:
      return 40 + 2 * level;
  }
}

/** From 0 to 100. */
export function skillOf(world: World, character: Entity, name: string): number {
  if (character.kind !== 'player') return clamp(creatureSkill(world, character, name), 0, 100);
  const { skills } = profileOf(world, character);
  return Object.hasOwn(skills, name) ? (skills[name] ?? 0) : 0;
}

/** A skill that is not known never succeeds, whatever the bonus. */
export function trySkill(world: World, character: Entity, skill: string, bonus = 0): boolean {
  const known = skillOf(world, character, skill);
  if (known === 0) return false;
  const succeeded = rollPercent(world) <= known + bonus;
  world.emit(skillUsed, { character, skill, succeeded });
  return succeeded;
}
