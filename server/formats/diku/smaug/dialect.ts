import { smaugMarkup } from '../colours.ts';
import type { Dialect } from '../dialect.ts';
import type { Draft } from '../draft.ts';
import { warnOfIdleResets } from '../rom/resets.ts';
import { readClassic } from './classic.ts';
import { readKeyed } from './keyed.ts';
import { fillByLevel } from './levels.ts';

const OWN_SECTION = /^#(?:AUTHOR|RANGES|ECONOMY)\b/m;
/** The letter that ends the first mobile's flags, where it has four strings. */
const FIRST_MOBILE = /^#MOBILES\s*#\d+\s(?:[^~]*~){4}\s*(?:[\d&|-]+[ \t]+){3}([A-Z])/my;

function isClassic(text: string): boolean {
  const mobiles = text.search(/^#MOBILES\s*#[1-9]/m);
  if (mobiles < 0) return OWN_SECTION.test(text);
  FIRST_MOBILE.lastIndex = mobiles;
  const kind = FIRST_MOBILE.exec(text)?.[1];
  // A damaged first mobile leaves the header to speak for the file.
  if (kind === undefined) return /^#ECONOMY\b/m.test(text);
  return kind === 'C' || OWN_SECTION.test(text);
}

function finish(draft: Draft): void {
  fillByLevel(draft);
  warnOfIdleResets(draft);
}

const SHARED = { markupFor: () => smaugMarkup, finish };

export const SMAUG: Dialect = { name: 'smaug', fits: isClassic, sections: readClassic, ...SHARED };

export const SMAUG_FUSS: Dialect = {
  name: 'smaugfuss',
  fits: (text) => /^\s*#FUSSAREA\b/.test(text),
  sections: readKeyed,
  ...SHARED,
};
