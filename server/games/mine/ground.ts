import { z } from 'zod';
import { state, type World } from '../../engine/index.ts';
import { generate, type Mine, type MineData, type Terrain } from './rules/index.ts';

const SEEDS = 2 ** 32;

/** By area. The same seed gives another mine at another size, so the size is kept with it. */
const origin = state(
  'mine.seed',
  z.object({ seed: z.number(), columns: z.number(), rows: z.number(), mantle: z.number() }),
);

/** By area and row, so that a dig writes a few bytes. */
const dugRow = state('mine.dug', z.string());
const rowOwner = (area: string, row: number): string => `${area}/${row}`;

const terrains = new WeakMap<MineData, Terrain>();

function terrainOf(data: MineData, seed: number): Terrain {
  const kept = terrains.get(data);
  const terrain = kept?.seed === seed ? kept : generate(data, seed);
  terrains.set(data, terrain);
  return terrain;
}

/** The next `mineOf` makes a new one. */
export function forgetMine(world: World, area: string): void {
  const rows = world.get(origin, area)?.rows ?? 0;
  for (let row = 0; row < rows; row++) world.set(dugRow, rowOwner(area, row), undefined);
  world.set(origin, area, undefined);
}

/** Makes the mine if there is none of this size yet. */
export function mineOf(world: World, area: string, data: MineData): Mine {
  const { columns, rows, mantle } = data;
  let saved = world.get(origin, area);
  if (saved?.columns !== columns || saved.rows !== rows || saved.mantle !== mantle) {
    forgetMine(world, area);
    saved = { seed: world.dice.below(SEEDS), columns, rows, mantle };
    world.set(origin, area, saved);
  }
  const dug: (string | undefined)[] = [];
  for (let row = 0; row < rows; row++) dug.push(world.get(dugRow, rowOwner(area, row)));
  return { terrain: terrainOf(data, saved.seed), dug };
}

export function saveRows(world: World, area: string, mine: Mine, rows: readonly number[]): void {
  for (const row of rows) world.set(dugRow, rowOwner(area, row), mine.dug[row]);
}
