import type { VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import type { BoardMove, BoardView, SeatSight } from '../../../../server/protocol/board-view.ts';
import { capitalise, listInWords } from '../../../../server/protocol/text.ts';
import { ControlsContext } from '../controls.ts';
import { Clock } from './clock.tsx';
import { Grid } from './grid.tsx';
import { optionsAfter, pick, settledMove, type Options } from './picking.ts';

function Seat({ seat }: { seat: SeatSight }): VNode {
  return (
    <li class={seat.onTurn ? 'on-turn' : undefined}>
      <b>{capitalise(seat.side)}</b> {seat.player ?? <i>free seat</i>}
      {seat.yours && ' (you)'}
      <Clock seat={seat} />
      {seat.onTurn && <span class="spoken">, to move</span>}
    </li>
  );
}

function guidance(board: BoardView, { next, whole }: Options): string {
  const squares = [...next].flatMap((cell) => board.cells[cell]?.name ?? []);
  if (squares.length > 0) return `Now pick ${listInWords(squares, 'or')}.`;
  return whole.length > 0 ? 'Now choose which move you mean.' : 'Now pick a marked square.';
}

export function BoardPanel({ board, name }: { board: BoardView; name: string }): VNode {
  const { sendAs } = useContext(ControlsContext);
  // Picks belong to one set of moves. They outlast a redraw, but not the turn.
  const turn = board.moves.map(({ command }) => command).join('\n');
  const [picks, setPicks] = useState<{ turn: string; cells: readonly number[] }>();
  const picked = picks?.turn === turn ? picks.cells : [];
  const options = optionsAfter(board.moves, picked);

  function play(move: BoardMove): void {
    if (sendAs(move.command, move.label)) setPicks(undefined);
  }

  function pickCell(cell: number): void {
    const cells = pick(board.moves, picked, cell);
    const move = settledMove(board.moves, cells);
    if (move) play(move);
    else setPicks({ turn, cells });
  }

  return (
    <details class="board" data-board={board.ref} open>
      <summary>
        <h2>{name}</h2>
      </summary>
      <div class="table">
        <Grid
          board={board}
          name={name}
          picked={picked}
          next={options.next}
          onPick={pickCell}
          onCancel={() => setPicks(undefined)}
        />
        <ul class="seats" aria-label="Seats">
          {board.seats.map((seat) => (
            <Seat seat={seat} />
          ))}
        </ul>
        <div class="status">
          <p role="status">{picked.length > 0 && guidance(board, options)}</p>
          <p>{board.status}</p>
        </div>
        <div class="buttons">
          {options.whole.map((move) => (
            <button key={move.command} type="button" class="primary" onClick={() => play(move)}>
              {move.label}
            </button>
          ))}
          {board.actions.map(({ label, command }) => (
            <button key={command} type="button" onClick={() => sendAs(command, label)}>
              {label}
            </button>
          ))}
        </div>
      </div>
    </details>
  );
}
