import {
  isRefusal,
  nameOf,
  objectDefOf,
  parseNaming,
  pickNamed,
  answeringTo,
  keywordsOf,
  refuse,
  type Call,
  type Entity,
  type Refusal,
} from '../../engine/index.ts';
import { counted } from '../../protocol/text.ts';
import { whyTooMuch } from '../carrying/index.ts';
import { costOf } from '../money/index.ts';
import { spend } from '../purse/index.ts';
import { levelOf, levelOfObject } from '../sheet/index.ts';
import { haggle } from './haggling.ts';
import { payIn, shopFor } from './keepers.ts';
import { clearance, lastPrice, shelvesOf, type Shelf } from './stock.ts';

const MOST_AT_ONCE = 99;

export function listWares(call: Call, words: string | undefined): Refusal | void {
  const { world, actor } = call;
  const shop = shopFor(call);
  if (isRefusal(shop)) return shop;
  const all = shelvesOf(world, shop, actor);
  const shelves = words ? answeringTo(parseNaming(words).words, all, ({ items }) => keywordsOf(world, items[0])) : all;
  if (shelves.length === 0) {
    return refuse('{Keeper} {have} {what} for sale.', {
      keeper: shop.keeper,
      what: words ? 'none of that' : 'nothing',
    });
  }
  const rows = shelves.map(({ items, price, isEndless }) => [
    nameOf(world, items[0]),
    String(price),
    String(levelOfObject(world, items[0])),
    isEndless ? 'plenty' : String(items.length),
  ]);
  const columns = ['Item', 'Price', 'Level', 'Stock'];
  return world.show(actor, { kind: 'table', topic: 'shop', title: 'For sale', columns, rows });
}

/** The one thing on offer that a name means. Where it fits several, the first on the list is taken. */
export function chooseWare({ world, actor }: Call, typed: string, wares: readonly Entity[]): Entity | Refusal {
  const naming = parseNaming(typed);
  if (naming.which === 'all') return refuse('Buy one kind of thing at a time, such as "buy 3 bread".');
  const [ware] = pickNamed(world, actor, naming, wares);
  return ware ?? refuse('There is no "{typed}" for sale here. Type "list" to see what there is.', { typed });
}

function handOver({ world, actor }: Call, { items, isEndless }: Shelf, index: number, price: number): Entity | Refusal {
  const def = objectDefOf(world, items[0]);
  const item = isEndless && def ? world.createObject(def, items[0].place) : items[index];
  if (!item) return refuse('The shop has only {count} of those.', { count: items.length });
  const refusal = whyTooMuch(world, actor, item);
  if (refusal) return refusal;
  world.move(item, actor);
  world.cancel(clearance, item);
  world.set(lastPrice, item, price);
  return item;
}

export function buyWares(call: Call, typed: string, count: number): Refusal | void {
  const { world, actor } = call;
  const shop = shopFor(call);
  if (isRefusal(shop)) return shop;
  if (count < 1 || count > MOST_AT_ONCE) return refuse('Buy from 1 to {most} at a time.', { most: MOST_AT_ONCE });
  const shelves = shelvesOf(world, shop, actor);
  const samples = shelves.map(({ items }) => items[0]);
  const sample = chooseWare(call, typed, samples);
  if (isRefusal(sample)) return sample;
  const shelf = shelves[samples.indexOf(sample)];
  if (!shelf) throw new Error('A ware was chosen that is on no shelf.');
  const level = levelOfObject(world, sample);
  if (level > levelOf(world, actor)) return refuse('{Actor} must be level {level} to buy {sample}.', { level, sample });

  const floor = Math.max(1, ...shelf.items.map((item) => world.get(lastPrice, item) ?? 0));
  const each = shelf.price - haggle(call, costOf(world, sample), shelf.price - floor);
  const total = each * count;
  const unpaid = spend(world, actor, total);
  if (unpaid) return unpaid;
  payIn(world, shop.keeper, total);
  for (let index = 0; index < count; index++) {
    const item = handOver(call, shelf, index, each);
    if (isRefusal(item)) return item;
  }
  const slots = { actor, sample, count: count > 1 ? ` (${count})` : '', price: counted(total, 'coin') };
  return world.tell('{Actor} {buy} {sample}{count} for {price}.', slots);
}
