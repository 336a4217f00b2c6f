import { z } from 'zod';
import { state, type World } from '../../engine/index.ts';
import type { Occasion } from '../triggers/index.ts';

export const valuesSchema = z.record(z.string(), z.unknown());
type Values = z.output<typeof valuesSchema>;

export interface Saved {
  readonly player: Values;
  readonly area: Values;
}

/** A player's, by area. */
const playerValues = state('scripts.player', z.record(z.string(), valuesSchema));
const areaValues = state('scripts.area', valuesSchema);

const unlessEmpty = <Kept extends object>(values: Kept): Kept | undefined =>
  Object.keys(values).length > 0 ? values : undefined;

export function savedFor({ world, actor, area }: Occasion): Saved {
  const byArea = new Map(Object.entries(world.get(playerValues, actor) ?? {}));
  return { player: byArea.get(area.id) ?? {}, area: world.get(areaValues, area.id) ?? {} };
}

export function savePlayerValues(
  { world, actor, area }: Pick<Occasion, 'world' | 'actor' | 'area'>,
  values: Values,
): void {
  const others = Object.entries(world.get(playerValues, actor) ?? {}).filter(([id]) => id !== area.id);
  const own = unlessEmpty(values) ? [[area.id, values] as const] : [];
  world.set(playerValues, actor, unlessEmpty(Object.fromEntries([...others, ...own])));
}

export function saveAreaValues(world: World, id: string, values: Values): void {
  world.set(areaValues, id, unlessEmpty(values));
}

/** Writes only what has changed. */
export function save(occasion: Occasion, { player, area }: Saved): void {
  const before = savedFor(occasion);
  if (JSON.stringify(player) !== JSON.stringify(before.player)) savePlayerValues(occasion, player);
  if (JSON.stringify(area) !== JSON.stringify(before.area)) saveAreaValues(occasion.world, occasion.area.id, area);
}
