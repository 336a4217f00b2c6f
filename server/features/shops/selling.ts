import { isRefusal, refuse, type Call, type Entity, type Refusal } from '../../engine/index.ts';
import { counted } from '../../protocol/text.ts';
import { dropping } from '../items/index.ts';
import { earn } from '../purse/index.ts';
import { hasObjectFlag } from '../sheet/index.ts';
import { haggle } from './haggling.ts';
import { fundsOf, payOut, shopFor, type Shop } from './keepers.ts';
import { askingPrice, offerPrice } from './prices.ts';
import { copiesHeld, goodsOf, lastPrice, shelve } from './stock.ts';

/** Why the actor cannot hand a thing over for coins. */
export function whyNotPartWith({ world, actor }: Call, item: Entity): Refusal | undefined {
  if (item.privateTo !== undefined) return refuse('{Item} {are} for {actor} alone, and cannot be sold.', { item });
  if (world.contents(item).length > 0) return refuse('{Actor} {have} to empty {item} first.', { item });
  return world.ask(dropping, { actor, item });
}

interface Offer {
  readonly shop: Shop;
  readonly price: number;
  /** As high as haggling can take it. */
  readonly ceiling: number;
}

function offerFor(call: Call, item: Entity): Offer | Refusal {
  const { world } = call;
  const shop = shopFor(call);
  if (isRefusal(shop)) return shop;
  const { keeper } = shop;
  const goods = goodsOf(world, item);
  const asking = askingPrice(goods, shop.buyPercent);
  const paid = world.get(lastPrice, item) ?? Infinity;
  const price = Math.min(offerPrice(goods, shop.sellPercent, copiesHeld(world, keeper, item)), paid);
  const isWanted = price > 0 && shop.buys.includes(goods.type) && !hasObjectFlag(world, item, 'no-sell');
  if (!isWanted) return refuse('{Keeper} {do} not want {item}.', { keeper, item });
  const ceiling = Math.min(Math.floor((asking * 95) / 100), paid, fundsOf(world, keeper));
  return whyNotPartWith(call, item) ?? { shop, price, ceiling };
}

export function valueWare(call: Call, item: Entity): Refusal | void {
  const offer = offerFor(call, item);
  if (isRefusal(offer)) return offer;
  const slots = { keeper: offer.shop.keeper, item, price: counted(offer.price, 'coin') };
  return call.world.reply(call.actor, '{Keeper} would pay {price} for {item}.', slots, 'shop');
}

export function sellWare(call: Call, item: Entity): Refusal | void {
  const { world, actor } = call;
  const offer = offerFor(call, item);
  if (isRefusal(offer)) return offer;
  const { keeper } = offer.shop;
  if (offer.price > fundsOf(world, keeper)) return refuse('{Keeper} cannot afford {item} just now.', { keeper, item });
  const price = offer.price + haggle(call, goodsOf(world, item).cost, offer.ceiling - offer.price);
  payOut(world, keeper, price);
  earn(world, actor, price);
  world.tell('{Actor} {sell} {item} for {price}.', { actor, item, price: counted(price, 'coin') });
  world.set(lastPrice, item, price);
  return shelve(world, keeper, item);
}
