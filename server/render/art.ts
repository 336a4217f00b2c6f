const SYMBOL = /[^\p{L}\p{N}\p{M}\s]/gu;
const LETTERS = /\p{L}{2,}/gu;
/** Strokes of the large letters that are drawn with small ones. */
const STROKE = /(\p{L})\1\1|8888/u;
/** A border or a rule beside words. Dots, question marks and the like belong to the sentence. */
const ORNAMENT = /[-=_*~#+|/\\^]{3,}|\b__\b|([-=_*~#+^])(?: \1){2,}|[:$<>]{4,}/g;
/** Words between the two sides of a box. */
const FRAMED = /^(\s*([|*#│║┃]{1,2}))(\s.*\s|[^|*#]{8,})\2\s*$/;
/** An upright or slanting stroke that stands apart, unlike those in "on|off" and "and/or". */
const LINE_WORK = /(?:^|\s)[|\\│║]|[|\\│║](?:\s|$)|(?:^|\s\s)\/|\/\s\s/;
const EDGE_STROKES = /^\s*[|\\]+|(?<![|\\])[|\\]+(?=\s*$)/g;
const WIDE_GAP = /\S {3,}\S/;
const BETWEEN_LABELS = /\s{2,}|[|\\/=_<>\u2500-\u259f]|--|\s-|-\s/;
/** A chess position has runs of one letter and no vowel, and is still no drawing. */
const FEN = /(?:[1-8pnbrqk]{1,8}\/){7}/i;

/** Whether a line is only a drawing, with nothing in it to read out. */
export function isArt(line: string): boolean {
  if (line.match(LETTERS)?.some(isWord) || FEN.test(line)) return false;
  const marks = line.replace(/\s/g, '').length;
  const symbols = line.match(SYMBOL)?.length ?? 0;
  return symbols * 2 > marks || STROKE.test(line);
}

function isWord(letters: string): boolean {
  if (/[^a-z]/i.test(letters)) return true;
  return /[aeiouy]/i.test(letters) && new Set(letters.toLowerCase()).size > 1 && !STROKE.test(letters);
}

/** The words keep their columns. */
export function withoutOrnaments(line: string): string {
  return line.replace(ORNAMENT, blank);
}

function blank(text: string): string {
  return ' '.repeat(text.length);
}

function unframed(line: string): string {
  const [, left = '', , inside] = FRAMED.exec(line) ?? [];
  return inside === undefined || LINE_WORK.test(inside) ? line : blank(left) + inside;
}

/** The line without its art, its frame or the ornaments round its words. */
export function wordsIn(line: string): string {
  return isArt(line) ? '' : unframed(withoutOrnaments(line)).replace(EDGE_STROKES, blank);
}

/** Whether these lines are a map or a chart: names scattered among strokes, which make no sense read across. */
function isDiagram(lines: readonly string[]): boolean {
  const stroked = lines.map(unframed).filter((line) => LINE_WORK.test(line));
  const labelled = stroked.filter((line) => !isArt(line) && WIDE_GAP.test(line));
  return labelled.length >= 2 && (labelled.length >= 4 || stroked.some(isArt));
}

function describe(diagram: readonly string[]): string {
  const labels = diagram
    .filter((line) => !isArt(line))
    .flatMap((line) => withoutOrnaments(line).split(BETWEEN_LABELS))
    .map((label) => label.replace(/^[^\p{L}\p{N}(]+|[^\p{L}\p{N})\]]+$/gu, ''))
    .filter((label) => label.match(LETTERS)?.some(isWord));
  if (labels.length === 0) return 'A drawing.';
  return `A drawing, with these words in it: ${[...new Set(labels)].join(', ')}.`;
}

/** The text as it should be read out. A sign loses its frame, and a diagram becomes one line that gives its labels. */
export function withoutArt(text: string): string {
  return text.replace(/^.*\S.*(?:\n.*\S.*)*/gm, (block) => {
    const lines = block.split('\n');
    if (!isDiagram(lines)) return lines.map(wordsIn).join('\n');
    const isDrawn = (line: string): boolean => LINE_WORK.test(line) || WIDE_GAP.test(line) || isArt(line);
    const [first, last] = [lines.findIndex(isDrawn), lines.findLastIndex(isDrawn)];
    const [above, below] = [lines.slice(0, first), lines.slice(last + 1)];
    return [...above.map(wordsIn), '', describe(lines.slice(first, last + 1)), '', ...below.map(wordsIn)].join('\n');
  });
}
