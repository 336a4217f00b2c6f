import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useReducer, useRef } from 'preact/hooks';
import { plain } from '../../../server/protocol/text.ts';
import { ArcadeOnDemand } from './arcade-on-demand.tsx';
import { ControlsContext, type Controls } from './controls.ts';
import { CommandLine, type CommandInput } from './input/command-line.tsx';
import { Exits } from './input/exits.tsx';
import { LoginForm } from './input/login-form.tsx';
import lantern from './lantern.svg';
import { Panels } from './panels.tsx';
import { NightSky } from './scenes/night-sky.tsx';
import { LinkNotice } from './session/link-notice.tsx';
import { Link } from './session/link.ts';
import { INITIAL_STATE, reduce } from './session/state.ts';
import { Transcript } from './text/transcript.tsx';

export function App(): VNode {
  const [state, dispatch] = useReducer(reduce, INITIAL_STATE);
  const { player, prompt, room, arcade } = state;
  const inArcade = arcade.picture !== undefined || prompt?.overlay !== undefined;
  const link = useMemo(() => new Link(dispatch), []);
  const input = useRef<CommandInput>(null);

  function submit(line: string, how: 'typed' | 'clicked', shown = line): boolean {
    const sent = link.send(line);
    if (sent) dispatch({ type: how, text: shown });
    return sent;
  }
  const controls = useMemo<Controls>(
    () => ({
      send: (line) => submit(line, 'clicked'),
      sendAs: (line, label) => submit(line, 'clicked', label),
      press(line) {
        if (link.send(line)) dispatch({ type: 'pressed' });
      },
      suggest: (line) => input.current?.suggest(line),
    }),
    [],
  );

  useLayoutEffect(() => {
    link.connect();
    return () => link.close();
  }, []);
  useLayoutEffect(() => {
    if (player !== undefined) input.current?.focus();
  }, [player !== undefined]);
  useEffect(() => {
    document.title = player === undefined ? 'Mudwright' : `${player} – Mudwright`;
  }, [player]);

  return (
    <ControlsContext.Provider value={controls}>
      <header class="masthead">
        <img src={lantern} alt="" width={28} height={28} />
        <h1>Mudwright</h1>
        <p class="place">{room && plain(room.name)}</p>
        {player !== undefined && (
          <p class="player">
            <span class="spoken">Playing as </span>
            {player}
          </p>
        )}
      </header>
      <main
        class={state.preferences.colour === false ? 'colourless' : undefined}
        data-reader={state.preferences.reader}
      >
        {inArcade && <ArcadeOnDemand state={arcade} overlay={prompt?.overlay} onLeave={() => input.current?.focus()} />}
        <div class="story">
          <Transcript entries={state.entries} />
          <LinkNotice status={state.link} onConnect={() => link.connect()} />
          {room && <Exits room={room} />}
          <CommandLine
            handle={input}
            prompt={prompt}
            history={state.history}
            onLine={(line) => submit(line, 'typed')}
          />
        </div>
        {player === undefined && prompt && <LoginForm hidden={prompt.secret === true} />}
        {!inArcade && state.panels.length > 0 && <Panels panels={state.panels} attended={state.attended} />}
        <div id="announcements" class="spoken" aria-live="polite">
          {arcade.announcements.map(({ id, text }) => (
            <p key={id}>{text}</p>
          ))}
        </div>
        {state.scroll && (
          <NightSky key={state.scroll} view={state.scroll} onEnd={() => dispatch({ type: 'scrollEnded' })} />
        )}
      </main>
    </ControlsContext.Provider>
  );
}
