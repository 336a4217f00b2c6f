import type { VNode } from 'preact';
import { useContext, useRef } from 'preact/hooks';
import type { GridColours, GridView } from '../../../../server/protocol/mine-views.ts';
import { ControlsContext } from '../controls.ts';
import { fitted, partsOf } from './fitting.ts';
import { KeyButton } from './key-button.tsx';
import { useSize } from './use-size.ts';

/** The share of the height that parts a sum from its step. */
const GAP = 0.04;
const DIGITS = '1234567890'.split('');

function Cell({ view, column, row }: { view: GridView; column: number; row: number }): VNode {
  const { press } = useContext(ControlsContext);
  const character = view.rows[row]?.[column]?.trim() ?? '';
  const input = view.inputs[row]?.[column];
  const takesInput = input === '?' || input === '^';
  const highlighted = view.cursor[0] === column && view.cursor[1] === row;
  const looks: readonly (keyof GridColours)[] = takesInput ? ['input', 'highlightedInput'] : ['plain', 'highlight'];
  const look = looks[highlighted ? 1 : 0] ?? 'plain';
  return (
    <span
      data-look={look}
      class={input === '^' ? 'carry' : undefined}
      style={{ backgroundColor: view.colours[look] }}
      onClick={takesInput || character !== '' ? () => press(`key cell ${column} ${row}`) : undefined}
    >
      {character}
    </span>
  );
}

export function GridSheet({ view }: { view: GridView }): VNode {
  const box = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(box);
  const parts = fitted({ width, height: height * (1 - GAP) }, partsOf(view));
  return (
    <div class="sheet sum" style={{ color: view.colours.text, backgroundColor: view.colours.plain }}>
      <header>
        <h2>{view.title}</h2>
        <KeyButton name="?">Hint</KeyButton>
        <KeyButton name="escape">Close</KeyButton>
      </header>
      {/* A screen reader is told each step in words, and the arrow keys reach every cell that a click can. */}
      <div ref={box} class="squared" aria-hidden="true">
        {parts.map(({ columns, rows, cell }) => (
          <div
            style={{
              grid: `auto-flow ${cell.height}px / repeat(${columns.length}, ${cell.width}px)`,
              fontSize: `${cell.text}px`,
            }}
          >
            {rows.flatMap((row) => columns.map((column) => <Cell view={view} column={column} row={row} />))}
          </div>
        ))}
      </div>
      <p class="message">{view.message}</p>
      <div class="numbers" role="group" aria-label="Number pad">
        {DIGITS.map((digit) => (
          <KeyButton name={digit}>{digit}</KeyButton>
        ))}
        <KeyButton name="-" label="Minus">
          −
        </KeyButton>
        <KeyButton name="." label="Point">
          .
        </KeyButton>
        <KeyButton name="left" label="Left">
          ←
        </KeyButton>
        <KeyButton name="up" label="Up">
          ↑
        </KeyButton>
        <KeyButton name="down" label="Down">
          ↓
        </KeyButton>
        <KeyButton name="right" label="Right">
          →
        </KeyButton>
        <KeyButton name="backspace" class="wide">
          Rub out
        </KeyButton>
        <KeyButton name="enter" class="wide go">
          Check
        </KeyButton>
      </div>
    </div>
  );
}
