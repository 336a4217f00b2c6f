import { z } from 'zod';
import { canSee, objectDefOf, state, timer, type Entity, type World } from '../../engine/index.ts';
import { costOf } from '../money/index.ts';
import { shopStock } from '../resets/index.ts';
import { HOUR, hasObjectFlag, slotOf } from '../sheet/index.ts';
import type { Shop } from './keepers.ts';
import { askingPrice, type Copies, type Goods } from './prices.ts';

/** What a thing last changed hands for. No keeper pays more for it or sells it for less, so trade makes no coins. */
export const lastPrice = state('shops.last-price', z.int().nonnegative());

/** Takes second-hand stock off the shelf. */
export const clearance = timer('shops.clearance', (world, owner) => {
  const item = world.entity(owner);
  if (item && world.entity(item.place)?.kind === 'mobile') world.remove(item);
});

/** Alike things at one price. */
export interface Shelf {
  readonly items: readonly [Entity, ...Entity[]];
  readonly price: number;
  readonly isEndless: boolean;
}

export function goodsOf(world: World, item: Entity): Goods {
  return { cost: costOf(world, item), type: objectDefOf(world, item)?.type ?? '', values: item.values };
}

function waresOf(world: World, keeper: Entity): Entity[] {
  return world.contents(keeper).filter((item) => slotOf(world, item) === undefined);
}

export function copiesHeld(world: World, keeper: Entity, item: Entity): Copies {
  const alike = waresOf(world, keeper).filter(({ def }) => def === item.def);
  const endless = alike.filter((each) => world.get(shopStock, each)).length;
  return { endless, secondHand: alike.length - endless };
}

export function shelvesOf(world: World, { keeper, buyPercent }: Shop, customer: Entity): Shelf[] {
  const shelves = new Map<string, Shelf>();
  for (const item of waresOf(world, keeper)) {
    const goods = goodsOf(world, item);
    const price = Math.max(askingPrice(goods, buyPercent), world.get(lastPrice, item) ?? 0);
    if (price <= 0 || goods.type === 'money' || !canSee(world, customer, item)) continue;
    const isEndless = world.get(shopStock, item) === true;
    const key = `${item.def} ${price} ${isEndless}`;
    const before = shelves.get(key)?.items;
    shelves.set(key, { items: before ? [...before, item] : [item], price, isEndless });
  }
  return [...shelves.values()];
}

/** Trash, and what the keeper has no end of, is not kept. */
export function shelve(world: World, keeper: Entity, item: Entity): void {
  const isUnwanted =
    goodsOf(world, item).type === 'trash' ||
    hasObjectFlag(world, item, 'sell-extract') ||
    copiesHeld(world, keeper, item).endless > 0;
  if (isUnwanted) return world.remove(item);
  world.move(item, keeper);
  world.after(world.dice.between(50, 100) * HOUR, clearance, item);
}
