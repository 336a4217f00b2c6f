import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Editor } from '../../../../server/protocol/building.ts';
import { DisplayMenu } from '../display/menu.tsx';
import lantern from '../lantern.svg';
import { Api } from './api.ts';
import { Drafts } from './drafts.ts';
import { Login } from './login.tsx';
import { Views } from './views.tsx';

export function App(): VNode {
  const [editor, setEditor] = useState<Editor>();
  const [session, setSession] = useState<'unknown' | 'open' | 'closed'>('unknown');
  const [fault, setFault] = useState('');
  const api = useMemo(() => new Api(() => setSession('closed')), []);
  const drafts = useMemo(() => new Drafts(), [editor?.name]);

  function enter(who: Editor): void {
    setEditor(who);
    setSession('open');
  }

  async function leave(): Promise<void> {
    if (!drafts.isEmpty && !confirm('You have unsaved text. Log out and lose it?')) return;
    const { ok, lines } = await api.logOut();
    setFault(ok ? '' : `Logging out failed. ${lines.join(' ')}`);
    if (!ok) return;
    setEditor(undefined);
    setSession('closed');
  }

  useEffect(() => {
    void api.session().then((answer) => ('value' in answer ? enter(answer.value) : setSession('closed')));
  }, []);

  useEffect(() => {
    const warn = (event: Event): void => (drafts.isEmpty ? undefined : event.preventDefault());
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [drafts]);

  const present = session === 'open' ? editor : undefined;
  return (
    <>
      <header class="masthead">
        <img src={lantern} alt="" width={28} height={28} />
        <h1>Mudwright</h1>
        <p class="place">Admin page</p>
        {present && (
          <>
            <p class="player">
              <span class="spoken">Logged in as </span>
              {present.name}
            </p>
            <button type="button" class="quiet" onClick={() => void leave()}>
              Log out
            </button>
          </>
        )}
        <DisplayMenu />
      </header>
      {present && <Views api={api} editor={present} drafts={drafts} fault={fault} />}
      {session === 'closed' && <Login api={api} lapsed={editor?.name} onLogin={enter} />}
    </>
  );
}
