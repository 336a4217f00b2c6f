import { form, here, refuse, type Call, type Entity, type Form, type Refusal, type World } from '../../engine/index.ts';
import { counted } from '../../protocol/text.ts';
import { earn, spend } from '../purse/index.ts';
import { COINS_IN_GOLD, coinsIn, makeCoins, PILE, ONE_COIN } from './coins.ts';
import { bribed } from './hooks.ts';

/** Far below what an object's values can hold. */
const MOST_AT_ONCE = 1_000_000_000;

function takeOut({ world, actor }: Call, amount: number): Refusal | undefined {
  if (amount < 1 || amount > MOST_AT_ONCE) {
    return refuse('The amount must be from 1 to {most}.', { most: counted(MOST_AT_ONCE, 'coin') });
  }
  return spend(world, actor, amount);
}

function dropCoins(call: Call, amount: number): Refusal | void {
  const { world, actor } = call;
  const refusal = takeOut(call, amount);
  if (refusal) return refusal;
  const room = here(world, actor);
  const piles = world.contents(room).filter(({ def }) => def === PILE.id || def === ONE_COIN.id);
  const total = piles.reduce((sum, pile) => sum + coinsIn(world, pile), amount);
  for (const pile of piles) world.remove(pile);
  makeCoins(world, total, room);
  return world.tell('{Actor} {drop} {coins}.', { actor, coins: counted(amount, 'coin') });
}

function giveCoins(call: Call, amount: number, target: Entity): Refusal | void {
  const { world, actor } = call;
  if (target === actor) return refuse('{Actor} cannot give coins to {actor}.');
  const refusal = takeOut(call, amount);
  if (refusal) return refusal;
  earn(world, target, amount);
  world.tell('{Actor} {give} {coins} to {target}.', { actor, target, coins: counted(amount, 'coin') });
  return world.emit(bribed, { actor, target, amount });
}

function isNumber(_: Call, typed: string): boolean {
  return /^-?\d+$/.test(typed);
}

function formsFor(unit: string, worth: number): Form[] {
  return [
    form(`drop <amount:number> ${unit}`, (call) => dropCoins(call, call.amount * worth), isNumber),
    form(
      `give <amount:number> ${unit} [to] <person:here>`,
      (call) => giveCoins(call, call.amount * worth, call.person),
      isNumber,
    ),
    form(`give <person:here> <amount:number> ${unit}`, (call) => giveCoins(call, call.amount * worth, call.person)),
  ];
}

export const coinForms: readonly Form[] = [...formsFor('coins|coin|silver', 1), ...formsFor('gold', COINS_IN_GOLD)];

/** Money that has come into a character's hands goes into their purse. */
export function pocket(world: World, owner: Entity, item: Entity): void {
  const amount = coinsIn(world, item);
  if (amount === 0 || item.place !== owner.id || !world.entity(item.id)) return;
  world.remove(item);
  earn(world, owner, amount);
  world.reply(owner, '{Actor} {put} {coins} in {actor:their} purse.', { coins: counted(amount, 'coin') });
}
