import { objectDefOf, refuse, type Entity, type Refusal, type World } from '../../engine/index.ts';
import { isPet } from '../groups/index.ts';
import { COINS_IN_GOLD } from '../money/index.ts';
import { coinsOf } from '../purse/index.ts';
import { attributeBonus, attributeOf, levelOf } from '../sheet/index.ts';

/** Weights are in tenths of a pound. */
const POUND = 10;
const UNCOUNTED = new Set(['container', 'money', 'gem', 'jewelry']);

export interface Load {
  readonly count: number;
  readonly weight: number;
}

export function inPounds(weight: number): string {
  return `${weight / POUND} ${weight === POUND ? 'pound' : 'pounds'}`;
}

function sum(things: readonly Entity[], measure: (thing: Entity) => number): number {
  return things.reduce((total, thing) => total + measure(thing), 0);
}

/** The percentage of its contents' weight that is felt. */
function shareOf(world: World, item: Entity): number {
  return objectDefOf(world, item)?.type === 'container' && item.values[4] > 0 ? item.values[4] : 100;
}

function weightOf(world: World, item: Entity, share = shareOf(world, item)): number {
  const inside = sum(world.contents(item), (held) => Math.trunc((weightOf(world, held) * share) / 100));
  return (objectDefOf(world, item)?.weight ?? 0) + inside;
}

/** A thing that its builder gave no weight is never in the way. */
function countOf(world: World, item: Entity): number {
  const def = objectDefOf(world, item);
  const own = def?.weight === undefined || UNCOUNTED.has(def.type) ? 0 : 1;
  return own + sum(world.contents(item), (held) => countOf(world, held));
}

/** A purse is weighed as if all that could be changed into gold had been. */
function purseWeight(coins: number): number {
  return Math.trunc((coins % COINS_IN_GOLD) / 10) + Math.trunc((Math.trunc(coins / COINS_IN_GOLD) * 2) / 5);
}

export function loadOf(world: World, character: Entity): Load {
  const things = world.contents(character);
  return {
    count: sum(things, (item) => countOf(world, item)),
    weight: sum(things, (item) => weightOf(world, item)) + purseWeight(coinsOf(world, character)),
  };
}

export function limitsOf(world: World, character: Entity): Load {
  if (isPet(world, character)) return { count: 0, weight: 0 };
  const level = levelOf(world, character);
  return {
    count: 19 + 2 * attributeOf(world, character, 'dexterity') + level,
    weight: POUND * attributeBonus(world, character, 'carry') + 25 * level,
  };
}

/** In hand, or in a bag however deep. */
export function isCarriedBy(world: World, character: Entity, item: Entity): boolean {
  const holder = world.entity(item.place);
  return holder !== undefined && (holder === character || isCarriedBy(world, character, holder));
}

/** Why the character cannot take on the item as well. What they already carry, in a bag or not, is never too much. */
export function whyTooMuch(world: World, carrier: Entity, item: Entity): Refusal | undefined {
  const [count, weight] = [countOf(world, item), weightOf(world, item)];
  if ((count === 0 && weight <= 0) || isCarriedBy(world, carrier, item)) return undefined;
  const [load, limits] = [loadOf(world, carrier), limitsOf(world, carrier)];
  if (count > 0 && load.count + count > limits.count)
    return refuse('{Carrier} cannot carry any more things.', { carrier });
  if (weight > 0 && load.weight + weight > limits.weight) {
    return refuse('{Carrier} cannot carry the weight of {item}.', { carrier, item });
  }
  return undefined;
}

/** A capacity or a heaviest item of 0 sets no limit. */
export function whyNoRoom(world: World, container: Entity, item: Entity): Refusal | undefined {
  const [capacity, , , heaviest] = container.values;
  const weight = weightOf(world, item);
  const slots = { item, container };
  // One inside another, they would make any load weigh next to nothing.
  if (shareOf(world, item) < 100) return refuse('{Item} {lighten} loads, and will not go inside {container}.', slots);
  if (heaviest > 0 && weight > heaviest * POUND) return refuse('{Item} {are} too heavy for {container}.', slots);
  if (capacity > 0 && weight > 0 && weight + weightOf(world, container, 100) > capacity * POUND) {
    return refuse('There is no room for {item} in {container}.', slots);
  }
  return undefined;
}
