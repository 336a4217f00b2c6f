import type { Colour } from '../../../protocol/text.ts';
import { markupOf } from '../colours.ts';
import type { Markup } from '../prose.ts';

const COLOURS: Readonly<Record<string, Colour>> = {
  r: 'red',
  g: 'green',
  y: 'yellow',
  o: 'yellow',
  b: 'blue',
  a: 'blue',
  m: 'magenta',
  p: 'magenta',
  c: 'cyan',
  w: 'white',
  d: 'grey',
  D: 'grey',
  R: 'bright-red',
  G: 'bright-green',
  Y: 'bright-yellow',
  O: 'bright-yellow',
  B: 'bright-blue',
  A: 'bright-blue',
  M: 'bright-magenta',
  P: 'bright-magenta',
  C: 'bright-cyan',
  W: 'bright-white',
};
const CHARACTERS: Readonly<Record<string, string>> = { '*': '@', '@': '@@' };
// The at sign of an e-mail address is no code.
const CODE = new RegExp(`@(?![\\w-]{2,40}\\.[a-z]{2,3}\\b)([${Object.keys(COLOURS).join('')}n*@]|\\[[fFbB]\\d{3}\\])`);

const parseAts = markupOf({ code: CODE, colours: COLOURS, characters: CHARACTERS });

/** An at sign is also ordinary text, so it is a code only in a file that ends a colour somewhere. */
export function atMarkupFor(file: string): Markup {
  return file.includes('@n') ? parseAts : (text) => text;
}
