import { z } from 'zod';
import {
  state,
  NO_VALUES,
  objectDefOf,
  rename,
  type Entity,
  type Holder,
  type ObjectDef,
  type World,
} from '../../engine/index.ts';
import { counted } from '../../protocol/text.ts';
import { isFloorFind } from '../resets/index.ts';

export const COINS_IN_GOLD = 100;

const COMMON = { keywords: ['coins', 'money', 'silver', 'gold'], type: 'money', values: NO_VALUES, portable: true };
export const ONE_COIN: ObjectDef = { ...COMMON, id: 'money:single-coin', name: 'a coin' };
export const PILE: ObjectDef = { ...COMMON, id: 'money:pile-of-coins', name: 'a pile of coins' };

/** Coins as a thing, which go into the purse of whoever takes it. */
export function makeCoins(world: World, amount: number, holder: Holder): Entity {
  const coins = world.createObject(amount === 1 ? ONE_COIN : PILE, holder);
  world.setValues(coins, [amount % COINS_IN_GOLD, Math.trunc(amount / COINS_IN_GOLD), 0, 0, 0]);
  if (amount !== 1) rename(world, coins, PILE.name, `A pile of ${counted(amount, 'coin')} lies here.`);
  return coins;
}

/** 0 for anything but money. */
export function coinsIn(world: World, object: Entity): number {
  if (objectDefOf(world, object)?.type !== 'money') return 0;
  const [silver, gold] = object.values;
  return Math.max(0, silver + gold * COINS_IN_GOLD);
}

/** On an object that was given away free. */
export const worthless = state('money.worthless', z.literal(true));

/** What it is worth in coins. What a numbered area leaves lying about is worth nothing. */
export function costOf(world: World, object: Entity): number {
  return isFloorFind(world, object) || world.get(worthless, object)
    ? 0
    : Math.max(0, objectDefOf(world, object)?.cost ?? 0);
}
