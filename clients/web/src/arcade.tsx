import type { VNode } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { ownMiner } from '../../../server/protocol/mine-picture.ts';
import type { Prompt } from '../../../server/protocol/views.ts';
import { ControlsContext } from './controls.ts';
import { Pad } from './mine/pad.tsx';
import { Screen } from './mine/screen.tsx';
import type { ArcadeState } from './session/arcade.ts';
import { GridSheet } from './sheets/grid.tsx';
import { MenuSheet } from './sheets/menu.tsx';
import './styles/arcade.css';

const KEY_NAMES: Readonly<Record<string, string>> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
  Enter: 'enter',
  Escape: 'escape',
  Backspace: 'backspace',
  Delete: 'backspace',
  ' ': 'space',
};
/** A held arrow moves as fast as a miner walks. */
const REPEAT_MS = 250;

export interface ArcadeProps {
  readonly state: ArcadeState;
  readonly overlay: Prompt['overlay'];
  /** Takes the focus on Tab, and when the game goes. */
  readonly onLeave: () => void;
}

function keyOf({ key, ctrlKey, metaKey, altKey, target }: KeyboardEvent): string | undefined {
  const worksAButton = target instanceof HTMLButtonElement && (key === 'Enter' || key === ' ');
  if (ctrlKey || metaKey || altKey || worksAButton) return undefined;
  return KEY_NAMES[key] ?? (key.length === 1 ? key : undefined);
}

/** How far a key scrolls a long sheet, in screens. Arrows do so only where there is nothing to choose between. */
function scrollOf(key: string, choices: number): number | undefined {
  const arrows = choices > 1 ? {} : { ArrowUp: -0.25, ArrowDown: 0.25 };
  const scrolls: Readonly<Record<string, number | undefined>> = { PageUp: -0.9, PageDown: 0.9, ...arrows };
  return scrolls[key];
}

/** The part of the page that is played a key at a time: the mine, and the sheets that lie over it. */
export function Arcade({ state, overlay, onLeave }: ArcadeProps): VNode {
  const { press } = useContext(ControlsContext);
  const { picture, grid, menu } = state;
  const status = picture?.status;
  const surface = useRef<HTMLDivElement>(null);
  const lastKeyAt = useRef(0);
  const hadFocus = surface.current?.contains(document.activeElement) ?? false;
  const focus = (): void => surface.current?.focus();

  useLayoutEffect(() => {
    if (state.invited) focus();
  }, [state.invited]);
  // The button that had the focus may have gone with its sheet.
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) focus();
  });
  useLayoutEffect(() => {
    const element = surface.current;
    return () => {
      if (element?.contains(document.activeElement) || document.activeElement === document.body) onLeave();
    };
  }, []);

  function takeKey(event: KeyboardEvent): void {
    if (event.key === 'Tab' && !event.shiftKey) {
      event.preventDefault();
      onLeave();
      return;
    }
    const lines = surface.current?.querySelector('.lines');
    const screens = scrollOf(event.key, menu?.items.length ?? 0);
    if (lines && screens !== undefined && lines.scrollHeight > lines.clientHeight) {
      event.preventDefault();
      lines.scrollBy({ top: screens * lines.clientHeight });
      return;
    }
    const name = keyOf(event);
    if (name === undefined) return;
    event.preventDefault();
    // A key that is held too long, as by an unsteady hand, counts once.
    if (event.repeat && (!event.key.startsWith('Arrow') || event.timeStamp - lastKeyAt.current < REPEAT_MS)) return;
    lastKeyAt.current = event.timeStamp;
    press(`key ${name}`);
  }

  /** A clicked button must not keep the focus, or Enter would press it again. */
  function takeClick(event: MouseEvent): void {
    event.preventDefault();
    focus();
  }

  const sheet =
    overlay === 'grid' ? grid && <GridSheet view={grid} /> : overlay === 'menu' && menu && <MenuSheet view={menu} />;
  return (
    <div
      ref={surface}
      class="arcade"
      role="application"
      aria-label={picture ? 'The mine' : 'A sum'}
      aria-describedby="arcade-keys"
      tabindex={0}
      onKeyDown={takeKey}
      onMouseDown={takeClick}
    >
      <div class="stage">
        {picture && status && (
          <div class="mine" inert={Boolean(sheet)}>
            <div class="window">
              <Screen ground={picture} viewer={status.ref} happenings={state.happenings} />
            </div>
            <p class="state">{status.line}</p>
            <Pad status={status} tool={ownMiner(picture)?.tool} />
          </div>
        )}
        {sheet}
      </div>
      <p id="arcade-keys">
        <span class="with-keys">The keys play the game. Tab leaves it, to type.</span>
        <span class="without-keys">To play with the keys, click or Shift+Tab here.</span>
      </p>
    </div>
  );
}
