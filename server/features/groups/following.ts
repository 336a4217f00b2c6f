import { z } from 'zod';
import { isOnline, state, type Entity, type World } from '../../engine/index.ts';
import { addEffect, effectsOf, grant, isAffected, levelOf, removeEffect } from '../sheet/index.ts';

export const TOPIC = 'group';

/** `member` and `pet` are in their leader's group. */
const tie = state('groups.tie', z.object({ leader: z.number(), as: z.enum(['follower', 'member', 'pet']) }));
const followers = state('groups.followers', z.array(z.number()));

/** The one whom this character follows. */
export function leaderOf(world: World, character: Entity): Entity | undefined {
  const id = world.get(tie, character)?.leader;
  return id === undefined ? undefined : world.entity(id);
}

export function followersOf(world: World, leader: Entity): Entity[] {
  return (world.get(followers, leader) ?? []).flatMap((id) => world.entity(id) ?? []);
}

export function isPet(world: World, character: Entity): boolean {
  return world.get(tie, character)?.as === 'pet';
}

/** The one whose orders a pet or a charmed creature takes. */
export function masterOf(world: World, creature: Entity): Entity | undefined {
  const leader = creature.kind === 'mobile' ? leaderOf(world, creature) : undefined;
  return leader && (isPet(world, creature) || isAffected(world, creature, 'charm')) ? leader : undefined;
}

export function isInLeadersGroup(world: World, character: Entity): boolean {
  const as = world.get(tie, character)?.as;
  return as === 'member' || as === 'pet' || masterOf(world, character) !== undefined;
}

export function headOfGroup(world: World, character: Entity): Entity {
  const leader = isInLeadersGroup(world, character) ? leaderOf(world, character) : undefined;
  return leader ? headOfGroup(world, leader) : character;
}

function membersUnder(world: World, head: Entity): Entity[] {
  const members = followersOf(world, head).filter((follower) => isInLeadersGroup(world, follower));
  return [head, ...members.flatMap((member) => membersUnder(world, member))];
}

/** Everyone in the character's group, wherever they are, with its head first. Players who are offline are left out. */
export function groupOf(world: World, character: Entity): Entity[] {
  return membersUnder(world, headOfGroup(world, character)).filter(
    (member) => member === character || member.kind !== 'player' || isOnline(world, member),
  );
}

export function setMembership(world: World, follower: Entity, as: 'follower' | 'member'): void {
  const now = world.get(tie, follower);
  if (now) world.set(tie, follower, { ...now, as });
}

/** Directly, or through others. */
export function isBehind(world: World, follower: Entity, leader: Entity): boolean {
  const next = leaderOf(world, follower);
  return next !== undefined && (next === leader || isBehind(world, next, leader));
}

function untie(world: World, follower: Entity): void {
  const leader = leaderOf(world, follower);
  world.set(tie, follower, undefined);
  if (!leader) return;
  const rest = (world.get(followers, leader) ?? []).filter((id) => id !== follower.id);
  world.set(followers, leader, rest.length > 0 ? rest : undefined);
}

/** Ends each timed effect that gives the character this affect. */
export function endEffectsGranting(world: World, character: Entity, affect: string): void {
  for (const { name, modifiers } of effectsOf(world, character)) {
    if (modifiers.some(({ grants }) => grants?.set === 'affects' && grants.flags.includes(affect)))
      removeEffect(world, character, name);
  }
}

/** This also ends a charm, and sets a pet free. */
export function stopFollowing(world: World, follower: Entity): void {
  const leader = leaderOf(world, follower);
  if (!leader) return;
  untie(world, follower);
  endEffectsGranting(world, follower, 'charm');
  world.tell('{Follower} {stop} following {leader}.', { follower, leader }, { to: [follower, leader], topic: TOPIC });
}

export function startFollowing(world: World, follower: Entity, leader: Entity): void {
  if (follower === leader || leaderOf(world, follower) === leader) return;
  // Nobody follows in a circle, so every walk up or down the ties ends.
  if (isBehind(world, leader, follower)) stopFollowing(world, leader);
  untie(world, follower);
  world.set(tie, follower, { leader: leader.id, as: 'follower' });
  world.set(followers, leader, [...(world.get(followers, leader) ?? []), follower.id]);
  world.tell('{Follower} now {follow} {leader}.', { follower, leader }, { to: [follower, leader], topic: TOPIC });
}

export function makePet(world: World, creature: Entity, owner: Entity): void {
  startFollowing(world, creature, owner);
  world.set(tie, creature, { leader: owner.id, as: 'pet' });
  addEffect(world, creature, { name: 'tame', level: levelOf(world, creature), hours: -1, modifiers: [grant('charm')] });
}

/** For a character who is about to be destroyed. */
export function cutTies(world: World, character: Entity): void {
  untie(world, character);
  for (const follower of followersOf(world, character)) stopFollowing(world, follower);
}
