import type { Colour, Span, Text } from '../../protocol/text.ts';
import type { Markup } from './prose.ts';

/** One server's way of writing colour. */
interface Convention {
  /** Captures what follows the mark. A code that is neither a colour nor a character ends the colour. */
  readonly code: RegExp;
  readonly colours: Readonly<Record<string, Colour>>;
  readonly characters: Readonly<Record<string, string>>;
  /** A colour, and the end of one, where they are unlikely to be plain text. */
  readonly opening: RegExp;
  readonly closing: RegExp;
  /** So many colours are proof even if none is ended. */
  readonly enough: number;
}

const BY_INITIAL: Readonly<Record<string, Colour>> = {
  r: 'red',
  g: 'green',
  y: 'yellow',
  b: 'blue',
  m: 'magenta',
  c: 'cyan',
  w: 'white',
  D: 'grey',
  R: 'bright-red',
  G: 'bright-green',
  Y: 'bright-yellow',
  B: 'bright-blue',
  M: 'bright-magenta',
  C: 'bright-cyan',
  W: 'bright-white',
};

const ROM: Convention = {
  code: /\{([A-Za-z0-9{/*-])/,
  colours: BY_INITIAL,
  characters: { '{': '{', '-': '~', '/': '\n', '*': '' },
  // A brace that is closed on its line, as in `{MASTR}`, is no evidence.
  opening: /\{[rgybmcwRGYBMCWD](?![^{}\n]{0,80}\})/g,
  closing: /\{x(?![^{}\n]{0,80}\})/,
  enough: 4,
};

/** Its `w` is the usual colour. Old text also opens a quotation with a backtick, and closes it with an apostrophe. */
const EMBER: Convention = {
  code: /`([rgybmcwkRGYBMCWK0`])/,
  colours: { ...Object.fromEntries(Object.entries(BY_INITIAL).filter(([code]) => code !== 'w')), k: 'grey', K: 'grey' },
  characters: { '`': '`' },
  opening: /`[rgybmcRGYBMCWK](?![^`\n]{0,80}['"](?!\w))(?=[^`~]{0,400}`[rgybmcwRGYBMCWK0])/g,
  closing: /`[w0](?![a-z]|[^`\n]{0,80}')/,
  enough: 12,
};

const ACK: Convention = {
  code: /@@([A-Za-z0-9])/,
  colours: {
    R: 'red',
    G: 'green',
    b: 'yellow',
    B: 'blue',
    m: 'magenta',
    c: 'cyan',
    g: 'white',
    d: 'grey',
    k: 'grey',
    e: 'bright-red',
    r: 'bright-green',
    y: 'bright-yellow',
    l: 'bright-blue',
    p: 'bright-magenta',
    a: 'bright-cyan',
    W: 'bright-white',
  },
  characters: {},
  opening: /(?<!@)@@[RGbBmcgdkerylpaW]/g,
  closing: /@@N/,
  enough: 12,
};

/** A capital turns bold, flashing or underlining on, and its small letter turns it off. We show only bold. */
const HASH: Convention = {
  code: /(?<!#)#([BbFfUu])/,
  colours: { B: 'bright-white' },
  characters: { F: '', f: '', U: '', u: '' },
  opening: /(?<!#)#B[^#~]{1,400}(?:#f)?#b/g,
  closing: /#b/,
  enough: Infinity,
};

const SMAUG: Convention = {
  code: /&([xrgObpcwzRGYBPCWdD&])/,
  colours: {
    // Black would vanish, as backgrounds are not shown.
    x: 'grey',
    r: 'red',
    g: 'green',
    O: 'yellow',
    b: 'blue',
    p: 'magenta',
    c: 'cyan',
    w: 'white',
    z: 'grey',
    R: 'bright-red',
    G: 'bright-green',
    Y: 'bright-yellow',
    B: 'bright-blue',
    P: 'bright-magenta',
    C: 'bright-cyan',
    W: 'bright-white',
  },
  characters: { '&': '&' },
  opening: /(?<![\w&])&[rgObpcRGYBPCW]/g,
  closing: /(?<![A-Z])&[dDw](?![a-z])/,
  enough: 12,
};
const SMAUG_BACKGROUND = /\^[xrgObpcwzRGYBPCW]/g;
const SMAUG_BLINKING = /\}(?=[xrgObpcwzRGYBPCW])/g;

/** A colour can end on a line of its own, which leaves a blank one. */
function withoutBlankEnd(spans: readonly Span[]): Text {
  const last = spans.findLastIndex(({ text }) => text.trim() !== '');
  const kept = spans
    .slice(0, last + 1)
    .map((span, at) => (at === last ? { ...span, text: span.text.trimEnd() } : span));
  return kept.some(({ colour }) => colour) ? kept : kept.map(({ text }) => text).join('');
}

export function markupOf({ code, colours, characters }: Pick<Convention, 'code' | 'colours' | 'characters'>): Markup {
  return (source) => {
    const parts = source.split(code);
    if (parts.length === 1) return source;
    const spans: Span[] = [];
    let colour: Colour | undefined;
    let text = '';
    const finishSpan = (): void => {
      if (text !== '') spans.push(colour ? { text, colour } : { text });
      text = '';
    };
    for (const [index, part] of parts.entries()) {
      const literal = index % 2 === 0 ? part : characters[part];
      if (literal !== undefined) text += literal;
      else if (colours[part] !== colour) {
        finishSpan();
        colour = colours[part];
      }
    }
    finishSpan();
    return withoutBlankEnd(spans);
  };
}

const ampersandMarkup = markupOf(SMAUG);

/** `^r` (a background) and `}r` (blinking) are also plain text, so they count only in a text that has `&` codes. */
export const smaugMarkup: Markup = (text) =>
  SMAUG.code.test(text) ? ampersandMarkup(text.replace(SMAUG_BACKGROUND, '').replace(SMAUG_BLINKING, '&')) : text;

/** Every mark is also ordinary text, in maps and level ranges, so it is a code only in a file that plainly uses it. */
export function markupFor(file: string): Markup {
  const [commonest] = [ROM, SMAUG, EMBER, ACK, HASH]
    .map((convention) => ({ convention, uses: file.match(convention.opening)?.length ?? 0 }))
    .filter(({ convention, uses }) => uses >= convention.enough || (uses > 0 && convention.closing.test(file)))
    .sort((a, b) => b.uses - a.uses);
  return commonest ? markupOf(commonest.convention) : (text) => text;
}
