import type { Entity, Weight, World } from '../../engine/index.ts';
import { conditionOf } from '../body/index.ts';
import {
  adjustVitals,
  isAffected,
  isEvil,
  isGood,
  isInTown,
  positionOf,
  resistanceOf,
  setPosition,
  vitalsOf,
} from '../sheet/index.ts';
import { die } from './death.ts';
import { awaitRound, disengage, startFight } from './fighters.ts';
import { fleeIfFrightened } from './fleeing.ts';
import { collapseAt, damageFelt, type Protection } from './formulas.ts';
import { areFaceToFace } from './opponent.ts';
import { whyNotAttack } from './safety.ts';
import { narrate, TOPIC } from './wording.ts';

export interface Harm {
  /** Absent for poison, a trap and the like. */
  readonly attacker?: Entity;
  readonly victim: Entity;
  /** 0 is a miss. */
  readonly amount: number;
  /** Such as `slash` or `fire`. */
  readonly kind: string;
  /** One thing, with no article: "kick", "fireball". */
  readonly noun: string;
  /** `routine` for the blows that every round brings. */
  readonly weight?: Weight;
}

const DRUNK_ABOVE = 10;

const COLLAPSES = {
  stunned: '{Victim} {are} stunned, but may come round.',
  incapacitated: '{Victim} {are} too hurt to move, and will slowly fade without help.',
  'mortally-wounded': '{Victim} {are} gravely hurt, and will soon die without help.',
} as const;

function protectionOf(world: World, { attacker, victim, kind }: Harm): Protection {
  const side = attacker && (isEvil(world, attacker) ? 'evil' : isGood(world, attacker) ? 'good' : undefined);
  return {
    drunk: victim.kind === 'player' && conditionOf(world, victim).drunk > DRUNK_ABOVE,
    sanctuary: isAffected(world, victim, 'sanctuary'),
    warded: side !== undefined && isAffected(world, victim, `protect-${side}`),
    resistance: resistanceOf(world, victim, kind),
  };
}

function tellHarm(world: World, { attacker, victim, amount, noun, weight }: Harm, felt: number): void {
  const outcome =
    felt > 0
      ? `${attacker ? 'hits' : 'hurts'} {victim} for {felt}`
      : amount > 0
        ? 'does not harm {victim}'
        : 'misses {victim}';
  if (attacker) narrate(world, `{Attacker's} {noun} ${outcome}.`, { victim, attacker, noun, felt }, weight);
  else narrate(world, `The {noun} ${outcome}.`, { victim, noun, felt });
}

/** Makes the character's position fit their hit points: they fall, die or come round. */
export function settleWounds(world: World, victim: Entity, killer?: Entity): void {
  const collapse = collapseAt(vitalsOf(world, victim).hitPoints);
  const position = positionOf(world, victim);
  if (collapse === undefined) {
    if (!(position in COLLAPSES)) return;
    setPosition(world, victim, 'standing');
    return narrate(world, '{Victim} {come} round and {stand} up.', { victim }, 'vital');
  }
  if (collapse === 'dead' || victim.kind === 'mobile') return die(world, victim, killer);
  disengage(world, victim);
  awaitRound(world, victim);
  if (position === collapse) return;
  setPosition(world, victim, collapse);
  narrate(world, COLLAPSES[collapse], { victim }, 'vital');
  world.reply(victim, 'Wait for help, or type "surrender" to give up and wake somewhere safe.', {}, TOPIC);
}

/**
 * Hurts the victim, less whatever protects them, and returns the hit points lost. It tells the room, starts the fight
 * and sees to a death, so the victim may be gone afterwards. An attack that is not allowed does nothing.
 */
export function dealDamage(world: World, given: Harm): number {
  const { victim } = given;
  const attacker = given.attacker === victim ? undefined : given.attacker;
  const harm = { ...given, attacker };
  if (!world.entity(victim.id) || victim.kind === 'object' || !isInTown(world, victim)) return 0;
  // A creature at 0 is in the middle of dying.
  if (victim.kind === 'mobile' && vitalsOf(world, victim).hitPoints <= 0) return 0;
  if (attacker) {
    if (whyNotAttack(world, attacker, victim)) return 0;
    startFight(world, attacker, victim);
    if (!areFaceToFace(world, attacker, victim)) return 0;
  }
  const felt = damageFelt(Math.max(0, Math.trunc(harm.amount)), protectionOf(world, harm));
  tellHarm(world, harm, felt);
  if (felt === 0) return 0;
  adjustVitals(world, victim, { hitPoints: -felt });
  settleWounds(world, victim, attacker);
  if (world.entity(victim.id)) fleeIfFrightened(world, victim);
  return felt;
}
