const IGNORED = /^(?:#|[.…\s]*$)/;
const HEADINGS = /^\w+ *: *desc\w* *: *n(?:orth)? *: *e(?:ast)? *: *s(?:outh)? *: *w(?:est)?\b/i;
/** Terminal colours, control characters and stray byte-order marks. */
const UNPRINTABLE = /\x1b\[[\d;]*m|[\0-\x08\x0b-\x1f\x7f\ufeff]/g;
const SAMPLE_LINES = 50;

export interface Line {
  readonly number: number;
  readonly text: string;
}

/** The lines that say something, without the blanks around them. */
export function* linesOf(text: string): Generator<Line> {
  for (let [start, number] = [0, 1]; start < text.length; number++) {
    const found = text.indexOf('\n', start);
    const end = found < 0 ? text.length : found;
    const line = text.slice(start, end).replace(UNPRINTABLE, '').trim();
    if (!IGNORED.test(line) && !HEADINGS.test(line)) yield { number, text: line };
    start = end + 1;
  }
}

/** Tells a location, even a damaged one, from a title. */
export function isMeantAsLocation(line: string): boolean {
  return /^\d+\s*:|^[\w-]+:(?!\/\/)[^\s:][^:]*:|^(?:[^:]*:){4}/.test(line);
}

/** It has a label, a description with a letter in it, and four links in a row. */
function isPlainlyLocation(line: string): boolean {
  const [label = '', description = '', ...rest] = line.split(':', 40).map((field) => field.trim());
  const links = rest.map((field) => (/^[\w-]*$/.test(field) ? 'L' : ' ')).join('');
  return /^[^{["]{1,40}$/.test(label) && !/^\d+$/.test(description) && links.includes('LLLL');
}

export function looksLikeColonFile(text: string): boolean {
  const sample: string[] = [];
  for (const line of linesOf(text)) if (sample.push(line.text) === SAMPLE_LINES) break;
  const first = sample.findIndex(isMeantAsLocation);
  if (first < 0) return false;
  const body = sample.slice(first);
  const meant = body.filter(isMeantAsLocation);
  const plain = meant.filter(isPlainlyLocation).length;
  if (plain >= 3 && meant.length * 4 >= sample.length) return true;
  if (first > 3) return false;
  return plain > 0
    ? meant.length * 4 >= body.length
    : meant.length === body.length && /^1\s*:\D.*:/.test(body[0] ?? '');
}
