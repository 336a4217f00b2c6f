import type { ProgramDef } from '../../../engine/definitions.ts';
import { byPrefix, hyphenated, nameOf } from '../names.ts';
import { tidy } from '../prose.ts';
import { lines, records } from '../sections.ts';
import { OBJECT_TYPES, SPECIALS } from './tables.ts';

const TYPES_BOUGHT = 5;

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
  draft.parts.shops.push(draft.from(start, shop));
});

export const readSpecials = lines('special', 'S', (draft, start) => {
  const { scanner } = draft;
  if (!scanner.accept('M')) throw scanner.unexpected('M or the S that ends the specials');
  const mobile = String(scanner.number("the mobile's vnum"));
  const word = scanner.word("the special's name");
  const name = hyphenated(word).replace(/^spec-/, '');
  const known = byPrefix(name, SPECIALS);
  if (!known) draft.report('warning', start, `ROM has no special called "${word.slice(0, 30)}".`);
  draft.parts.specials.push(draft.from(start, { mobile, behaviour: known ?? name }));
});

export const readPrograms = records<ProgramDef>({
  noun: 'program',
  list: ({ programs }) => programs,
  read: ({ scanner }, id) => ({ id, code: tidy(scanner.string('the code')) }),
  blank: (id) => ({ id, code: '' }),
});
