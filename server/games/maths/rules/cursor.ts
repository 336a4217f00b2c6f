import type { Spot } from '../../../protocol/mine-views.ts';
import {
  cellAt,
  cellsOf,
  takesInput,
  type Cell,
  type Field,
  type Input,
  type InputCell,
  type Layout,
} from './layout.ts';

export const ARROWS = ['left', 'right', 'up', 'down'] as const;
export type Arrow = (typeof ARROWS)[number];

/** What has been put in the grid. Entries are kept by what they mean, so they outlast a change of the grid's size. */
export interface Sheet {
  readonly cursor: Spot;
  readonly entries: Readonly<Record<string, string>>;
}

function keyOf({ field, holds }: Input): string {
  return `${field}:${holds}`;
}

export function entryIn({ entries }: Sheet, { content }: InputCell): string {
  return entries[keyOf(content)] ?? '';
}

function withEntry(sheet: Sheet, { content }: InputCell, character: string): Sheet {
  return { ...sheet, entries: { ...sheet.entries, [keyOf(content)]: character } };
}

/** Columns are worked from the right. A division, like the answer to the whole sum, is written from the left. */
export function isWorkedFromTheRight({ step }: Layout, field: Field): boolean {
  return field !== 'total' && step.operator !== '÷';
}

function inWorkingOrder(layout: Layout, field: Field): InputCell[] {
  const cells = cellsOf(layout, field);
  return isWorkedFromTheRight(layout, field) ? cells.toReversed() : cells;
}

export function blankSheet(layout: Layout): Sheet {
  return { cursor: inWorkingOrder(layout, 'step')[0]?.at ?? [0, 0], entries: {} };
}

/** To the nearest stop in that row or column; failing that, up or down, to the nearest in the next row with one. */
export function moved({ cells }: Layout, from: Spot, arrow: Arrow): Spot {
  const [along, across] = arrow === 'left' || arrow === 'right' ? ([0, 1] as const) : ([1, 0] as const);
  const way = arrow === 'left' || arrow === 'up' ? -1 : 1;
  const ahead = ({ at }: Cell): number => (at[along] - from[along]) * way;
  const aside = ({ at }: Cell): number => Math.abs(at[across] - from[across]);
  const stops = cells.filter((cell) => ahead(cell) > 0).toSorted((a, b) => ahead(a) - ahead(b) || aside(a) - aside(b));
  const stop = stops.find((cell) => aside(cell) === 0) ?? (along === 1 ? stops[0] : undefined);
  return stop?.at ?? from;
}

function inputAt(layout: Layout, spot: Spot): InputCell | undefined {
  const cell = cellAt(layout, spot);
  return cell && takesInput(cell) ? cell : undefined;
}

function after(layout: Layout, cell: InputCell): Spot {
  const { field, holds } = cell.content;
  // A carry is noted in passing, so the work goes on in the answer.
  if (field === 'carry') return (cellsOf(layout, 'step').find(({ content }) => content.holds === holds) ?? cell).at;
  const order = inWorkingOrder(layout, field);
  return (order[order.indexOf(cell) + 1] ?? cell).at;
}

/**
 * Fills a cell and moves on, or gives nothing if the character has no place here. A sign or a point goes to its own
 * cell in the field, and a digit typed on either goes to the next cell, so that neither key is needed to get past.
 */
export function typed(layout: Layout, sheet: Sheet, character: string): Sheet | undefined {
  const cell = inputAt(layout, sheet.cursor);
  if (!cell) return undefined;
  const order = inWorkingOrder(layout, cell.content.field);
  const isDigit = /^\d$/.test(character);
  const wanted = /^[-+]$/.test(character) ? 'sign' : character === '.' ? 'point' : undefined;
  const target = isDigit
    ? order.slice(order.indexOf(cell)).find(({ content }) => typeof content.holds === 'number')
    : order.find(({ content }) => content.holds === wanted);
  if (!target) return undefined;
  const passed = isDigit && cell.content.holds === 'point' ? withEntry(sheet, cell, '.') : sheet;
  const cursor = isDigit || target === cell ? after(layout, target) : sheet.cursor;
  return { ...withEntry(passed, target, character), cursor };
}

/** Clears the cell, or if that is empty steps back and clears the one before. */
export function erased(layout: Layout, sheet: Sheet): Sheet | undefined {
  const cell = inputAt(layout, sheet.cursor);
  if (!cell) return undefined;
  const order = inWorkingOrder(layout, cell.content.field);
  const target = entryIn(sheet, cell) ? cell : order[order.indexOf(cell) - 1];
  return target && { ...withEntry(sheet, target, ''), cursor: target.at };
}

/** What a field says. A gap between digits is a `?`, which no number has. */
export function textIn(layout: Layout, sheet: Sheet, field: Field): string {
  const cells = cellsOf(layout, field);
  const sign = cells.find(({ content }) => content.holds === 'sign');
  const digits = cells
    .filter((cell) => cell !== sign)
    .map((cell) => (cell.content.holds === 'point' ? '.' : entryIn(sheet, cell) || ' '))
    .join('');
  if (!/\d/.test(digits)) return '';
  return (sign ? entryIn(sheet, sign) : '') + digits.trim().replaceAll(' ', '?');
}
