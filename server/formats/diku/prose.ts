import type { Colour, Span, Text } from '../../protocol/text.ts';

const ESCAPE_SEQUENCE = /\x1b(?:\[[0-9;?]*[A-Za-z]?|[()][A-Z0-9])/g;
const CONTROL = /[\x00-\x08\x0b-\x1f\x7f-\x9f]/g;
const TAB_WIDTH = 8;

/** Turns a dialect's colour codes into spans. */
export type Markup = (text: string) => Text;

/** Every line stays where it was. */
export function withoutControls(text: string): string {
  return text.replace(ESCAPE_SEQUENCE, '').replace(CONTROL, '');
}

function expandTabs(line: string): string {
  return line.split('\t').reduce((done, part) => done + ' '.repeat(TAB_WIDTH - (done.length % TAB_WIDTH)) + part);
}

/** Without tabs, and without white space at the end of a line or of the whole. */
export function tidy(text: string): string {
  const trimmed = text.trimEnd();
  if (!/\t| \n/.test(trimmed)) return trimmed;
  return trimmed
    .split('\n')
    .map((line) => expandTabs(line.trimEnd()))
    .join('\n');
}

/** In lower case. Quotes hold several words together. */
export function keywordsIn(text: string): string[] {
  const found = [...text.toLowerCase().matchAll(/'([^']*)'?|"([^"]*)"?|\S+/g)];
  const keywords = found.map(([whole, single, double]) => (single ?? double ?? whole).trim().replace(/\s+/g, ' '));
  return [...new Set(keywords)].filter((keyword) => keyword !== '');
}

const BRACE_COLOURS: Readonly<Record<string, Colour>> = {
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
const BRACE_CHARACTERS: Readonly<Record<string, string>> = { '{': '{', '-': '~', '/': '\n', '*': '' };

/** A colour can end on a line of its own, which leaves a blank one. */
function withoutBlankEnd(spans: readonly Span[]): Text {
  const last = spans.findLastIndex(({ text }) => text.trim() !== '');
  const kept = spans
    .slice(0, last + 1)
    .map((span, at) => (at === last ? { ...span, text: span.text.trimEnd() } : span));
  return kept.some(({ colour }) => colour) ? kept : kept.map(({ text }) => text).join('');
}

/** `{r` and its like. A letter or digit that stands for a player's own choice of colour ends the colour, as `{x` does. */
function parseBraces(source: string): Text {
  if (!source.includes('{')) return source;
  const spans: Span[] = [];
  let colour: Colour | undefined;
  let text = '';
  const finishSpan = (): void => {
    if (text !== '') spans.push(colour ? { text, colour } : { text });
    text = '';
  };
  for (const [index, part] of source.split(/\{([A-Za-z0-9{/*-])/).entries()) {
    const literal = index % 2 === 0 ? part : BRACE_CHARACTERS[part];
    if (literal !== undefined) text += literal;
    else if (BRACE_COLOURS[part] !== colour) {
      finishSpan();
      colour = BRACE_COLOURS[part];
    }
  }
  finishSpan();
  return withoutBlankEnd(spans);
}

// A brace that is closed on its line, as in `{MASTR}`, is no evidence.
const COLOUR_CODE = /\{[rgybmcwRGYBMCWD](?![^{}\n]{0,80}\})/g;
const RESET_CODE = /\{x(?![^{}\n]{0,80}\})/;
const CODES_WITHOUT_RESET = 4;

/** Braces are also ordinary text, in maps and level ranges, so they are codes only in a file that plainly uses them. */
export function braceMarkupFor(file: string): Markup {
  const codes = file.match(COLOUR_CODE)?.length ?? 0;
  const coloured = codes >= CODES_WITHOUT_RESET || (codes > 0 && RESET_CODE.test(file));
  return coloured ? parseBraces : (text) => text;
}
