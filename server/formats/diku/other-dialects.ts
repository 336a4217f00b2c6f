export interface Guess {
  readonly dialect: string;
  /** What gave it away, and where. */
  readonly sign: string;
  readonly position: number;
}

/** A numbered record with no section around it. */
export const CIRCLE_OPENING = /^\s*#\d+[ \t]*\n[^\n~]*~/;

const SMAUG_SECTION = /^#(FUSSAREA|AUTHOR|RANGES|RESETMSG|ECONOMY)\b/m;
const ONE_STRING_HEADER = /^\s*#AREA\s[^~]*~\s*#\s*[A-Z$]/i;
const ENVY_SIGN = /^#RECALL\b|^-?\d+~ [^~\n]*~ [^~\n]*~ [^~\n]*~|^\d+ [A-Za-z][A-Za-z ]*~ \d\s*$/m;

// Each is the first mobile, up to the line of flags that follows its strings.
const firstMobile = (strings: number, line: string): RegExp =>
  new RegExp(String.raw`#MOBILES\s*#\d+\s(?:[^~]*~){${strings}}\s*${line}[ \t]*\n`, 'y');
const FLAGS = String.raw`[\w|&-]+[ \t]+`;
const MERC_MOBILE = firstMobile(4, String.raw`${FLAGS}${FLAGS}-?\d+[ \t]+[SC]`);
const ROM_23_MOBILE = firstMobile(5, String.raw`${FLAGS}${FLAGS}-?\d+[ \t]+S`);
const ROT_MOBILE = firstMobile(5, String.raw`(?:${FLAGS}){3,4}-?\d+[ \t]+\d+`);

/** Which relative of ROM 2.4 a file seems to be for. Ask only about a file that could not be read as ROM 2.4. */
export function guessDialect(text: string): Guess | undefined {
  if (CIRCLE_OPENING.test(text)) {
    return { dialect: 'CircleMUD or tbaMUD', sign: 'its records are in no section', position: 0 };
  }
  const smaug = SMAUG_SECTION.exec(text);
  if (smaug) return { dialect: 'SMAUG', sign: `it has ${smaug[0]}`, position: smaug.index };

  const mercLike = (): string => (ENVY_SIGN.test(text) ? 'Envy' : 'Merc');
  const position = Math.max(0, text.indexOf('#MOBILES'));
  const mobilesAre = (layout: RegExp): boolean => {
    layout.lastIndex = position;
    return layout.test(text);
  };
  if (mobilesAre(MERC_MOBILE)) return { dialect: mercLike(), sign: 'its mobiles have no race line', position };
  if (mobilesAre(ROM_23_MOBILE)) return { dialect: 'ROM 2.3', sign: 'its mobiles have an S for a group', position };
  if (mobilesAre(ROT_MOBILE)) {
    return { dialect: 'ROT or another changed ROM', sign: 'its mobiles have an extra set of flags', position };
  }
  return ONE_STRING_HEADER.test(text)
    ? { dialect: mercLike(), sign: '#AREA has only one text', position: 0 }
    : undefined;
}
