import { z } from 'zod';
import { objectDefOf, state, type Entity, type World } from '../../engine/index.ts';
import { dataTable } from '../sheet/index.ts';

const row = z.object({
  colour: z.string().describe('How it looks in a bottle.'),
  proof: z.int().describe('How tipsy it makes the drinker.'),
  full: z.int().describe('How filling it is.'),
  thirst: z.int().describe('How well it quenches thirst.'),
  food: z.int().describe('How well it eases hunger.'),
  serving: z.int().positive().describe('How much one drink takes.'),
});
export type Liquid = z.infer<typeof row>;

function liquid(
  colour: string,
  [proof, full, thirst, food, serving]: readonly [number, number, number, number, number],
): Liquid {
  return { colour, proof, full, thirst, food, serving };
}

const WATER = liquid('clear', [0, 1, 10, 0, 16]);

export const LIQUIDS: Readonly<Record<string, Liquid>> = {
  water: WATER,
  beer: liquid('amber', [12, 1, 8, 1, 12]),
  'red-wine': liquid('deep red', [30, 1, 8, 1, 5]),
  ale: liquid('brown', [15, 1, 8, 1, 12]),
  'dark-ale': liquid('dark', [16, 1, 8, 1, 12]),
  whisky: liquid('golden', [120, 1, 5, 0, 2]),
  lemonade: liquid('pink', [0, 1, 9, 2, 12]),
  firebreather: liquid('bubbling', [190, 0, 4, 0, 2]),
  'local-specialty': liquid('clear', [151, 1, 3, 0, 2]),
  'slime-mold-juice': liquid('green', [0, 2, -8, 1, 2]),
  milk: liquid('white', [0, 2, 9, 3, 12]),
  tea: liquid('tan', [0, 1, 8, 0, 6]),
  coffee: liquid('black', [0, 1, 8, 0, 6]),
  blood: liquid('red', [0, 2, -1, 2, 6]),
  'salt-water': liquid('clear', [0, 1, -2, 0, 1]),
  coke: liquid('brown', [0, 2, 9, 2, 12]),
  'root-beer': liquid('brown', [0, 2, 9, 2, 12]),
  'elvish-wine': liquid('green', [35, 2, 8, 1, 5]),
  'white-wine': liquid('golden', [28, 1, 8, 1, 5]),
  champagne: liquid('golden', [32, 1, 8, 1, 5]),
  mead: liquid('golden', [34, 2, 8, 2, 12]),
  'rose-wine': liquid('pink', [26, 1, 8, 1, 5]),
  'benedictine-wine': liquid('deep red', [40, 1, 8, 1, 5]),
  vodka: liquid('clear', [130, 1, 5, 0, 2]),
  'cranberry-juice': liquid('red', [0, 1, 9, 2, 12]),
  'orange-juice': liquid('orange', [0, 2, 9, 3, 12]),
  absinthe: liquid('green', [200, 1, 4, 0, 2]),
  brandy: liquid('golden', [80, 1, 5, 0, 4]),
  aquavit: liquid('clear', [140, 1, 5, 0, 2]),
  schnapps: liquid('clear', [90, 1, 5, 0, 2]),
  icewine: liquid('purple', [50, 2, 6, 1, 5]),
  amontillado: liquid('deep red', [35, 2, 8, 1, 5]),
  sherry: liquid('red', [38, 2, 7, 1, 5]),
  framboise: liquid('red', [50, 1, 7, 1, 5]),
  rum: liquid('amber', [151, 1, 4, 0, 2]),
  cordial: liquid('clear', [100, 1, 5, 0, 2]),
};

export const liquids = dataTable({ name: 'liquids', row, rows: LIQUIDS });

/** On a vessel that holds something other than what it was made with. */
const refilled = state('food.liquid', z.string());

/** The key of what a bottle or a fountain holds, or last held. */
export function liquidIn(world: World, vessel: Entity): string {
  return world.get(refilled, vessel) ?? objectDefOf(world, vessel)?.valueNames?.[2] ?? 'water';
}

/** A liquid that the table lacks acts as water. */
export function natureOf(world: World, vessel: Entity): Liquid {
  return liquids.get(world, liquidIn(world, vessel)) ?? WATER;
}

export function liquidName(world: World, vessel: Entity): string {
  return liquidIn(world, vessel).replaceAll('-', ' ');
}

export function setAmount(world: World, vessel: Entity, amount: number): void {
  const [capacity, , kind, poisoned, last] = vessel.values;
  world.setValues(vessel, [capacity, amount, kind, amount > 0 ? poisoned : 0, last]);
}

/** Adds that much of the liquid, which is then what the vessel holds. */
export function addLiquid(world: World, vessel: Entity, name: string, amount: number): void {
  if (name !== liquidIn(world, vessel)) world.set(refilled, vessel, name);
  setAmount(world, vessel, Math.max(0, vessel.values[1]) + amount);
}
