import { z } from 'zod';
import {
  command,
  Dice,
  mobileDefOf,
  refuse,
  state,
  type Entity,
  type Feature,
  type Refusal,
  type World,
} from '../../engine/index.ts';
import { counted } from '../../protocol/text.ts';
import { scoreRows } from '../player/index.ts';

const FIRST_COINS = 500;
const GREATEST_WEALTH = 1_000_000_000;

const coins = state('purse.coins', z.int().nonnegative());

function checked(amount: number): number {
  if (!Number.isSafeInteger(amount) || amount < 0) throw new RangeError(`${amount} is not a number of coins.`);
  return amount;
}

/** A creature's is rolled from its id, so an untouched purse needs nothing stored. */
function firstCoins(world: World, character: Entity): number {
  if (character.kind === 'player') return FIRST_COINS;
  const wealth = Math.min(mobileDefOf(world, character)?.wealth ?? 0, GREATEST_WEALTH);
  return wealth > 0 ? Dice.seeded(character.id).between(Math.trunc(wealth / 2), Math.trunc((3 * wealth) / 2)) : 0;
}

export function coinsOf(world: World, character: Entity): number {
  return world.get(coins, character) ?? firstCoins(world, character);
}

/** Takes all of the amount or none. The refusal is worded for the one who pays. */
export function spend(world: World, character: Entity, amount: number): Refusal | undefined {
  const held = coinsOf(world, character);
  if (checked(amount) > held) {
    const slots = { price: counted(amount, 'coin'), held: held === 0 ? 'none' : `only ${counted(held, 'coin')}` };
    return refuse('That takes {price}, and {actor} {have} {held}.', slots);
  }
  world.set(coins, character, held - amount);
  return undefined;
}

export function earn(world: World, character: Entity, amount: number): void {
  world.set(coins, character, checked(coinsOf(world, character) + checked(amount)));
}

const countCoins = command({
  syntax: 'purse',
  group: 'You',
  role: 'player',
  help: `Count your coins. They are play money, and a new character has ${FIRST_COINS}.`,
  run({ world, actor }) {
    world.reply(actor, '{Actor} {have} {held}.', { held: counted(coinsOf(world, actor), 'coin') }, 'score');
  },
});

export const purse: Feature = {
  name: 'purse',
  commands: [countCoins],
  listeners: [
    scoreRows.listen((world, { player }) => [{ label: 'Purse', value: counted(coinsOf(world, player), 'coin') }]),
  ],
};
