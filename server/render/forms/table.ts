import { capitalise, joinText, plain, type Text } from '../../protocol/text.ts';
import type { TableView } from '../../protocol/views.ts';
import { printable, widthOf } from '../characters.ts';
import { finest } from '../charsets.ts';
import type { Display } from '../display.ts';
import type { Form } from '../form.ts';
import { inked, linesOf, STYLES, type Style } from '../ink.ts';
import { wrap } from '../wrap.ts';

const GAP = '  ';
/** A column squeezed below this is harder to read than no columns at all. */
const NARROWEST = 12;
const NUMBER = /^(?:[-+]?\d[\d,.]*%?)?$/;

interface Column {
  /** The narrowest that breaks no word. */
  readonly least: number;
  readonly numeric: boolean;
  width: number;
}

export const table: Form<TableView> = {
  drawn(view, display) {
    const columns = fitColumns(view, display);
    const body = columns ? inColumns(view, columns, display) : stacked(view, display);
    return [...wrap(view.title ?? '', display, STYLES.title), ...body];
  },
  spoken: (view) => [view.title ?? '', ...view.rows.map((row) => record(row, view.columns))],
};

/** Narrows the widest columns until all fit. Undefined if they cannot. */
function fitColumns(view: TableView, display: Display): Column[] | undefined {
  const columns = view.columns.map((heading, index) => {
    const cells = view.rows.map((row) => row[index] ?? '');
    return measure(heading, cells, display);
  });
  let excess = columns.reduce((sum, { width }) => sum + GAP.length + width, -GAP.length) - display.width;
  for (; excess > 0; excess--) {
    const [widest] = columns.filter(({ width, least }) => width > least).sort((a, b) => b.width - a.width);
    if (!widest) return undefined;
    widest.width--;
  }
  return columns;
}

function measure(heading: string, cells: readonly Text[], display: Display): Column {
  const lines = [heading, ...cells].flatMap((cell) => linesOf(inked(cell, display)).map(({ text }) => text));
  const width = Math.min(widestOf(lines), display.width);
  const least = Math.min(width, Math.max(NARROWEST, widestOf(lines.flatMap((line) => line.split(' ')))));
  return { width, least, numeric: cells.length > 0 && cells.every((cell) => NUMBER.test(plain(cell))) };
}

function widestOf(lines: readonly string[]): number {
  return lines.reduce((most, line) => Math.max(most, widthOf(line)), 0);
}

function inColumns(view: TableView, columns: readonly Column[], display: Display): string[] {
  const body = view.rows.flatMap((row) => drawRow(row, columns, display));
  if (view.columns.every((heading) => heading === '')) return body;
  const rules = columns.map(({ width }) => finest(display.charset, '─', '-').repeat(width));
  return [...drawRow(view.columns, columns, display, STYLES.title), rules.join(GAP).trimEnd(), ...body];
}

function drawRow(row: readonly Text[], columns: readonly Column[], display: Display, style?: Style): string[] {
  const cells = columns.map(({ width }, index) => wrap(row[index] ?? '', { ...display, width }, style));
  const height = Math.max(0, ...cells.map((lines) => lines.length));
  return Array.from({ length: height }, (_, line) =>
    columns
      .map((column, index) => aligned(cells[index]?.[line] ?? '', column))
      .join(GAP)
      .trimEnd(),
  );
}

function aligned(painted: string, { width, numeric }: Column): string {
  const padding = ' '.repeat(Math.max(0, width - widthOf(printable(painted, 'utf-8'))));
  return numeric ? padding + painted : painted + padding;
}

/** Each row as its first cell, with the others named beneath it. */
function stacked(view: TableView, display: Display): string[] {
  return view.rows.flatMap((row) =>
    row.flatMap((cell, index) => {
      if (index === 0 || plain(cell) === '') return wrap(cell, display);
      const heading = view.columns[index];
      return wrap(joinText([GAP, heading ? `${heading}: ` : '', cell]), display);
    }),
  );
}

/** "Lamp, price 4." */
function record(row: readonly Text[], headings: readonly string[]): string {
  const fields = row.flatMap((cell, index) => {
    const value = plain(cell).replace(/\s+/g, ' ').trim();
    if (value === '') return [];
    const heading = index === 0 ? '' : (headings[index] ?? '');
    const name = /^.\p{Ll}/u.test(heading) ? heading.toLowerCase() : heading;
    return [(value === 'not yet' ? `${value} ${name}` : `${name} ${value}`).trim()];
  });
  const said = capitalise(fields.join(', '));
  return said === '' || /[.!?]$/.test(said) ? said : `${said}.`;
}
