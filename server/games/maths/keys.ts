import type { Spot } from '../../protocol/mine-views.ts';
import { capitalise } from '../../protocol/text.ts';
import { giveHint, markSheet } from './marking.ts';
import { ARROWS, erased, moved, typed, type Sheet } from './rules/cursor.ts';
import { cellAt, takesInput } from './rules/layout.ts';
import { cursorInWords } from './rules/picture.ts';
import { symbolInWords } from './rules/words.ts';
import { amend, showGrid, showWhole, type Desk } from './showing.ts';

const STAND_INS = new Map([
  [',', '.'],
  ['−', '-'],
]);

function change(desk: Desk, sheet: Sheet, what = ''): void {
  showGrid(amend(desk, { sheet }), [`${what} ${cursorInWords(desk.layout, sheet)}`.trim()]);
}

function explain(desk: Desk, why: string): void {
  showGrid(desk, [why], why);
}

function fill(desk: Desk, character: string): void {
  const { layout, sheet } = desk;
  const filled = typed(layout, sheet, character);
  if (filled) return change(desk, filled, `${capitalise(symbolInWords(character))}.`);
  const cell = cellAt(layout, sheet.cursor);
  if (!/^[-+.\d]$/.test(character))
    return explain(desk, 'Type digits, then Enter. H gives a hint, and Escape puts the sum aside.');
  if (!cell || !takesInput(cell))
    return explain(desk, 'This cell is part of the sum. Use the arrows to reach an empty one.');
  if (/\d/.test(character)) return explain(desk, 'This cell is for the sign. Type - if the answer is below zero.');
  explain(desk, `No ${character === '.' ? 'point' : 'sign'} is needed here.`);
}

function click(desk: Desk, spot: Spot): void {
  change(desk, { ...desk.sheet, cursor: cellAt(desk.layout, spot)?.at ?? desk.sheet.cursor });
}

/** Any key but those that close the screen. */
export function pressKey(desk: Desk, key: string): void {
  const { layout, sheet } = desk;
  const arrow = ARROWS.find((name) => name === key);
  if (arrow) return change(desk, { ...sheet, cursor: moved(layout, sheet.cursor, arrow) });
  const [, column, row] = /^cell (\d+) (\d+)$/.exec(key) ?? [];
  if (column && row) return click(desk, [Number(column), Number(row)]);
  if (key === 'enter') return markSheet(desk);
  if (key === 'space') return showWhole(desk);
  if (key === 'h' || key === '?') return giveHint(desk);
  if (key !== 'backspace') return fill(desk, STAND_INS.get(key) ?? key);
  const cleared = erased(layout, sheet);
  change(desk, cleared ?? sheet, cleared ? 'Cleared.' : 'Nothing to clear.');
}
