/** Characters that Unicode's own decomposition does not bring down to ASCII, each group with its stand-in. */
const GROUPS: readonly (readonly [string, string])[] = [
  ['‘’‚‛′´ʼ', "'"],
  ['“”„‟″«»', '"'],
  ['‐‑‒–−─━═', '-'],
  ['—―', '--'],
  ['│┃║', '|'],
  ['•·★☆', '*'],
  ['‹', '<'],
  ['›', '>'],
  ['←', '<-'],
  ['→', '->'],
  ['≤', '<='],
  ['≥', '>='],
  ['≠', '!='],
  ['×', 'x'],
  ['÷⁄', '/'],
  ['±', '+/-'],
  ['°', ' deg'],
  ['©', '(c)'],
  ['®', '(R)'],
  ['£', 'GBP'],
  ['€', 'EUR'],
  ['¡', '!'],
  ['ß', 'ss'],
  ['æ', 'ae'],
  ['Æ', 'AE'],
  ['œ', 'oe'],
  ['Œ', 'OE'],
  ['ø', 'o'],
  ['Ø', 'O'],
  ['ł', 'l'],
  ['Ł', 'L'],
  ['đð', 'd'],
  ['ĐÐ', 'D'],
  ['þ', 'th'],
  ['Þ', 'Th'],
  ['ı', 'i'],
];

const STAND_INS: ReadonlyMap<string, string> = new Map(
  GROUPS.flatMap(([characters, standIn]) => characters.split('').map((character) => [character, standIn] as const)),
);
const NOT_ASCII = /[^\0-\x7f]/gu;

/** The nearest ASCII, with `?` for a character that has none. */
export function transliterate(text: string): string {
  return text.replace(
    NOT_ASCII,
    (character) => STAND_INS.get(character) ?? character.normalize('NFKD').replace(NOT_ASCII, standInFor),
  );
}

function standInFor(character: string): string {
  if (/[\p{Mark}\p{Format}]/u.test(character)) return '';
  if (/[\u2500-\u257f]/.test(character)) return '+';
  if (/[\u2580-\u259f]/.test(character)) return '#';
  return STAND_INS.get(character) ?? '?';
}
