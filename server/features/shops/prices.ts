import type { Values } from '../../engine/index.ts';

export interface Goods {
  readonly cost: number;
  readonly type: string;
  readonly values: Values;
}

/** The copies of a thing that a keeper already holds. */
export interface Copies {
  readonly endless: number;
  readonly secondHand: number;
}

function forCharges(price: number, { type, values: [, most, left] }: Goods): number {
  if (type !== 'wand' && type !== 'staff') return price;
  return Math.floor(most === 0 ? price / 4 : (price * left) / most);
}

/** What a customer pays. */
export function askingPrice(goods: Goods, percent: number): number {
  return forCharges(Math.floor((goods.cost * percent) / 100), goods);
}

/** What a customer is paid. */
export function offerPrice(goods: Goods, percent: number, { endless, secondHand }: Copies): number {
  let price = Math.floor((goods.cost * percent) / 100);
  for (let copy = 0; copy < endless; copy++) price = Math.floor(price / 2);
  for (let copy = 0; copy < secondHand; copy++) price = Math.floor((price * 3) / 4);
  return forCharges(price, goods);
}

/** How far a roll from 1 to 100 moves a price in the customer's favour. */
export function haggleShift(cost: number, roll: number, skill: number): number {
  return roll < skill ? Math.floor((cost * roll) / 200) : 0;
}
