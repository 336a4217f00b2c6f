import { Dice } from '../../../engine/index.ts';
import type { CellKind, Spot } from '../../../protocol/mine-views.ts';
import { bandOf, type MineData } from './data.ts';

type Size = Pick<MineData, 'columns' | 'rows' | 'mantle'>;

/** The mine before any digging. It follows from its seed and size, so it is kept in memory and never saved. */
export interface Terrain extends Size {
  readonly seed: number;
  /** By column, then row. */
  readonly cells: readonly (readonly CellKind[])[];
  readonly treasures: readonly Spot[];
}

const GRASS_PERCENT = 90;
const CLUMPING_PERCENT = 25;

/** Saved mines rely on a seed always giving the same terrain, so the order of the rolls must not change. */
export function generate({ columns, rows, mantle }: Size, seed: number): Terrain {
  const dice = Dice.seeded(seed);
  const cells: CellKind[][] = [];
  const treasures: Spot[] = [];
  for (let column = 0; column < columns; column++) {
    const made = topOfColumn(dice);
    for (let row = made.length; row < rows - mantle; row++) {
      // Working from left to right, the neighbour on the right never exists yet.
      const kind = underground(dice, bandOf({ rows }, row), [made[row - 1], cells[column - 1]?.[row]]);
      if (kind === 'treasure') treasures.push([column, row]);
      made.push(kind);
    }
    cells.push([...made, ...layers('mantle', mantle)]);
  }
  return { seed, columns, rows, mantle, cells, treasures };
}

function layers(kind: CellKind, count: number): CellKind[] {
  return Array.from({ length: count }, () => kind);
}

function topOfColumn(dice: Dice): CellKind[] {
  const sky = layers('sky', dice.between(2, 3));
  return dice.below(100) < GRASS_PERCENT ? [...sky, 'grass', ...layers('dirt', dice.between(0, 2))] : [...sky, 'stone'];
}

function underground(dice: Dice, band: number, neighbours: readonly (CellKind | undefined)[]): CellKind {
  const count = (kind: CellKind): number => neighbours.filter((neighbour) => neighbour === kind).length;
  const cave = Math.max(0, 10 - band + CLUMPING_PERCENT * (count('cave') + count('sky')));
  const dirt = Math.max(0, 10 - 2 * band + CLUMPING_PERCENT * count('dirt'));
  const treasure = Math.max(0, 2 + band - count('treasure'));
  const roll = dice.below(100);
  if (roll < cave) return 'cave';
  if (roll < cave + dirt) return 'dirt';
  return roll < cave + dirt + treasure ? 'treasure' : 'stone';
}
