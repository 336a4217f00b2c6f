import type { BoardCell, BoardPiece, BoardView } from '../../protocol/board-view.ts';
import { endOfFit, printable, widthOf } from '../characters.ts';
import { hasBoxLines } from '../charsets.ts';
import type { Display } from '../display.ts';
import type { Form } from '../form.ts';
import { inked, paint, STYLES } from '../ink.ts';
import { wrap } from '../wrap.ts';

const CELL = 3;
const EMPTY_CELL = ' '.repeat(CELL);
const PIECE_COLOURS = { dark: 'grey', light: 'bright-white' } as const;
/** Each rule is its left end, its crossing and its right end. */
const BOXES = {
  lines: { across: '─', down: '│', top: '┌┬┐', middle: '├┼┤', bottom: '└┴┘' },
  ascii: { across: '-', down: '|', top: '+++', middle: '+++', bottom: '+++' },
} as const;

export const board: Form<BoardView> = {
  drawn: (view, display) => [
    ...wrap(view.title, display, STYLES.title),
    ...grid(view, display),
    ...wrap(view.status, display),
  ],
  spoken: (view) => [view.title, ...view.spoken, view.status],
};

/** The grid is never wrapped, since it means nothing in pieces. */
function grid(view: BoardView, display: Display): string[] {
  const box = hasBoxLines(display.charset) ? BOXES.lines : BOXES.ascii;
  const columns = view.columnLabels.length;
  const rowLabels = view.rowLabels.map((text) => label(text, display));
  const margin = ' '.repeat(Math.max(0, ...rowLabels.map(widthOf)) + 1);
  const edges = view.columnLabels.map(() => box.across.repeat(CELL));
  const rule = (joints: string): string => margin + joints.charAt(0) + edges.join(joints.charAt(1)) + joints.charAt(2);
  const between = rule(box.middle);
  const draw = cellDrawer(view, display);

  const heading = view.columnLabels.map((text) => centred(label(text, display))).join(' ');
  const lines = [`${margin} ${heading}`.trimEnd()];
  for (const [row, name] of rowLabels.entries()) {
    const cells = view.columnLabels.map((_, column) => draw(view.cells[row * columns + column]));
    lines.push(
      row === 0 ? rule(box.top) : between,
      `${margin.slice(widthOf(name) + 1)}${name} ${box.down}${cells.join(box.down)}${box.down}`,
    );
  }
  return [...lines, rule(box.bottom)];
}

/** A board has few kinds of piece, and each is drawn once. */
function cellDrawer(view: BoardView, display: Display): (cell: BoardCell | undefined) => string {
  const drawn = { dark: new Map<string, string>(), light: new Map<string, string>() };
  return (cell) => {
    if (view.showNames) return centred(label(cell?.name ?? '', display));
    if (!cell?.piece) return EMPTY_CELL;
    const { letter, shade } = cell.piece;
    let text = drawn[shade].get(letter);
    if (text === undefined) drawn[shade].set(letter, (text = drawPiece(cell.piece, display)));
    return text;
  };
}

function drawPiece(piece: BoardPiece, display: Display): string {
  const letter = label(piece.letter, display);
  return centred(letter, paint(inked(letter, display, { colour: PIECE_COLOURS[piece.shade] })));
}

/** As much of the text as a cell holds. */
function label(text: string, display: Display): string {
  const line = printable(text, display.charset).replace(/\s/g, ' ');
  return line.slice(0, endOfFit(line, 0, CELL));
}

function centred(text: string, painted = text): string {
  const spare = Math.max(0, CELL - widthOf(text));
  return ' '.repeat(Math.floor(spare / 2)) + painted + ' '.repeat(Math.ceil(spare / 2));
}
