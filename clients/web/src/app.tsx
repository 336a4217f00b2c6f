import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { INVITATION_PROMPT } from '../../../server/protocol/web.ts';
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
import { useSession } from './session/use-session.ts';
import { Transcript } from './text/transcript.tsx';

export function App(): VNode {
  const { state, dispatch, link } = useSession();
  const { player, prompt, room, arcade } = state;
  const inArcade = arcade.picture !== undefined || prompt?.overlay !== undefined;
  const asksForInvitation = prompt?.text === INVITATION_PROMPT;
  const [searching, setSearching] = useState(false);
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
    function onKeyDown(event: KeyboardEvent): void {
      if (!(event.ctrlKey || event.metaKey) || !event.shiftKey || event.key.toLowerCase() !== 'f') return;
      event.preventDefault();
      setSearching(true);
      document.querySelector<HTMLElement>('.search input')?.focus();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
  useLayoutEffect(() => {
    // The login form has gone, and the focus with it. Focus that is anywhere else stays there.
    if (player !== undefined && document.activeElement === document.body) input.current?.focus();
  }, [player !== undefined]);
  useLayoutEffect(() => {
    if (asksForInvitation) input.current?.focus();
  }, [asksForInvitation]);
  useEffect(() => {
    document.title = player === undefined ? 'Mudwright' : `${player} – Mudwright`;
  }, [player]);

  return (
    <ControlsContext.Provider value={controls}>
      <Masthead player={player} room={room} />
      <Main state={state}>
        {inArcade && <ArcadeOnDemand state={arcade} overlay={prompt?.overlay} onLeave={() => input.current?.focus()} />}
        <div class="story">
          <Transcript
            entries={state.entries}
            searching={searching}
            onSearchEnd={() => {
              setSearching(false);
              input.current?.focus();
            }}
          />
          <LinkNotice
            status={state.link}
            onConnect={() => {
              link.connect();
              input.current?.focus();
            }}
          />
          {!inArcade && <Vitals facts={state.facts} />}
          {room && <Exits room={room} />}
          <CommandLine
            handle={input}
            prompt={prompt}
            history={state.history}
            facts={state.facts}
            onSearch={() => setSearching(!searching)}
            onLine={(line) => submit(line, 'typed')}
          />
        </div>
        {player === undefined && prompt && <LoginForm hidden={prompt.secret === true || asksForInvitation} />}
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
