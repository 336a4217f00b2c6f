import { z } from 'zod';
import { Dice, perEntity, mobileDefOf, state, type Entity, type World } from '../../engine/index.ts';
import { clamp } from '../../protocol/numbers.ts';
import { modifierOf } from './bearing.ts';
import { levelOf, profileOf } from './profile.ts';
import { keepTicking } from './ticks.ts';

export interface Vitals {
  readonly hitPoints: number;
  readonly mana: number;
  readonly movement: number;
}

const CREATURE_MOVEMENT = 100;

/** Absent while all are at their maxima. */
const vitals = state<Vitals>(
  'sheet.vitals',
  z.object({ hitPoints: z.number(), mana: z.number(), movement: z.number() }),
);

/** Rolled from the creature's id, so that they are always the same and need not be stored. */
function creatureMaxima(world: World, creature: Entity): Vitals {
  const dice = Dice.seeded(creature.id);
  const { hitPoints, mana } = mobileDefOf(world, creature) ?? {};
  const level = clamp(levelOf(world, creature), 1, 10_000);
  const byLevel = (): number => Math.trunc(0.9 * (8 * level + dice.between(Math.trunc(level ** 2 / 4), level ** 2)));
  return {
    hitPoints: hitPoints ? dice.roll(hitPoints) : byLevel(),
    mana: dice.roll(mana ?? { count: level, sides: 10, bonus: 100 }),
    movement: CREATURE_MOVEMENT,
  };
}

export const maximaOf = perEntity((world, character): Vitals => {
  const base = character.kind === 'player' ? profileOf(world, character) : creatureMaxima(world, character);
  return {
    hitPoints: Math.max(1, base.hitPoints + modifierOf(world, character, 'hit-points')),
    mana: Math.max(0, base.mana + modifierOf(world, character, 'mana')),
    movement: Math.max(1, base.movement + modifierOf(world, character, 'movement')),
  };
});

function capped(now: Vitals, most: Vitals): Vitals {
  return {
    hitPoints: Math.min(now.hitPoints, most.hitPoints),
    mana: clamp(now.mana, 0, most.mana),
    movement: clamp(now.movement, 0, most.movement),
  };
}

/** Only hit points go below 0. */
export function vitalsOf(world: World, character: Entity): Vitals {
  const [now, most] = [world.get(vitals, character), maximaOf(world, character)];
  return now ? capped(now, most) : most;
}

export function adjustVitals(
  world: World,
  character: Entity,
  { hitPoints = 0, mana = 0, movement = 0 }: Partial<Vitals>,
): void {
  const [now, most] = [vitalsOf(world, character), maximaOf(world, character)];
  const next = capped(
    { hitPoints: now.hitPoints + hitPoints, mana: now.mana + mana, movement: now.movement + movement },
    most,
  );
  const isFull = next.hitPoints === most.hitPoints && next.mana === most.mana && next.movement === most.movement;
  world.set(vitals, character, isFull ? undefined : next);
  if (!isFull) keepTicking(world, character);
}
