import type { ShopDef } from '../../../engine/definitions.ts';
import type { Draft } from '../draft.ts';
import { nameOf } from '../names.ts';
import { Misreading } from '../scanner.ts';
import { Line } from './fields.ts';
import { OBJECT_TYPES } from './tables.ts';

const TYPES_BOUGHT = 5;
const SHOP_NUMBERS = /^(?:\s*[+-]?\d+(?!\d)){9,30}/;

/** From what follows the keeper. Words after the numbers are a comment. */
export function shopOf(draft: Draft, position: number, keeper: string, written: string): ShopDef {
  const numbers = SHOP_NUMBERS.exec(written)?.[0];
  if (numbers === undefined) throw new Misreading('a shop needs five types, two percentages and two hours.', position);
  const line = new Line(draft, position, numbers);
  const shop = draft.keeping((): ShopDef => {
    const types = line.numbers(TYPES_BOUGHT, 'a type that it buys').filter((type) => type > 0);
    const [buyPercent = 0, sellPercent = 0, opens = 0, closes = 0] = line.numbers(4, 'the shop');
    line.end('shop');
    const buys = types.map((type) => nameOf(type, OBJECT_TYPES.byNumber, 'type'));
    return { keeper, buys, buyPercent, sellPercent, opens, closes };
  });
  return draft.from(position, shop);
}

/** Nothing wears out under our rules, so a repairer has no work. */
export function keepRepairs(draft: Draft, position: number, keeper: string, written: string): void {
  draft.kept.push({ name: 'repairs', text: `${keeper} ${written.replace(/;.*/, '').trim().replace(/\s+/g, ' ')}` });
  draft.tally(position, 'repair shops are kept, but have no work, as objects do not wear out', keeper);
}
