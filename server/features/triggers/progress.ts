import { z } from 'zod';
import { state, type Entity } from '../../engine/index.ts';
import type { Occasion } from './occasion.ts';
import { sharedFlags } from './traits.ts';

const numbers = z.record(z.string(), z.number());
const progressSchema = z.object({
  flags: numbers,
  quests: z.record(z.string(), z.enum(['begun', 'done'])),
  /** How many steps of each hint have been given, by the text of its first. */
  hints: numbers,
  /** Timers that ran out while the player was away. */
  overdue: z.array(z.string()),
});
export type Progress = z.infer<typeof progressSchema>;

const NO_PROGRESS: Progress = { flags: {}, quests: {}, hints: {}, overdue: [] };

/** On a player, by area. */
const progress = state('triggers.progress', z.record(z.string(), progressSchema));
/** On an area's id. */
const shared = state('triggers.shared', numbers);

/** On a player who has yet to be met by the `enter` triggers of where they are. */
export const unannounced = state('triggers.unannounced', z.literal(true));

type Whose = Pick<Occasion, 'world' | 'actor' | 'area'>;

/** Builders choose the keys, and "constructor" is as good a name as any. */
export function own<Value>(record: Readonly<Record<string, Value>> | undefined, key: string): Value | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

export function progressOf({ world, actor, area }: Whose): Progress {
  return own(world.get(progress, actor), area.id) ?? NO_PROGRESS;
}

export function updateProgress(whose: Whose, change: Partial<Progress>): void {
  const { world, actor, area } = whose;
  world.set(progress, actor, { ...world.get(progress, actor), [area.id]: { ...progressOf(whose), ...change } });
}

export function wipeProgress(whose: Whose): void {
  updateProgress(whose, NO_PROGRESS);
}

export function areasWithProgress({ world, actor }: { world: Occasion['world']; actor: Entity }): string[] {
  return Object.keys(world.get(progress, actor) ?? {});
}

export function flagOf(whose: Whose, name: string): number {
  const { world, area } = whose;
  return own(sharedFlags.of(area)?.includes(name) ? world.get(shared, area.id) : progressOf(whose).flags, name) ?? 0;
}

export function setFlag(whose: Whose, name: string, value: number): void {
  const { world, area } = whose;
  if (sharedFlags.of(area)?.includes(name))
    world.set(shared, area.id, { ...world.get(shared, area.id), [name]: value });
  else updateProgress(whose, { flags: { ...progressOf(whose).flags, [name]: value } });
}
