import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { GamesOnDemand } from '../on-demand.tsx';
import type { State } from '../session/state.ts';
import { ChatPane, UnreadMark, useReading } from './chat.tsx';
import { MapPane } from './map.tsx';
import { HerePane, ItemsPane } from './things.tsx';

const PANES = ['Game', 'Map', 'Here', 'Items', 'Chat'] as const;
type PaneName = (typeof PANES)[number];

/** A wide page shows every pane, on both sides of the story. A narrow one shows the pane that its buttons choose. */
export function Dashboard({ state, player, hidden }: { state: State; player: string; hidden: boolean }): VNode {
  const { facts, chat, panels, attended } = state;
  const { location, here, items, status } = facts;
  const reading = useReading(chat, player);
  const hasGame = panels.length > 0 && !hidden;
  const [choice, setChoice] = useState<PaneName | 'none'>();

  // A game that the player turns to comes to the front, unless that would fold away the pane that has the focus.
  useLayoutEffect(() => {
    if (hasGame && attended !== undefined && !document.activeElement?.closest('.pane')) setChoice(undefined);
  }, [attended]);

  const contents: Record<PaneName, ComponentChildren> = {
    Game: hasGame && <GamesOnDemand panels={panels} attended={attended} />,
    Map: useMemo(() => location && <MapPane facts={facts} location={location} />, [location, facts.explored, here]),
    Here: useMemo(() => here && <HerePane here={here} />, [here]),
    Items: useMemo(() => items && <ItemsPane items={items} status={status} />, [items, status]),
    Chat: <ChatPane chat={chat} reading={reading} />,
  };
  const present = PANES.filter((name) => contents[name]);
  const open = choice === 'none' ? undefined : (present.find((name) => name === choice) ?? present[0]);

  function pane(name: PaneName): VNode | false {
    return (
      present.includes(name) && (
        <section key={name} class="pane" data-pane={name} data-open={name === open} aria-label={`${name} panel`}>
          {contents[name]}
        </section>
      )
    );
  }

  return (
    <div class="dashboard" hidden={hidden} data-game={hasGame}>
      <nav class="switcher" aria-label="Panels">
        {present.map((name) => (
          <button
            key={name}
            type="button"
            aria-expanded={name === open}
            onClick={() => setChoice(name === open ? 'none' : name)}
          >
            {name}
            {name === 'Chat' && <UnreadMark count={reading.unread.length} />}
          </button>
        ))}
      </nav>
      <div class="rail first">{(['Map', 'Here', 'Items'] as const).map(pane)}</div>
      <div class="rail second">{(['Game', 'Chat'] as const).map(pane)}</div>
    </div>
  );
}
