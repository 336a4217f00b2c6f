import { z } from 'zod';
import { mobileDefOf, state, wordFor, type Entity, type World } from '../../engine/index.ts';
import type { Text } from '../../protocol/text.ts';
import { opponentOf } from '../combat/index.ts';
import { positionOf, setPosition } from '../sheet/index.ts';

/** On a creature that has been in a fight, and has not yet gone back to its default position. */
const roused = state('creatures.roused', z.literal(true));

const SETTLING = [
  { position: 'sleeping', sentence: '{Creature} {go} back to sleep.' },
  { position: 'resting', sentence: '{Creature} {settle} down to rest.' },
  { position: 'sitting', sentence: '{Creature} {sit} down again.' },
  { position: 'standing', sentence: '{Creature} {get} up again.' },
] as const;

const LINES: Readonly<Record<string, string>> = {
  sleeping: '{Creature} {are} asleep here.',
  resting: '{Creature} {are} resting here.',
  sitting: '{Creature} {are} sitting here.',
  standing: '{Creature} {are} standing here.',
  fighting: '{Creature} {are} here, ready to fight.',
};

export function rouse(world: World, character: Entity): void {
  if (character.kind === 'mobile' && !world.get(roused, character)) world.set(roused, character, true);
}

export function settle(world: World, creature: Entity): true | undefined {
  if (!world.get(roused, creature)) return undefined;
  world.set(roused, creature, undefined);
  const def = mobileDefOf(world, creature);
  const wanted = def?.defaultPosition ?? def?.startPosition ?? 'standing';
  const usual = SETTLING.find(({ position }) => position === wanted);
  if (!usual || usual.position === positionOf(world, creature)) return undefined;
  world.tell(usual.sentence, { creature });
  setPosition(world, creature, usual.position);
  return true;
}

/** The builder's own line is true only of the position that the creature starts in. */
export function lineFor(world: World, viewer: Entity, creature: Entity): Text | undefined {
  const position = positionOf(world, creature);
  const foe = opponentOf(world, creature);
  if (foe) return wordFor(world, viewer, '{Creature} {are} here, fighting {foe}.', { creature, foe });
  const def = mobileDefOf(world, creature);
  const usual = SETTLING.find((way) => way.position === def?.startPosition)?.position ?? 'standing';
  if (position === usual) return undefined;
  return wordFor(world, viewer, LINES[position] ?? '{Creature} {are} lying here, dazed.', { creature });
}
