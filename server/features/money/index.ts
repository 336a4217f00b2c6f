import { distinguishes, type Feature } from '../../engine/index.ts';
import { counted } from '../../protocol/text.ts';
import { extraForms, given, taken } from '../items/index.ts';
import { isInTown } from '../sheet/index.ts';
import { coinsIn, ONE_COIN, PILE } from './coins.ts';
import { coinForms, pocket } from './handing.ts';

export { COINS_IN_GOLD, worthless, costOf, makeCoins } from './coins.ts';
export { bribed } from './hooks.ts';

/** Coins outside the purse. */
export const money: Feature = {
  name: 'money',
  prototypes: [ONE_COIN, PILE],
  understands: { 'object type': ['money'] },
  verbSources: [extraForms(coinForms, isInTown)],
  listeners: [
    taken.listen((world, { actor, item }) => {
      if (isInTown(world, actor)) pocket(world, actor, item);
    }),
    given.listen((world, { target, item }) => {
      if (isInTown(world, target)) pocket(world, target, item);
    }),
    distinguishes.listen((world, { entity }) =>
      entity.def === PILE.id ? counted(coinsIn(world, entity), 'coin') : undefined,
    ),
  ],
  helps: [
    {
      keywords: ['money', 'coins'],
      text: 'Coins that you pick up go into your purse. Type "purse" to count them. You can "drop 10 coins" or "give 10 coins to Bo". A silver is one coin, and a gold is 100.',
    },
  ],
};
