import { labelOf, type ObjectDef, type Ref } from '../../../engine/definitions.ts';
import type { Parts } from '../draft.ts';

const HIGHEST_LEVEL = 100;
/** How far below its bearer's level a thing is. */
const BELOW_BEARER = 2;

/** The levels of what shops sell, by type. Anything else is for everyone. */
const STOCK_LEVELS = new Map<string, readonly [number, number]>([
  ['pill', [0, 10]],
  ['potion', [0, 10]],
  ['scroll', [5, 15]],
  ['wand', [10, 20]],
  ['staff', [15, 25]],
  ['armor', [5, 15]],
  ['weapon', [5, 15]],
]);

/** The old servers rolled a level for each copy. Here each type is spread over the same range, the cheapest lowest. */
function stockLevels(stock: readonly ObjectDef[]): [Ref, number][] {
  const ranked = [...STOCK_LEVELS].flatMap(([type, [low, high]]) => {
    const goods = stock.filter((def) => def.type === type);
    const step = (high - low) / Math.max(1, goods.length - 1);
    return goods
      .toSorted((a, b) => (a.cost ?? 0) - (b.cost ?? 0))
      .map(({ id }, rank): [Ref, number] => [labelOf(id), low + Math.round(rank * step)]);
  });
  const plain = stock.filter(({ type }) => !STOCK_LEVELS.has(type));
  return [...ranked, ...plain.map(({ id }): [Ref, number] => [labelOf(id), 0])];
}

/**
 * The level that its file's resets give each object, by vnum: from the creature placed last before it, the container
 * that it is in, or the shop that sells it. One that is placed in several ways has the lowest.
 */
export function levelsByPlace({ mobiles, objects, resets, shops }: Parts, otherwise: number): Map<Ref, number> {
  const creatures = new Map(mobiles.map(({ id, level }) => [labelOf(id), level]));
  const keepers = new Set(shops.map(({ keeper }) => keeper));
  const lowest = new Map<Ref, number>();
  const latest = new Map<Ref, number>();
  const sold = new Set<Ref>();
  const place = (object: Ref, level: number): void => {
    latest.set(object, level);
    lowest.set(object, Math.min(level, lowest.get(object) ?? HIGHEST_LEVEL));
  };

  let [level, isKeeper] = [0, false];
  for (const reset of resets) {
    if (reset.kind === 'mobile') {
      const own = creatures.get(reset.mobile);
      level = own === undefined ? otherwise : Math.max(0, own - BELOW_BEARER);
      isKeeper = keepers.has(reset.mobile);
    } else if (reset.kind === 'give' && isKeeper) sold.add(reset.object);
    else if (reset.kind === 'contents') place(reset.object, latest.get(reset.container) ?? level);
    else if (reset.kind === 'give' || reset.kind === 'object') place(reset.object, level);
  }
  for (const [object, stocked] of stockLevels(objects.filter(({ id }) => sold.has(labelOf(id)))))
    place(object, stocked);
  return lowest;
}
