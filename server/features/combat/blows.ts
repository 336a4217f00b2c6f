import { canSee, mobileDefOf, type Entity, type World } from '../../engine/index.ts';
import {
  armourOf,
  classes,
  classOf,
  damrollOf,
  equipped,
  hasWeaponFlag,
  hitrollOf,
  isAwake,
  levelOf,
  positionOf,
  rollPercent,
  skillOf,
  skillUsed,
} from '../sheet/index.ts';
import { applyBrands } from './brands.ts';
import { isDown, startFight } from './fighters.ts';
import {
  armourClass,
  backstabFactor,
  blowDamage,
  defenceChance,
  isHit,
  scaled,
  thac0,
  unarmedRange,
  weaponDamage,
  type Defence,
  type Stance,
} from './formulas.ts';
import { dealDamage } from './harm.ts';
import type { Clash } from './hooks.ts';
import { areFaceToFace } from './opponent.ts';
import { whyNotAttack } from './safety.ts';
import { armsOf, type Arms } from './weapons.ts';
import { narrate } from './wording.ts';

const USUAL_MASTERY = -4;

const DEFENCES: readonly (readonly [Defence, string])[] = [
  ['parry', "{Victim} {parry} {attacker's} {noun}."],
  ['dodge', "{Victim} {dodge} {attacker's} {noun}."],
  ['shield-block', "{Victim} {block} {attacker's} {noun}."],
];

function stanceOf(world: World, character: Entity): Stance {
  if (!isAwake(world, character)) return 'helpless';
  return ['resting', 'sitting'].includes(positionOf(world, character)) ? 'down' : 'up';
}

function rollToHit(world: World, { attacker, victim }: Clash, { kind, skill }: Arms, stance: Stance): boolean {
  const mastery = classes.get(world, classOf(world, attacker) ?? '')?.thac0 ?? USUAL_MASTERY;
  const aim = thac0({ level: levelOf(world, attacker), mastery, hitroll: hitrollOf(world, attacker), skill });
  const armour = armourOf(world, victim, kind === 'pierce' || kind === 'bash' || kind === 'slash' ? kind : 'exotic');
  return isHit(world.dice.below(20), aim - armourClass({ armour, unseen: !canSee(world, attacker, victim), stance }));
}

/** Undefined where the victim lacks what it takes. */
function defenceSkill(world: World, victim: Entity, defence: Defence): number | undefined {
  const skill = skillOf(world, victim, defence);
  if (defence === 'shield-block') return equipped(world, victim, 'shield') ? skill : undefined;
  if (defence === 'dodge' || equipped(world, victim, 'wield')) return skill;
  return victim.kind === 'mobile' ? scaled(skill, 1, 2) : undefined;
}

function defend(world: World, { attacker, victim }: Clash, noun: string): boolean {
  const lead = levelOf(world, victim) - levelOf(world, attacker);
  for (const [defence, template] of DEFENCES) {
    const skill = defenceSkill(world, victim, defence);
    if (skill === undefined || rollPercent(world) > defenceChance(defence, skill, lead)) continue;
    narrate(world, template, { victim, attacker, noun }, 'routine');
    world.emit(skillUsed, { character: victim, skill: defence, succeeded: true });
    return true;
  }
  return false;
}

function baseDamage(world: World, attacker: Entity, { weapon, skill }: Arms): number {
  if (weapon) {
    const [, count, sides] = weapon.def.values;
    return weaponDamage({
      rolled: world.dice.roll({ count, sides, bonus: 0 }),
      skill,
      shielded: equipped(world, attacker, 'shield') !== undefined,
      sharpRoll: hasWeaponFlag(world, weapon.item, 'sharp') ? rollPercent(world) : undefined,
    });
  }
  const level = levelOf(world, attacker);
  if (attacker.kind === 'player') return world.dice.between(...unarmedRange(level, skill));
  const { count = 1, sides = 3 + level } = mobileDefOf(world, attacker)?.damage ?? {};
  // The bonus of a creature's dice is its damroll, which is added later.
  return world.dice.roll({ count, sides, bonus: 0 });
}

function rollEnhancement(world: World, character: Entity): number {
  const roll = rollPercent(world);
  if (roll > skillOf(world, character, 'enhanced-damage')) return 0;
  world.emit(skillUsed, { character, skill: 'enhanced-damage', succeeded: true });
  return roll;
}

/** One blow, which starts a fight if there is none. */
export function strike(world: World, attacker: Entity, victim: Entity, { backstab }: { backstab?: true } = {}): void {
  if (whyNotAttack(world, attacker, victim) || isDown(world, attacker)) return;
  // Read first, because the fight brings the victim to their feet.
  const stance = stanceOf(world, victim);
  const clash = { attacker, victim };
  const arms = armsOf(world, attacker);
  const { weapon, kind, skill, skillName } = arms;
  const noun = backstab ? 'backstab' : arms.noun;
  const lands = rollToHit(world, clash, arms, stance);
  startFight(world, attacker, victim);
  if (!areFaceToFace(world, attacker, victim)) return;
  const weight = backstab ? undefined : 'routine';
  if (!lands) return narrate(world, "{Attacker's} {noun} misses {victim}.", { ...clash, noun }, weight);
  if (stance !== 'helpless' && !backstab && defend(world, clash, noun)) return;
  if (skillName) world.emit(skillUsed, { character: attacker, skill: skillName, succeeded: true });
  const amount = blowDamage({
    base: baseDamage(world, attacker, arms),
    enhancement: rollEnhancement(world, attacker),
    stance,
    factor: backstab && weapon ? backstabFactor(levelOf(world, attacker), weapon.class) : 1,
    damroll: damrollOf(world, attacker),
    skill,
  });
  if (dealDamage(world, { ...clash, amount, kind, noun, weight }) > 0 && weapon) applyBrands(world, clash, weapon.item);
}
