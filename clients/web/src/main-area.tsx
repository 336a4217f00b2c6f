import type { ComponentChildren, VNode } from 'preact';
import { Actions } from './actions/menu.tsx';
import type { State } from './session/state.ts';

export function Main({ state, children }: { state: State; children: ComponentChildren }): VNode {
  const { colour, reader } = state.preferences;
  return (
    <main class={colour === false ? 'colourless' : undefined} data-reader={reader}>
      <Actions facts={state.facts} room={state.room?.id}>
        {children}
      </Actions>
    </main>
  );
}
