import { isRefusal, objectDefOf, refuse, type Call, type Entity, type Refusal } from '../../engine/index.ts';
import { counted } from '../../protocol/text.ts';
import { costOf } from '../money/index.ts';
import { earn } from '../purse/index.ts';
import { townCommand } from '../sheet/index.ts';
import { lastPrice, whyNotPartWith } from '../shops/index.ts';
import { attendant } from './attendants.ts';

const VALUABLES = new Set(['gem', 'jewelry']);
const FEE_PERCENT = 5;

function change(call: Call, item: Entity): Refusal | void {
  const { world, actor } = call;
  const changer = attendant(call, 'money-changer');
  if (isRefusal(changer)) return changer;
  const worth = Math.floor((costOf(world, item) * (100 - FEE_PERCENT)) / 100);
  const price = Math.min(worth, world.get(lastPrice, item) ?? Infinity);
  if (price <= 0 || !VALUABLES.has(objectDefOf(world, item)?.type ?? '')) {
    return refuse('{Changer} {take} only gems and jewellery of some worth.', { changer });
  }
  const refusal = whyNotPartWith(call, item);
  if (refusal) return refusal;
  earn(world, actor, price);
  world.tell('{Actor} {exchange} {item} for {price}.', { actor, item, price: counted(price, 'coin') });
  return world.remove(item);
}

export const exchange = townCommand({
  syntax: 'exchange <thing:carried>',
  group: 'Shopping',
  role: 'player',
  help: `Have a money changer turn a gem or a jewel into coins. The changer keeps ${FEE_PERCENT} coins in every 100.`,
  run: (call) => change(call, call.thing),
});
