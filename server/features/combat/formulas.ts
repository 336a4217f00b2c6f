// The arithmetic of a blow. Every division rounds toward zero, and every roll is passed in.

/** `value` times `numerator`, over `denominator`. */
export function scaled(value: number, numerator: number, denominator: number): number {
  // Adding 0 turns -0 into 0.
  return Math.trunc((value * numerator) / denominator) + 0;
}

export interface Aim {
  readonly level: number;
  /** The class's THAC0 at level 32. */
  readonly mastery: number;
  readonly hitroll: number;
  /** 20 more than the weapon skill. */
  readonly skill: number;
}

/** The roll that is needed to hit armour class 0. */
export function thac0({ level, mastery, hitroll, skill }: Aim): number {
  let base = 20 + scaled(level, mastery - 20, 32);
  if (base < 0) base = scaled(base, 1, 2);
  if (base < -5) base = -5 + scaled(base + 5, 1, 2);
  return base - scaled(hitroll, skill, 100) + scaled(5, 100 - skill, 100);
}

export type Stance = 'up' | 'down' | 'helpless';

export function armourClass({ armour, unseen, stance }: { armour: number; unseen: boolean; stance: Stance }): number {
  const tenth = scaled(armour, 1, 10);
  const softened = tenth < -15 ? scaled(tenth + 15, 1, 5) - 15 : tenth;
  return softened - (unseen ? 4 : 0) + { up: 0, down: 4, helpless: 10 }[stance];
}

/** `roll` is from 0 to 19, and `needed` is THAC0 less the armour class. */
export function isHit(roll: number, needed: number): boolean {
  return roll === 19 || (roll > 0 && roll >= needed);
}

export type Defence = 'parry' | 'dodge' | 'shield-block';

/** As a percentage. `levelLead` is the defender's level less the attacker's. */
export function defenceChance(defence: Defence, skill: number, levelLead: number): number {
  return (defence === 'shield-block' ? scaled(skill, 1, 5) + 3 : scaled(skill, 1, 2)) + levelLead;
}

/** The percentage chances of a second attack and, after it, a third. */
export function extraAttackChances(skills: { second: number; third: number; slowed: boolean }): [number, number] {
  const second = scaled(skills.second, 1, 2);
  return skills.slowed ? [scaled(second, 1, 2), 0] : [second, scaled(skills.third, 1, 4)];
}

export function weaponDamage(blow: { rolled: number; skill: number; shielded: boolean; sharpRoll?: number }): number {
  const { rolled, skill, shielded, sharpRoll } = blow;
  const skilled = scaled(rolled, skill, 100);
  const damage = shielded ? skilled : scaled(skilled, 11, 10);
  if (sharpRoll === undefined || sharpRoll > scaled(skill, 1, 8)) return damage;
  return 2 * damage + scaled(2 * damage, sharpRoll, 100);
}

/** The least and the most that a player's bare hands deal. */
export function unarmedRange(level: number, skill: number): [number, number] {
  const least = 1 + scaled(4, skill, 100);
  return [least, Math.max(least, scaled(scaled(2, level, 3), skill, 100))];
}

export function backstabFactor(level: number, weaponClass: string): number {
  return 2 + scaled(level, 1, weaponClass === 'dagger' ? 8 : 10);
}

export interface Force {
  readonly base: number;
  /** The roll for enhanced damage where that succeeded, or else 0. */
  readonly enhancement: number;
  readonly stance: Stance;
  readonly factor: number;
  readonly damroll: number;
  readonly skill: number;
}

export function blowDamage({ base, enhancement, stance, factor, damroll, skill }: Force): number {
  const enhanced = base + 2 * scaled(base, enhancement, 300);
  const caught = scaled(enhanced, { up: 2, down: 3, helpless: 4 }[stance], 2);
  return Math.max(1, caught * factor + scaled(damroll, Math.min(100, skill), 100));
}

export interface Protection {
  readonly drunk: boolean;
  readonly sanctuary: boolean;
  /** Against the attacker's alignment. */
  readonly warded: boolean;
  readonly resistance: 'immune' | 'resistant' | 'vulnerable' | 'normal';
}

/** What is left of any damage, from a blow or a spell, by the time that it is felt. */
export function damageFelt(amount: number, { drunk, sanctuary, warded, resistance }: Protection): number {
  let damage = amount;
  for (const knee of [35, 80]) if (damage > knee) damage = knee + scaled(damage - knee, 1, 2);
  if (drunk && damage > 1) damage = scaled(damage, 9, 10);
  if (sanctuary && damage > 1) damage = scaled(damage, 1, 2);
  if (warded) damage -= scaled(damage, 1, 4);
  return {
    immune: 0,
    resistant: damage - scaled(damage, 1, 3),
    vulnerable: damage + scaled(damage, 1, 2),
    normal: damage,
  }[resistance];
}

/** How a player lies at these hit points. Undefined while they can still stand. */
export function collapseAt(hitPoints: number): 'stunned' | 'incapacitated' | 'mortally-wounded' | 'dead' | undefined {
  if (hitPoints > 0) return undefined;
  if (hitPoints >= -2) return 'stunned';
  if (hitPoints >= -5) return 'incapacitated';
  return hitPoints >= -10 ? 'mortally-wounded' : 'dead';
}
