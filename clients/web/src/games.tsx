import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { capitalise } from '../../../server/protocol/text.ts';
import { BoardPanel } from './board/panel.tsx';
import type { PanelView } from './session/state.ts';
import { TabletopPanel } from './tabletop/panel.tsx';
import './styles/board.css';
import './styles/tabletop.css';

function nameAmong(panels: readonly PanelView[], view: PanelView): string {
  const alike = panels.filter(({ title }) => title === view.title);
  return capitalise(alike.length > 1 ? `${view.title} (${alike.indexOf(view) + 1})` : view.title);
}

export function Games({ panels, attended }: { panels: readonly PanelView[]; attended: string | undefined }): VNode {
  const column = useRef<HTMLDivElement>(null);
  // A room can hold more games than fit the screen.
  useLayoutEffect(() => {
    column.current?.children[panels.findIndex(({ ref }) => ref === attended)]?.scrollIntoView({ block: 'start' });
  }, [attended]);
  return (
    <div ref={column}>
      {panels.map((view) =>
        view.kind === 'board' ? (
          <BoardPanel key={view.ref} board={view} name={nameAmong(panels, view)} />
        ) : (
          <TabletopPanel key={view.ref} view={view} name={nameAmong(panels, view)} />
        ),
      )}
    </div>
  );
}
