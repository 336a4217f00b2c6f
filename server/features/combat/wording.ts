import type { Entity, Slots, World } from '../../engine/index.ts';
import { maximaOf, vitalsOf } from '../sheet/index.ts';

export const TOPIC = 'combat';

/** Tells the room of the first character among the slots. */
export function narrate(world: World, template: string, slots: Slots): void {
  world.tell(template, slots, { topic: TOPIC });
}

/** By the least percentage of hit points. */
const CONDITIONS = [
  [100, 'unhurt'],
  [75, 'a little hurt'],
  [50, 'hurt'],
  [25, 'badly hurt'],
  [10, 'very weak'],
] as const;

export function conditionInWords(world: World, character: Entity): string {
  const percent = (100 * vitalsOf(world, character).hitPoints) / Math.max(1, maximaOf(world, character).hitPoints);
  return CONDITIONS.find(([least]) => percent >= least)?.[1] ?? 'nearly beaten';
}
