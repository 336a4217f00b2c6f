import {
  canSee,
  mobileDefOf,
  refuse,
  timer,
  type Call,
  type Entity,
  type Refusal,
  type ShopDef,
  type Timer,
  type World,
} from '../../engine/index.ts';
import { coinsOf, earn, spend } from '../purse/index.ts';
import { classOf, HOUR, isAwake, isEvil, isGood } from '../sheet/index.ts';
import { hourOf } from '../time/index.ts';
import { shopDefOf } from './shopkeepers.ts';

export interface Shop extends Omit<ShopDef, 'keeper'> {
  readonly keeper: Entity;
}

/** Why a creature who offers something cannot attend to this customer. */
export function whyNotServe(world: World, keeper: Entity, customer: Entity): Refusal | undefined {
  if (!isAwake(world, keeper)) return refuse('{Keeper} {are} asleep.', { keeper });
  if (canSee(world, keeper, customer)) return undefined;
  return refuse('{Keeper} cannot see {actor}, and will not serve a voice from nowhere.', { keeper });
}

function whyUnwelcome({ world, actor }: Call, { keeper, refuses }: Shop): Refusal | undefined {
  if (!refuses) return undefined;
  const side = isGood(world, actor) ? 'good' : isEvil(world, actor) ? 'evil' : 'neutral';
  const kind = refuses.find((each) => each === side || each === classOf(world, actor));
  return kind === undefined ? undefined : refuse('{Keeper} will not trade with {kind} customers.', { keeper, kind });
}

function whyShut(call: Call, shop: Shop): Refusal | undefined {
  const { world, actor } = call;
  const { keeper, rooms, secondHours } = shop;
  if (rooms && !rooms.some((room) => world.atlas.rooms.resolve(room)?.id === keeper.place)) {
    return refuse('{Keeper} {do} not trade here.', { keeper });
  }
  const hour = hourOf(world);
  const spells = secondHours ? [shop, secondHours] : [shop];
  if (spells.some(({ opens, closes }) => hour >= opens && hour <= closes)) {
    return whyNotServe(world, keeper, actor) ?? whyUnwelcome(call, shop);
  }
  const hours = spells.map(({ opens, closes }) => `from ${opens}:00 to ${Math.min(closes, 23)}:59`).join(' and ');
  return refuse('The shop is shut. {Keeper} {trade} {hours}, and the hour is {hour}.', { keeper, hours, hour });
}

/** The first shop in the room that will serve the actor. */
export function shopFor(call: Call): Shop | Refusal {
  const { world, actor } = call;
  let refusal: Refusal | undefined;
  for (const keeper of world.contents(actor.place)) {
    const def = keeper === actor ? undefined : shopDefOf(world, keeper);
    if (!def) continue;
    const shop = { ...def, keeper };
    const shut = whyShut(call, shop);
    if (!shut) return shop;
    refusal ??= shut;
  }
  return refusal ?? refuse('There is no shop here.');
}

const wealthOf = (world: World, keeper: Entity): number => mobileDefOf(world, keeper)?.wealth ?? 0;

/** A keeper who has paid out regains a hundredth of its wealth each hour. */
export const takings: Timer = timer('shops.takings', (world, owner) => {
  const keeper = world.entity(owner);
  if (!keeper) return;
  const wealth = wealthOf(world, keeper);
  const short = wealth - coinsOf(world, keeper);
  if (short <= 0) return;
  earn(world, keeper, Math.min(short, Math.ceil(wealth / 100)));
  world.after(HOUR, takings, keeper);
});

/** The most that the keeper can pay. One with no wealth of its own always has enough. */
export function fundsOf(world: World, keeper: Entity): number {
  return wealthOf(world, keeper) > 0 ? coinsOf(world, keeper) : Infinity;
}

export function payIn(world: World, keeper: Entity, amount: number): void {
  if (wealthOf(world, keeper) > 0) earn(world, keeper, amount);
}

/** The amount must be within `fundsOf`. */
export function payOut(world: World, keeper: Entity, amount: number): void {
  if (wealthOf(world, keeper) <= 0) return;
  spend(world, keeper, amount);
  if (world.remaining(takings, keeper) === undefined) world.after(HOUR, takings, keeper);
}
