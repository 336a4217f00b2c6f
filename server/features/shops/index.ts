import { form, Hook, refuse, type Call, type Feature, type Refusal } from '../../engine/index.ts';
import { moving } from '../movement/index.ts';
import { townCommand } from '../sheet/index.ts';
import { buyWares, listWares } from './buying.ts';
import { takings } from './keepers.ts';
import { sellWare, valueWare } from './selling.ts';
import { isShopkeeper } from './shopkeepers.ts';
import { clearance } from './stock.ts';

export { chooseWare } from './buying.ts';
export { haggle } from './haggling.ts';
export { whyNotServe } from './keepers.ts';
export { whyNotPartWith } from './selling.ts';
export { lastPrice } from './stock.ts';

/** What answers `list` and `buy`. */
export interface Counter {
  readonly list: (call: Call, words: string | undefined) => Refusal | void;
  readonly buy: (call: Call, typed: string, count: number) => Refusal | void;
}

/** Answer a counter to serve this customer in place of a shopkeeper. */
export const serving = new Hook<Call, Counter>();

const KEEPER: Counter = { list: listWares, buy: buyWares };
const counterFor = (call: Call): Counter => call.world.ask(serving, call) ?? KEEPER;
const group = 'Shopping';

const list = townCommand({
  syntax: 'list <name:text?>',
  group,
  role: 'player',
  help: 'See what a shop sells. Add a word to see only the things of that name.',
  run: (call) => counterFor(call).list(call, call.name),
});

const buy = townCommand({
  syntax: 'buy <count:number> <thing:text>',
  group,
  role: 'player',
  help: 'Buy something in a shop. "buy bread" gets one loaf, and "buy 3 bread" gets three.',
  when: (_call, typed) => /^-?\d+$/.test(typed),
  run: (call) => counterFor(call).buy(call, call.thing, call.count),
  also: [
    form('buy <thing:text>', (call) => {
      const [, count = '1', thing = call.thing] = /^(\d+)\s*\*\s*(.+)$/.exec(call.thing) ?? [];
      return counterFor(call).buy(call, thing, Number(count));
    }),
  ],
});

const sell = townCommand({
  syntax: 'sell <thing:carried>',
  group,
  role: 'player',
  help: 'Sell something that you carry to a shopkeeper.',
  run: (call) => sellWare(call, call.thing),
});

const value = townCommand({
  syntax: 'value <thing:carried>',
  group,
  role: 'player',
  help: 'Ask what a shopkeeper would pay for something, without selling it.',
  run: (call) => valueWare(call, call.thing),
});

const HELP = `In a shop, "list" shows what is for sale and "buy bread" buys it. "purse" counts your coins.
"value sword" asks what the keeper would pay for your sword, and "sell sword" sells it.
Each keeper buys only some kinds of thing, and pays less for what is already on the shelf. Some shops shut at night.
If you have learnt to haggle, you sometimes get a better price without having to ask.`;

export const shops: Feature = {
  name: 'shops',
  commands: [list, buy, sell, value],
  timers: [clearance, takings],
  helps: [{ keywords: ['shops', 'shopping', 'haggle'], text: HELP }],
  understands: { 'object flag': ['sell-extract', 'no-sell'] },
  listeners: [
    moving.listen((world, { actor }) =>
      isShopkeeper(world, actor) ? refuse('{Actor} {have} a shop to mind.') : undefined,
    ),
  ],
};
