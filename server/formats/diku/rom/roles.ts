import type { ProgramDef } from '../../../engine/definitions.ts';
import { byPrefix, hyphenated, nameOf } from '../names.ts';
import { tidy } from '../prose.ts';
import { Misreading } from '../scanner.ts';
import { lines, records } from '../sections.ts';
import { OBJECT_TYPES, SPECIALS } from './tables.ts';

const TYPES_BOUGHT = 5;
const HOURS = 24;
const NEXT_PROGRAM = /\n#\d+[ \t]*\n/;

export const readShops = lines('shop', '0', (draft, start) => {
  const { scanner } = draft;
  const keeper = String(scanner.number("the keeper's vnum"));
  const types = Array.from({ length: TYPES_BOUGHT }, () => scanner.number('a type that it buys'));
  const shop = {
    keeper,
    buys: types.filter((type) => type > 0).map((type) => nameOf(type, OBJECT_TYPES, 'type')),
    buyPercent: scanner.number('what customers pay'),
    sellPercent: scanner.number('what customers are paid'),
    opens: scanner.number('the opening hour'),
    closes: scanner.number('the closing hour'),
  };
  // More types than five would push the prices into the hours.
  if (Math.max(shop.opens, shop.closes) > HOURS && /^\s+\d/.test(scanner.restOfLine())) {
    throw new Misreading(`the line has too many values: ${shop.opens} and ${shop.closes} are not hours.`, start);
  }
  draft.parts.shops.push(draft.from(start, shop));
});

export const readSpecials = lines('special', 'S', (draft, start) => {
  const { scanner } = draft;
  const other = scanner.match(/[OR](?=[ \t]+\d)/y)?.[0];
  if (other) return draft.keep(start, 'specials of objects and rooms', `special ${other}`, scanner.restOfLine().trim());
  if (!scanner.accept('M')) throw scanner.unexpected('M or the S that ends the specials');
  const mobile = String(scanner.number("the mobile's vnum"));
  const word = scanner.word("the special's name");
  const name = hyphenated(word).replace(/^spec-/, '');
  const known = byPrefix(name, SPECIALS);
  if (!known) draft.unknown(start, 'specials', word);
  draft.parts.specials.push(draft.from(start, { mobile, behaviour: known ?? name }));
});

export const readPrograms = records<ProgramDef>({
  noun: 'program',
  list: ({ programs }) => programs,
  read({ scanner }, id) {
    const start = scanner.start();
    const code = scanner.string('the code');
    const next = NEXT_PROGRAM.exec(code);
    if (next) throw new Misreading('the ~ that should close the code is missing.', start + next.index);
    return { id, code: tidy(code) };
  },
  blank: (id) => ({ id, code: '' }),
});
