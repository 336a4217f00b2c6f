import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { BoardCell, BoardPiece, BoardView } from '../../../../server/protocol/board-view.ts';

interface Props {
  readonly board: BoardView;
  readonly name: string;
  readonly picked: readonly number[];
  readonly next: ReadonlySet<number>;
  readonly onPick: (cell: number) => void;
  readonly onCancel: () => void;
}

const MARKS = { picked: 'picked', movable: 'can be played', target: 'you can move here' } as const;
type Mark = keyof typeof MARKS;

function Piece({ piece }: { piece: BoardPiece }): VNode {
  return (
    <span class={`piece ${piece.shape} ${piece.shade}`} aria-hidden="true">
      {piece.shape === 'glyph' && (piece.glyph ?? piece.letter)}
      {piece.shape === 'crowned-disc' && (
        <svg viewBox="0 0 24 24">
          <path d="M4 18 2 7l6 4 4-7 4 7 6-4-2 11z" />
        </svg>
      )}
    </span>
  );
}

function spokenLabel(board: BoardView, cell: BoardCell, index: number, mark: Mark | undefined): string {
  const width = board.columnLabels.length;
  const place = `column ${board.columnLabels[index % width]}, row ${board.rowLabels[Math.floor(index / width)]}`;
  return [
    cell.name === undefined ? place : `square ${cell.name}`,
    cell.piece?.name ?? (cell.name === undefined ? 'not in play' : 'empty'),
    ...(board.lastMove.includes(index) ? ['last move'] : []),
    ...(mark ? [MARKS[mark]] : []),
  ].join(', ');
}

/** The cell that a key leads to. At an edge it is the same cell. */
function cellAfter(key: string, cell: number, width: number, count: number): number | undefined {
  const rowStart = cell - (cell % width);
  const steps: Partial<Record<string, number>> = {
    ArrowLeft: Math.max(cell - 1, rowStart),
    ArrowRight: Math.min(cell + 1, rowStart + width - 1),
    ArrowUp: cell >= width ? cell - width : cell,
    ArrowDown: cell + width < count ? cell + width : cell,
    Home: rowStart,
    End: rowStart + width - 1,
  };
  return steps[key];
}

function Labels({ along, labels }: { along: 'top' | 'side'; labels: readonly string[] }): VNode {
  return (
    <div class={`labels-${along}`} aria-hidden="true">
      {labels.map((label) => (
        <span>{label}</span>
      ))}
    </div>
  );
}

export function Grid({ board, name, picked, next, onPick, onCancel }: Props): VNode {
  const { cells, columnLabels, rowLabels } = board;
  const width = columnLabels.length;
  const [visited, setVisited] = useState<number>();
  const tabStop = Math.min(visited ?? board.moves[0]?.path[0] ?? 0, cells.length - 1);

  function markOf(index: number): Mark | undefined {
    if (next.has(index)) return picked.length > 0 ? 'target' : 'movable';
    return picked.includes(index) ? 'picked' : undefined;
  }

  function press(event: KeyboardEvent, square: HTMLElement, index: number): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const to = cellAfter(event.key, index, width, cells.length);
    if (to !== undefined) square.closest('.grid')?.querySelectorAll<HTMLElement>('.square')[to]?.focus();
    else if (event.key === 'Enter' || event.key === ' ') onPick(index);
    else if (event.key === 'Escape') onCancel();
    else return;
    event.preventDefault();
  }

  function drawSquare(cell: BoardCell, index: number): VNode {
    const mark = markOf(index);
    return (
      <div
        role="gridcell"
        class={cell.dark ? 'square dark' : 'square'}
        data-square={cell.name}
        data-mark={mark}
        data-last={board.lastMove.includes(index) ? '' : undefined}
        aria-label={spokenLabel(board, cell, index, mark)}
        aria-selected={picked.includes(index)}
        tabindex={index === tabStop ? 0 : -1}
        onFocus={() => setVisited(index)}
        onClick={() => onPick(index)}
        onKeyDown={(event) => press(event, event.currentTarget, index)}
      >
        <span class="square-name" data-name={cell.name} aria-hidden="true" />
        {cell.piece && !board.showNames && <Piece piece={cell.piece} />}
      </div>
    );
  }

  return (
    <div class={board.showNames ? 'frame named' : 'frame'} style={{ '--across': width, '--down': rowLabels.length }}>
      <Labels along="top" labels={columnLabels} />
      <Labels along="side" labels={rowLabels} />
      <div class="grid" role="grid" aria-label={name} aria-description="Arrow keys move, Enter picks, Escape cancels.">
        {rowLabels.map((_, row) => (
          <div role="row">
            {cells.slice(row * width, (row + 1) * width).map((cell, column) => drawSquare(cell, row * width + column))}
          </div>
        ))}
      </div>
    </div>
  );
}
