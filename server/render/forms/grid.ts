import type { GridView } from '../../protocol/mine-views.ts';
import { clamp } from '../../protocol/numbers.ts';
import { printable, widthOf } from '../characters.ts';
import { finest } from '../charsets.ts';
import { finiteWidth, type Display } from '../display.ts';
import type { Form } from '../form.ts';
import { STYLES } from '../ink.ts';
import { hasShades, paintRgb } from '../rgb.ts';
import { wrap } from '../wrap.ts';

const ASCII_SIGNS: Readonly<Record<string, string>> = { '×': 'x', '÷': '/', '−': '-', '─': '-', '│': '|' };
const RULE = /[─_]/;
const WIDEST_CELL = 3;
const BRACKETS = 2;

interface Cell {
  readonly character: string;
  /** Its mark in `inputs`. */
  readonly input: string;
  readonly isHighlighted: boolean;
}

export const grid: Form<GridView> = {
  drawn: (view, display) => [
    ...wrap(view.title, display, STYLES.title),
    ...gridLines(view, display).lines,
    ...wrap(view.message, display),
  ],
  spoken: (view) => [...view.spoken],
};

/** The cells as large as fit, and the line with the highlight. A grid too wide for that is cut into stacked strips. */
export function gridLines(view: GridView, display: Display): { lines: string[]; cursorLine: number } {
  const cells = usedCells(view, display);
  const columns = Math.max(1, ...cells.map((row) => row.length));
  const room = finiteWidth(display) - (hasShades(display) ? 0 : BRACKETS);
  const pitch = clamp(Math.floor(room / columns), 1, WIDEST_CELL);
  const strips = Array.from({ length: Math.ceil(columns / room) }, (_, strip) =>
    cells.map((row) => row.slice(strip * room, (strip + 1) * room)),
  );
  const rows = strips.flatMap((strip, index) => {
    const kept = index === 0 ? strip : [[], ...strip.slice(0, strip.findLastIndex((row) => row.some(isUsed)) + 1)];
    const cursorColumn = Math.max(...kept.map((row) => row.findIndex((cell) => cell.isHighlighted)));
    return kept.map((row) => ({
      hasCursor: row.some((cell) => cell.isHighlighted),
      line: hasShades(display) ? coloured(row, pitch, view, display) : bracketed(row, pitch, cursorColumn),
    }));
  });
  return { lines: rows.map(({ line }) => line), cursorLine: rows.findIndex(({ hasCursor }) => hasCursor) };
}

function isUsed({ character, input, isHighlighted }: Cell): boolean {
  return character !== ' ' || input !== ' ' || isHighlighted;
}

/** Without the blank rows at the bottom and the blank columns at the right. */
function usedCells(view: GridView, display: Display): Cell[][] {
  const cells = view.rows.map((text, row) =>
    Array.from(text, (character, column) => ({
      character: oneColumn(character, display),
      input: view.inputs[row]?.[column] ?? ' ',
      isHighlighted: view.cursor[0] === column && view.cursor[1] === row,
    })),
  );
  const columns = Math.max(0, ...cells.map((row) => row.findLastIndex(isUsed) + 1));
  return cells.slice(0, cells.findLastIndex((row) => row.some(isUsed)) + 1).map((row) => row.slice(0, columns));
}

function oneColumn(character: string, { charset }: Display): string {
  const shown = printable(finest(charset, character, ASCII_SIGNS[character] ?? character), charset);
  return widthOf(shown) === 1 && /\S/.test(shown) ? shown : ' ';
}

function coloured(row: readonly Cell[], pitch: number, { colours }: GridView, display: Display): string {
  const runs: { paper: string; text: string }[] = [];
  for (const { character, input, isHighlighted } of row) {
    const [resting, lit] =
      input === ' ' ? [colours.plain, colours.highlight] : [colours.input, colours.highlightedInput];
    const paper = isHighlighted ? lit : resting;
    const text = RULE.test(character) ? character.repeat(pitch) : character.padStart(Math.min(pitch, 2)).padEnd(pitch);
    const last = runs.at(-1);
    if (last?.paper === paper) last.text += text;
    else runs.push({ paper, text });
  }
  return runs.map(({ paper, text }) => paintRgb(text, { ink: colours.text, paper }, display)).join('');
}

/** The brackets stand in the gaps between cells. With no gaps, every row makes way for them, so the columns stay true. */
function bracketed(row: readonly Cell[], pitch: number, cursorColumn: number): string {
  const parts = row.map(({ character, input, isHighlighted }, column) => {
    const shown = character === ' ' && input === '?' ? '?' : character;
    const [before, after] = isHighlighted ? ['[', ']'] : [' ', ' '];
    if (pitch === WIDEST_CELL && RULE.test(character) && !isHighlighted) return character.repeat(pitch);
    if (pitch === WIDEST_CELL || (pitch === 1 && column === cursorColumn)) return before + shown + after;
    if (pitch === 1) return shown;
    return (row[column - 1]?.isHighlighted ? '' : before) + shown + after.trim();
  });
  return parts.join('').trimEnd();
}
