import type { VNode } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { GRID_COLOURS, type MenuView } from '../../../../server/protocol/mine-views.ts';
import { plain } from '../../../../server/protocol/text.ts';
import { ControlsContext } from '../controls.ts';
import { KeyButton } from './key-button.tsx';

const NAME_KEYS = 'abcdefghijklmnopqrstuvwxyz0123456789'.split('');

function NameEntry({ entry }: { entry: string }): VNode {
  return (
    <>
      <p class="entry">
        <span class="spoken">Name: </span>
        {entry}
      </p>
      <div class="letters" role="group" aria-label="Letters">
        {NAME_KEYS.map((key) => (entry === '' ? key.toUpperCase() : key)).map((key) => (
          <KeyButton name={key}>{key}</KeyButton>
        ))}
        <KeyButton name="backspace" class="wide">
          Rub out
        </KeyButton>
      </div>
    </>
  );
}

export function MenuSheet({ view }: { view: MenuView }): VNode {
  const { press } = useContext(ControlsContext);
  const choices = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    choices.current?.children[view.selected]?.scrollIntoView({ block: 'nearest' });
  }, [view.selected]);
  return (
    <div class="sheet menu" style={{ color: GRID_COLOURS.text, backgroundColor: GRID_COLOURS.plain }}>
      <header>
        <h2>{view.title}</h2>
        <KeyButton name="escape">Close</KeyButton>
      </header>
      <div key={view.title} class="lines" role="document" aria-label={view.title} tabindex={0}>
        {view.lines.map((line) => (
          <p>{plain(line)}</p>
        ))}
        {view.entry !== undefined && <NameEntry entry={view.entry} />}
      </div>
      <div ref={choices} class="choices">
        {view.items.map(({ label, command }, index) => (
          <button type="button" aria-current={index === view.selected} onClick={() => press(command)}>
            {label}
          </button>
        ))}
      </div>
    </div>
  );
}
