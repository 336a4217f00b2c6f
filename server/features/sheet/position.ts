import { z } from 'zod';
import { mobileDefOf, refuse, state, type Entity, type Refusal, type World } from '../../engine/index.ts';

/** From the lowest. */
const POSITIONS = [
  'dead',
  'mortally-wounded',
  'incapacitated',
  'stunned',
  'sleeping',
  'resting',
  'sitting',
  'fighting',
  'standing',
] as const;
export type Position = (typeof POSITIONS)[number];

const position = state('sheet.position', z.enum(POSITIONS));

const OBSTACLES: Readonly<Record<Position, string>> = {
  dead: '{Actor} cannot do that while dead.',
  'mortally-wounded': '{Actor} {are} far too badly hurt to do that.',
  incapacitated: '{Actor} {are} too badly hurt to do that.',
  stunned: '{Actor} {are} too dazed to do that.',
  sleeping: '{Actor} {are} asleep. Type "wake" first.',
  resting: '{Actor} {are} resting. Type "stand" first.',
  sitting: '{Actor} {are} sitting down. Type "stand" first.',
  fighting: '{Actor} cannot do that in the middle of a fight.',
  standing: '{Actor} cannot do that.',
};

/** A file may start a creature as fighting or dying, which it cannot be with no fight. */
function firstPosition(world: World, character: Entity): Position {
  const written = mobileDefOf(world, character)?.startPosition;
  return written === 'sleeping' || written === 'resting' || written === 'sitting' ? written : 'standing';
}

export function positionOf(world: World, character: Entity): Position {
  return world.get(position, character) ?? firstPosition(world, character);
}

export function setPosition(world: World, character: Entity, to: Position): void {
  world.set(position, character, to === firstPosition(world, character) ? undefined : to);
}

export function isAtLeast(world: World, character: Entity, least: Position): boolean {
  return POSITIONS.indexOf(positionOf(world, character)) >= POSITIONS.indexOf(least);
}

export function isAwake(world: World, character: Entity): boolean {
  return isAtLeast(world, character, 'resting');
}

export function whyNotAtLeast(world: World, character: Entity, least: Position): Refusal | undefined {
  return isAtLeast(world, character, least) ? undefined : refuse(OBSTACLES[positionOf(world, character)]);
}
