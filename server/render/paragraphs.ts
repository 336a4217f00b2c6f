import { plain, type Text } from '../protocol/text.ts';
import { isArt, withoutArt } from './art.ts';

interface Line {
  readonly text: string;
}

/** The margins at which people break lines by hand. A longer line is a whole paragraph; a shorter one is verse. */
const MARGIN = { min: 50, max: 100 };
/** Columns, or a line set in further than any paragraph is. */
const LAID_OUT = /\S {3,}\S|^ {9}/;
const STARTS_ITEM = /^ *(?:[-*+•] |\d+[.)] |[A-Z][a-z]+: )/;
const ENDS_SENTENCE = /[.!?:]["')]?$/;

/** Groups the lines that were broken only to fit their author's window. Verse, columns and art stay a line each. */
export function paragraphsOf<Item extends Line>(lines: readonly Item[]): Item[][] {
  const margin = lines.reduce((most, { text }) => (text.length > MARGIN.max ? most : Math.max(most, text.length)), 0);
  const paragraphs: Item[][] = [];
  for (const line of lines) {
    const open = paragraphs.at(-1);
    const last = open?.at(-1);
    if (open && last && runsOn(last.text, line.text, margin) && indentFollows(open, line)) open.push(line);
    else paragraphs.push([line]);
  }
  return paragraphs;
}

/** The text without art, and with each hand-broken paragraph on one line, so that a voice does not pause in mid-sentence. */
export function spokenProse(text: Text): string[] {
  const lines = withoutArt(plain(text))
    .split('\n')
    .map((line) => ({ text: line.trimEnd() }));
  return paragraphsOf(lines).map((paragraph) => paragraph.map((line) => line.text).join(' '));
}

function runsOn(line: string, next: string, margin: number): boolean {
  if (margin < MARGIN.min || !isProse(line) || !isProse(next) || STARTS_ITEM.test(next)) return false;
  const reach = line.length + 1 + next.trimStart().search(/ |$/);
  // A break after a full stop may be meant, so that line must come closer to the margin.
  return reach >= (ENDS_SENTENCE.test(line) ? Math.max(0.9 * margin, 60) : 0.7 * margin);
}

function isProse(line: string): boolean {
  return line !== '' && line.length <= MARGIN.max && !LAID_OUT.test(line.replace(/[.!?] +/g, '. ')) && !isArt(line);
}

/** Only a paragraph's first line may stand further in than the rest, and only an item's further out. */
function indentFollows(paragraph: readonly Line[], next: Line): boolean {
  const last = paragraph.at(-1)?.text ?? '';
  const step = next.text.search(/\S/) - last.search(/\S/);
  return step === 0 || (paragraph.length === 1 && (step < 0 || STARTS_ITEM.test(last)));
}
