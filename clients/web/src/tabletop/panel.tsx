import type { VNode } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import type { TabletopRow, TabletopView } from '../../../../server/protocol/tabletop-view.ts';
import { rowHeading } from '../../../../server/protocol/tabletop-words.ts';
import { ControlsContext } from '../controls.ts';
import { Tokens } from './tokens.tsx';

function Row({ row }: { row: TabletopRow }): VNode {
  return (
    <li class={row.onTurn ? 'on-turn' : undefined}>
      <p>
        <b>{rowHeading(row)}</b> <span>{row.note}</span>
      </p>
      {row.tokens.length > 0 && <Tokens tokens={row.tokens} />}
    </li>
  );
}

export function TabletopPanel({ view, name }: { view: TabletopView; name: string }): VNode {
  const { sendAs } = useContext(ControlsContext);
  const buttons = useRef<HTMLDivElement>(null);
  const hadFocus = buttons.current?.contains(document.activeElement) ?? false;
  // A button goes when its moment has passed. The keyboard stays at the table, but not on a button that bets again.
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) buttons.current?.focus();
  });

  return (
    <details class="board tabletop" data-tabletop={view.ref} open>
      <summary>
        <h2>{name}</h2>
      </summary>
      {view.rows.length > 0 && (
        <ul class="cloth">
          {view.rows.map((row) => (
            <Row row={row} />
          ))}
        </ul>
      )}
      <p class="status">{view.status}</p>
      <div ref={buttons} class="buttons" role="group" aria-label={`Play at ${name}`} tabindex={-1}>
        {view.actions.map(({ label, command }) => (
          <button key={label} type="button" onClick={() => sendAs(command, label)}>
            {label}
          </button>
        ))}
      </div>
    </details>
  );
}
