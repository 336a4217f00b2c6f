const SYMBOL = /[^\p{L}\p{N}\p{M}\s]/gu;
const LETTERS = /\p{L}{2,}/gu;
/** Strokes of the large letters that are drawn with small ones. */
const STROKE = /(\p{L})\1\1|8888/u;
/** A border or a rule beside words. Dots, question marks and the like belong to the sentence. */
const ORNAMENT = /[-=_*~#+|/\\^]{3,}|\b__\b/g;

/** Whether a line is only a drawing, with nothing in it to read out. */
export function isArt(line: string): boolean {
  if (line.match(LETTERS)?.some(isWord)) return false;
  const marks = line.replace(/\s/g, '').length;
  const symbols = line.match(SYMBOL)?.length ?? 0;
  return symbols * 2 > marks || STROKE.test(line);
}

function isWord(letters: string): boolean {
  if (/[^a-z]/i.test(letters)) return true;
  return /[aeiouy]/i.test(letters) && new Set(letters.toLowerCase()).size > 1 && !STROKE.test(letters);
}

/** The text without its lines of art, and without the ornaments round its words. */
export function withoutArt(text: string): string {
  return text
    .split('\n')
    .map((line) => (isArt(line) ? '' : line.replace(ORNAMENT, (ornament) => ' '.repeat(ornament.length))))
    .join('\n');
}
