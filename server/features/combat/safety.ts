import { here, mobileDefOf, refuse, switchSetting, type Entity, type Refusal, type World } from '../../engine/index.ts';
import { groupOf, isPet, masterOf } from '../groups/index.ts';
import { isInTown, vitalsOf } from '../sheet/index.ts';
import { isShopkeeper } from '../shops/shopkeepers.ts';
import { attacking } from './hooks.ts';
import { areFaceToFace, opponentOf } from './opponent.ts';

export const pvpSetting = switchSetting('combat.pvp', 'off');

export const UNFIGHTABLE = ['pacifist', 'immortal', 'no-kill'];
const PROTECTED_FLAGS = new Set([
  ...UNFIGHTABLE,
  'trainer',
  'practice-teacher',
  'healer',
  'money-changer',
  'skill-seller',
  'pet',
]);
const PEACEFUL_TRAITS = ['conversation', 'dealer'];

function isProtected(world: World, creature: Entity): boolean {
  const def = mobileDefOf(world, creature);
  if (def?.level === undefined || PEACEFUL_TRAITS.some((name) => def.traits?.[name] !== undefined)) return true;
  // A pet that has an owner is out in the world, where wild creatures may go for it.
  const flags = (def.flags ?? []).filter((flag) => flag !== 'pet' || !masterOf(world, creature));
  return flags.some((flag) => PROTECTED_FLAGS.has(flag)) || isShopkeeper(world, creature);
}

/** The player who answers for what this character does. */
function playerBehind(world: World, character: Entity): Entity | undefined {
  if (character.kind === 'player') return character;
  const master = masterOf(world, character);
  return master && playerBehind(world, master);
}

function whyNotPlayers(world: World, attacker: Entity, victim: Entity): Refusal | undefined {
  const [one, other] = [playerBehind(world, attacker), playerBehind(world, victim)];
  if (!one || !other) return undefined;
  if (victim.kind === 'mobile' && (isPet(world, victim) || one !== other))
    return refuse('{Victim} {belong} with {other}, and cannot be attacked.', { victim, other });
  if (one === other && attacker === one) return undefined;
  if (!world.setting(pvpSetting)) return refuse('Players cannot attack each other in this world.');
  return groupOf(world, one).includes(other) ? refuse('{Victim} {are} on the same side.', { victim }) : undefined;
}

/** Why the attacker may not harm the victim in any way, worded for the attacker. */
export function whyNotAttack(world: World, attacker: Entity, victim: Entity): Refusal | undefined {
  if (attacker === victim) return refuse('{Actor} cannot attack {actor}.');
  if (victim.kind === 'object') return refuse('{Victim} cannot be fought.', { victim });
  if (!areFaceToFace(world, attacker, victim)) return refuse('{Victim} {are} not here.', { victim });
  if (!isInTown(world, attacker)) return refuse('There is no fighting here.');
  const refusal = world.ask(attacking, { attacker, victim }) ?? whyNotPlayers(world, attacker, victim);
  if (refusal) return refusal;
  // A fight that has begun goes on, so that whoever is attacked can hit back.
  if (opponentOf(world, victim) === attacker || opponentOf(world, attacker) === victim) return undefined;
  if (victim.kind === 'mobile' && isProtected(world, victim))
    return refuse('{Victim} {are} no enemy, and cannot be attacked.', { victim });
  if (victim.kind === 'mobile' && vitalsOf(world, victim).hitPoints <= 0)
    return refuse('{Victim} {are} beaten already.', { victim });
  return here(world, victim).flags?.includes('safe')
    ? refuse('This is a safe place. Nobody may fight here.')
    : undefined;
}
