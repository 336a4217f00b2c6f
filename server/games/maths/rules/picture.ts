import type { GridView } from '../../../protocol/mine-views.ts';
import { capitalise } from '../../../protocol/text.ts';
import { entryIn, type Sheet } from './cursor.ts';
import { cellAt, takesInput, type Cell, type Input, type Layout } from './layout.ts';
import { columnName, symbolInWords } from './words.ts';

export function pictureOf(layout: Layout, sheet: Sheet): Pick<GridView, 'width' | 'rows' | 'inputs' | 'cursor'> {
  const drawn = (characterOf: (cell: Cell) => string): string[] =>
    Array.from({ length: layout.rows }, (_, row) =>
      layout.cells
        .filter(({ at }) => at[1] === row)
        .reduce((line, cell) => line.padEnd(cell.at[0]) + characterOf(cell), '')
        .padEnd(layout.columns),
    );
  return {
    width: layout.columns,
    rows: drawn(({ at, content }) => (typeof content === 'string' ? content : entryIn(sheet, { at, content }))),
    inputs: drawn(({ content }) => (typeof content === 'string' ? '' : isAnswer(content) ? '?' : '^')),
    cursor: sheet.cursor,
  };
}

function isAnswer({ field }: Input): boolean {
  return field === 'step' || field === 'total';
}

function inputName({ field, holds }: Input): string {
  const place = typeof holds === 'number' ? columnName(holds) : holds;
  if (field === 'step') return place;
  return `${field === 'total' ? 'final answer' : field === 'carry' ? 'carry' : 'working'}, ${place}`;
}

/** The highlighted cell: "Tens column, empty." */
export function cursorInWords(layout: Layout, sheet: Sheet): string {
  const cell = cellAt(layout, sheet.cursor);
  if (cell && takesInput(cell))
    return `${capitalise(inputName(cell.content))}, ${symbolInWords(entryIn(sheet, cell)) || 'empty'}.`;
  return `${capitalise(symbolInWords(typeof cell?.content === 'string' ? cell.content : 'blank'))}.`;
}
