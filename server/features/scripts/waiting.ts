import { z } from 'zod';
import { areaIdOf, isOnline, state, WHOLE_WORLD, type World } from '../../engine/index.ts';
import type { Occasion } from '../triggers/index.ts';

const MOST_WAITING = 200;

const entrySchema = z.object({
  name: z.string(),
  area: z.string(),
  actor: z.number(),
  /** The id of the area in which the player stood. */
  within: z.string(),
  thing: z.number().optional(),
  target: z.number().optional(),
  words: z.string().optional(),
  isForEach: z.boolean().optional(),
});
export type Waiting = z.output<typeof entrySchema>;

/** Scripts for which their pulse had no time left. It is state, so that it is undone with a refused command. */
const waiting = state('scripts.waiting', z.array(entrySchema));

export function waitingIn(world: World): readonly Waiting[] {
  return world.get(waiting, WHOLE_WORLD) ?? [];
}

export function setWaiting(world: World, entries: Waiting[]): void {
  world.set(waiting, WHOLE_WORLD, entries.length > 0 ? entries : undefined);
}

/** False if too many are waiting already. */
export function addWaiting({ world, actor, area, thing, target, words, isForEach }: Occasion, name: string): boolean {
  const before = waitingIn(world);
  if (before.length >= MOST_WAITING) return false;
  const within = areaIdOf(String(actor.place));
  const entry = {
    name,
    area: area.id,
    actor: actor.id,
    within,
    thing: thing?.id,
    target: target?.id,
    words,
    isForEach,
  };
  setWaiting(world, [...before, entry]);
  return true;
}

/** Undefined if its player or its area has gone. */
export function occasionOf(world: World, entry: Waiting): Occasion | undefined {
  const [actor, thing, target] = [entry.actor, entry.thing, entry.target].map((id) =>
    id === undefined ? undefined : world.entity(id),
  );
  const area = world.atlas.areas.get(entry.area);
  if (!area || !actor || !isOnline(world, actor) || areaIdOf(String(actor.place)) !== entry.within) return undefined;
  return { world, actor, area, thing, target, words: entry.words, isForEach: entry.isForEach };
}
