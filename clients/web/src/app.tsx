import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useReducer, useRef } from 'preact/hooks';
import { ControlsContext, type Controls } from './controls.ts';
import { Dashboard } from './dashboard/dashboard.tsx';
import { Vitals } from './dashboard/vitals.tsx';
import { CommandLine, type CommandInput } from './input/command-line.tsx';
import { Exits } from './input/exits.tsx';
import { LoginForm } from './input/login-form.tsx';
import { Main } from './main-area.tsx';
import { Masthead } from './masthead.tsx';
import { ArcadeOnDemand } from './on-demand.tsx';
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
      <Masthead player={player} room={room} />
      <Main state={state}>
        {' '}
        {inArcade && <ArcadeOnDemand state={arcade} overlay={prompt?.overlay} onLeave={() => input.current?.focus()} />}
        <div class="story">
          <Transcript entries={state.entries} />
          <LinkNotice status={state.link} onConnect={() => link.connect()} />
          {!inArcade && <Vitals facts={state.facts} />}
          {room && <Exits room={room} />}
          <CommandLine
            handle={input}
            prompt={prompt}
            history={state.history}
            onLine={(line) => submit(line, 'typed')}
          />
        </div>
        {player === undefined && prompt && <LoginForm hidden={prompt.secret === true} />}
        {player !== undefined && <Dashboard state={state} player={player} hidden={inArcade} />}
        <div id="announcements" class="spoken" aria-live="polite">
          {arcade.announcements.map(({ id, text }) => (
            <p key={id}>{text}</p>
          ))}
        </div>
        {state.scroll && (
          <NightSky key={state.scroll} view={state.scroll} onEnd={() => dispatch({ type: 'scrollEnded' })} />
        )}
      </Main>
    </ControlsContext.Provider>
  );
}
