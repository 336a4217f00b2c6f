import { didYouMean } from './suggest.ts';
import { NAMED_COLOURS, spansOf, type Colour, type Span, type Text } from '../protocol/text.ts';

const STYLES = [...NAMED_COLOURS, 'bold'] as const;
/** Stands for nothing. It is the whole of an empty name, or follows white space that is to stay at a text's end. */
const BLANK = '<blank/>';
const TAG = /<<|<blank\/>|<(\/?)([a-z-]+)>/g;
const MISTAKABLE = new RegExp(`<(?=<|$|blank/>|(?:/[a-z-]+|${STYLES.join('|')})>)`, 'g');
const DEEPEST = 16;

/** Reads `<red>…</red>`. Other words in angle brackets, as in `give <thing>`, are text. */
export function parseMarkup(source: string, complain: (message: string) => void): Text {
  if (!source.includes('<')) return source;
  const spans: Span[] = [];
  const open: (Colour | 'bold')[] = [];
  let text = '';
  let done = 0;
  const endSpan = (): void => {
    const colour = open.findLast((style) => style !== 'bold');
    if (text !== '') spans.push({ text, ...(colour && { colour }), ...(open.includes('bold') && { bold: true }) });
    text = '';
  };
  const refuse = (message: string): Text => {
    complain(message);
    return source;
  };

  for (const match of source.matchAll(TAG)) {
    const [tag, slash, word = ''] = match;
    const style = STYLES.find((known) => known === word);
    text += source.slice(done, match.index);
    done = match.index + tag.length;
    if (tag === BLANK) continue;
    if (!style) {
      if (slash) return refuse(`has ${tag}, but "${word}" is not a colour.${didYouMean(word, STYLES)}`);
      text += tag === '<<' ? '<' : tag;
      continue;
    }
    endSpan();
    if (slash && !open.includes(style)) return refuse(`has ${tag} with no <${style}> before it.`);
    if (slash) open.splice(open.lastIndexOf(style), 1);
    else if (open.push(style) > DEEPEST) break;
  }
  if (open[0]) return refuse(`has <${open[0]}> with no </${open[0]}> after it. For a plain "<", write "<<".`);
  text += source.slice(done);
  endSpan();
  return spans.some((span) => span.colour ?? span.bold) ? spans : spans.map((span) => span.text).join('');
}

/** What `parseMarkup` reads as this text, even after trimming. */
export function markupOf(text: Text): string {
  const markup = spansOf(text)
    .map(({ text: words, colour, bold }) => {
      const escaped = words.replace(MISTAKABLE, '<<');
      const weighted = bold ? `<bold>${escaped}</bold>` : escaped;
      return colour ? `<${colour}>${weighted}</${colour}>` : weighted;
    })
    .join('');
  return markup === markup.trimEnd() ? markup : markup + BLANK;
}

export function nameMarkupOf(name: Text): string {
  return markupOf(name) || BLANK;
}
