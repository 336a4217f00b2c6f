import { CsvError, parse } from 'csv-parse/sync';
import { isFilled, MOST_TILES, TOO_MANY_TILES, type Report, type SheetRow } from './cells.ts';
import { isMeantAsTile, isSoundTile } from './pairs.ts';

const SEPARATORS = [';', '\t', ','];
const SAMPLE_SIZE = 32 * 1024;
/** The library is slow over each row whose length differs from the first's. */
const SAMPLE_LINES = 500;
/** Excel obeys this first line and does not show it. */
const SEPARATOR_LINE = /^"?sep=([^\n"])"?[;,\t ]*\n/i;
/** An example is often copied together with the Markdown fence around it. */
const FENCE = /^```\w* *$/gm;

function records(text: string, delimiter: string, quote: '"' | null): string[][] {
  if (quote === null || !text.includes(quote)) return text.split('\n').map((line) => line.split(delimiter));
  const options = { delimiter, record_delimiter: '\n', relax_column_count: true, relax_quotes: true, ltrim: true };
  return parse(text, options);
}

/** Reads the start of a file, where the sample may end inside quotes and the quotes may be wrong. */
function sampleRecords(sample: string, delimiter: string): string[][] {
  for (const text of [sample, `${sample}"`]) {
    try {
      return records(text, delimiter, '"');
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
    }
  }
  return records(sample, delimiter, null);
}

/** The separator that gives the most tiles, and the first rows as it splits them. */
export function sampleOf(text: string): { separator: string; rows: string[][] } {
  const [heading = '', declared] = SEPARATOR_LINE.exec(text) ?? [];
  const sample = text
    .slice(heading.length)
    .replace(/^[\s;,]+/, '')
    .slice(0, SAMPLE_SIZE)
    .split('\n', SAMPLE_LINES)
    .join('\n');
  const tries = (declared === undefined ? SEPARATORS : [declared]).map((separator) => {
    const rows = sampleRecords(sample, separator);
    const cells = rows.flat().filter(isFilled);
    const score = cells.filter(isSoundTile).length + cells.filter(isMeantAsTile).length;
    return { separator, rows, score, cells: cells.length };
  });
  return tries.reduce((best, next) => ((next.score - best.score || best.cells - next.cells) > 0 ? next : best));
}

function countOf(character: string, text: string): number {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) count += 1;
  return count;
}

/** The rows of separated text, empty ones too. */
export function csvRows(text: string, report: Report): SheetRow[] | undefined {
  const { separator } = sampleOf(text);
  const heading = SEPARATOR_LINE.exec(text)?.[0] ?? '';
  const body = text.slice(heading.length).replace(FENCE, '');
  // A comma is also found inside tiles.
  if (countOf('\n', body) + countOf(separator, body) > MOST_TILES * (separator === ',' ? 6 : 2)) {
    report('error', 1, TOO_MANY_TILES);
    return undefined;
  }
  let next = heading === '' ? 1 : 2;
  try {
    return records(body, separator, '"').map((texts) => {
      const line = next;
      next += texts.reduce((lines, cell) => lines + countOf('\n', cell), 1);
      return { texts, line };
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const odd = body.split('\n').findIndex((line) => countOf('"', line) % 2 === 1);
    report('error', next + Math.max(0, odd), 'a quotation mark (") on this line has no partner. Add the missing one.');
    return undefined;
  }
}
