import { z } from 'zod';
import { state, WHOLE_WORLD } from './state.ts';
import type { World } from './world.ts';

const date = state('engine.today', z.string());

/** The real date, as 2026-12-31, for records. It is an input from the host, and `play` gives none. */
export function today(world: World): string | undefined {
  return world.get(date, WHOLE_WORLD);
}

export function setToday(world: World, day: string): void {
  world.set(date, WHOLE_WORLD, day);
}
