import type { Ref, ShopDef } from '../../../engine/definitions.ts';
import { hyphenated, nameOf } from '../names.ts';
import type { Page } from './page.ts';
import type { Row } from './row.ts';
import { CUSTOMERS, OBJECT_TYPES, TYPE_WORDS } from './tables.ts';

const SAYINGS = 7;
const NOBODY = 65_535;
/** Before version 3.0, each list had a fixed length. */
const OLD_LENGTHS = { products: 5, types: 5, rooms: 1 };

/** Words after the row's one value are a comment, but further numbers are a server's own. */
function singleRow(page: Page, what: string): Row {
  const row = page.row(what);
  const added = /^-?[\d.]+\s+(-?\d.*)/.exec(row.text)?.[1];
  if (added !== undefined) page.draft.keep(row.start, 'trailing values', `after ${what}`, added);
  return row;
}

function readList<Item>(page: Page, what: string, length: number | undefined, read: (row: Row) => Item): Item[] {
  const items: Item[] = [];
  for (let count = 0; count !== length; count++) {
    const row = singleRow(page, what);
    if (!/^-\d/.test(row.text)) items.push(read(row));
    else if (length === undefined) break;
  }
  return items;
}

/** A number or a name, and then perhaps the keywords that the thing must have. */
function readType(page: Page, row: Row): string {
  const [, word = '', keywords = ''] = /^(\d+|(?:liq\w*|fire) \w+|[a-z]+)\s*([^;]*)/i.exec(row.text) ?? [];
  if (word === '') row.number('a type that it buys');
  if (!/^(?:-?\d|$)/.test(keywords))
    page.draft.keep(row.start, 'conditions on what a shop buys', word, keywords.trim());
  const name = hyphenated(word).replace(/^liquid-/, 'liq-');
  const number = /^\d/.test(name) ? Number(name) : TYPE_WORDS.indexOf(name);
  if (number < 0 && !OBJECT_TYPES.includes(name)) page.draft.unknown(row.start, 'types of object', word);
  return number < 0 ? name : nameOf(number, OBJECT_TYPES, 'type');
}

function readShop(page: Page, vnum: number, lengths: Partial<typeof OLD_LENGTHS>): ShopDef {
  const number = (what: string): number => singleRow(page, what).number(what);
  const vnums = (what: string, length: number | undefined): Ref[] =>
    readList(page, what, length, (row) => String(row.number(what)));
  const percent = (what: string): number =>
    Math.round(
      100 *
        parseFloat(
          singleRow(page, what).take(/^(?:\d{1,6}(?:\.\d*)?|\.\d+)(?:;|$)/, `a number such as 1.15 for ${what}`),
        ),
    );

  page.setAside('number', vnum);
  const products = vnums('a product', lengths.products);
  const [buyPercent, sellPercent] = [percent('what customers pay'), percent('what customers are paid')];
  const buys = readList(page, 'a type that it buys', lengths.types, (row) => readType(page, row));
  page.setAside('sayings', Array.from({ length: SAYINGS }, () => page.string("a keeper's saying").trim()).join('\n'));
  page.setAside('temper', number("the keeper's temper"));
  page.setAside('flags', page.row("the shop's flags").text.replace(/^0$/, ''));
  const keeper = String(number("the keeper's vnum"));
  const refuses = singleRow(page, 'the customers refused').flags('the customers refused', CUSTOMERS);
  const rooms = vnums("a shop's room", lengths.rooms);
  const hours = (): Pick<ShopDef, 'opens' | 'closes'> => ({
    opens: number('the opening hour'),
    closes: number('the closing hour'),
  });
  const [first, second] = [hours(), hours()];
  while (!page.isAtRecordEnd) page.keepEntry(page.row('an entry'), /^$/);
  return {
    keeper: keeper === String(NOBODY) ? '-1' : keeper,
    buys,
    buyPercent,
    sellPercent,
    ...first,
    ...(second.closes > first.closes && { secondHours: second }),
    ...(rooms.length > 0 && { rooms }),
    products,
    ...(refuses.length > 0 && { refuses }),
  };
}

export function readShops(page: Page): void {
  let lengths: Partial<typeof OLD_LENGTHS> = OLD_LENGTHS;
  if (!page.isAtRecordEnd && /v3\.0/.test(page.row('the title').text)) lengths = {};
  page.records(
    'shop',
    (vnum) => readShop(page, vnum, lengths),
    (shop) => page.draft.parts.shops.push(shop),
  );
}
