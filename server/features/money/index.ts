export { bribed } from './hooks.ts';
export { COINS_IN_GOLD, costOf, makeCoins } from './coins.ts';
