import { z } from 'zod';
import {
  hasRole,
  objectDefOf,
  occupy,
  refuse,
  type Entity,
  type Refusal,
  type RoomDef,
  type World,
} from '../../engine/index.ts';
import type { Move } from '../movement/index.ts';
import { adjustVitals, dataTable, isAffected, isInTown, vitalsOf } from '../sheet/index.ts';

const row = z.object({
  cost: z.int().min(0).max(1000).describe('The movement points for a step.'),
  needs: z
    .enum(['nothing', 'boat', 'flight', 'gills'])
    .optional()
    .describe('What it takes to cross. Flight serves for a boat. Without gills a step costs four times as much.'),
});
type Terrain = z.infer<typeof row>;

const DESERT: Terrain = { cost: 6 };

const BREATHLESS = 4;
export const AFLOAT = ['water-walking', 'floating'];

export const TERRAINS: Readonly<Record<string, Terrain>> = {
  inside: { cost: 1 },
  city: { cost: 2 },
  field: { cost: 2 },
  forest: { cost: 3 },
  hills: { cost: 4 },
  mountain: { cost: 6 },
  'shallow-water': { cost: 4 },
  'deep-water': { cost: 1, needs: 'boat' },
  unused: { cost: 6 },
  air: { cost: 10, needs: 'flight' },
  desert: DESERT,
  underwater: { cost: 4, needs: 'gills' },
  'ocean-floor': { cost: 4, needs: 'gills' },
  underground: { cost: 3 },
  swamp: { cost: 5 },
  lava: { cost: 8 },
  ice: { cost: 4 },
  // Two rooms of ROM's own world have the sector -1.
  'sector--1': DESERT,
};

export const terrains = dataTable({ name: 'terrains', row, rows: TERRAINS });

function terrainOf(world: World, { terrain = 'inside' }: RoomDef): Terrain {
  return terrains.get(world, terrain) ?? DESERT;
}

function feelsTheGround(world: World, { actor, from, to, how }: Move): boolean {
  return (
    how === 'walk' &&
    actor.kind === 'player' &&
    (from.terrain ?? to.terrain) !== undefined &&
    isInTown(world, actor) &&
    !hasRole(world, actor, 'builder')
  );
}

function costOf(world: World, { actor, from, to }: Move): number {
  const [here, there] = [terrainOf(world, from), terrainOf(world, to)];
  const isBreathless = there.needs === 'gills' && !isAffected(world, actor, 'water-breathing');
  const mean = Math.trunc((here.cost + there.cost) / 2) * (isBreathless ? BREATHLESS : 1);
  const eased = isAffected(world, actor, 'flying') || isAffected(world, actor, 'haste') ? Math.trunc(mean / 2) : mean;
  return isAffected(world, actor, 'slow') ? eased * 2 : eased;
}

function staysAfloat(world: World, actor: Entity): boolean {
  if (AFLOAT.some((affect) => isAffected(world, actor, affect))) return true;
  return world.contents(actor).some((thing) => objectDefOf(world, thing)?.type === 'boat');
}

export function whyNotThatWay(world: World, { actor, exit }: Move): Refusal | undefined {
  if (!exit?.flags || hasRole(world, actor, 'builder')) return undefined;
  if (exit.flags.includes('window') && !exit.door) return refuse('{Actor} can only look that way.');
  if (exit.flags.includes('no-mob') && actor.kind === 'mobile') return refuse('Creatures may not go that way.');
  const mustFly = exit.flags.includes('fly') && !isAffected(world, actor, 'flying');
  return mustFly ? refuse('{Actor} would have to fly to go that way.') : undefined;
}

export function whyImpassable(world: World, move: Move): Refusal | undefined {
  if (!feelsTheGround(world, move)) return undefined;
  const { actor, from, to } = move;
  const needs = isAffected(world, actor, 'flying') ? [] : [from, to].map((room) => terrainOf(world, room).needs);
  if (needs.includes('flight')) return refuse('{Actor} would have to fly to go that way.');
  if (needs.includes('boat') && !staysAfloat(world, actor)) {
    return refuse('The water is too deep. {Actor} would have to carry a boat, or fly.');
  }
  if (vitalsOf(world, actor).movement >= costOf(world, move)) return undefined;
  return refuse('{Actor} {are} too tired to go on. Type "rest", and "stand" again in a minute or two.');
}

export function payForStep(world: World, move: Move): void {
  if (!feelsTheGround(world, move)) return;
  adjustVitals(world, move.actor, { movement: -costOf(world, move) });
  occupy(world, move.actor, 1);
}
